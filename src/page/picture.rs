//! A figure as a page carries it: where everything stands, in one language.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::shapes::shape;
use crate::base::chars::grouped;
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::export::svg;
use crate::figure::{
    Extent, Figure, Item, Legend, Marks, Placed, Status, Style, is_counted, is_shown,
};
use crate::trace::{Stage, Trace};

/// A typed tree with more nodes than this gets an overview and the current path instead.
pub(crate) const WHOLE_NODES: usize = 400;
/// The page redraws its figure at every step, so there is a limit to what `--show-depth` may ask
/// for.
const MAX_DRAWN: u64 = 5000;

/// The figure in each language, as a page lays it out.
pub(crate) fn place_in_each_language<'t>(
    trace: &'t Trace,
    style: &Style,
    is_editable: bool,
) -> Result<Vec<Placed<'t>>, Error> {
    let is_whole = trace.is_typed() && trace.graph().node_count() <= WHOLE_NODES;
    let extent = if is_whole {
        Extent::Whole
    } else {
        Extent::Readable
    };
    let place = |language| {
        let style = Style {
            language,
            ..style.clone()
        };
        let figure = Figure::bare(trace, &style)?.with_levels(extent, Stage::ALL);
        let count = figure.selection.items.len() as u64;
        if count > MAX_DRAWN {
            return Err(error!(
                Limit,
                "limit.drawn",
                count = grouped(count),
                most = grouped(MAX_DRAWN),
                format = "html"
            ));
        }
        Ok(if is_editable {
            Placed::editable(figure)
        } else {
            Placed::new(figure)
        })
    };
    Language::BOTH.into_iter().map(place).collect()
}

/// `templates/js/common/types.js` describes its fields.
#[derive(Serialize)]
pub(crate) struct Picture(Value);

impl Picture {
    /// With `is_blank`, the legend is that of the bare tree.
    pub fn of(placed: &Placed<'_>, is_blank: bool) -> Result<Self, Error> {
        let figure = &placed.figure;
        let items = figure
            .selection
            .items
            .iter()
            .enumerate()
            .map(|(index, item)| {
                json!({
                    "node": item.node.index(),
                    "parent": item.parent,
                    "bundle": figure.bundle(item.kind),
                    "shown": shown(figure, item),
                    "place": placed.place(index, [0.0; 2]),
                })
            });
        let mut picture = json!({
            "title": figure.name(),
            "size": placed.size(),
            "crop": figure.crop,
            "items": items.collect::<Vec<_>>(),
            "levels": placed.level_labels([0.0; 2]).iter().filter_map(shape).collect::<Vec<_>>(),
            "legend": legend(figure, is_blank)?,
        });
        round(&mut picture);
        Ok(Self(picture))
    }
}

/// Each status in which `item` is shown, and the count of folded nodes that it then has.
fn shown(figure: &Figure<'_>, item: &Item) -> Map<String, Value> {
    let statuses = Status::ALL
        .iter()
        .filter(|status| is_shown(figure, item, **status));
    let count = |status| {
        figure
            .folded_count(item)
            .filter(|_| is_counted(figure, status))
    };
    statuses
        .map(|status| (status.to_string(), json!(count(*status))))
        .collect()
}

/// Each entry's picture as an `<svg>` element, and its words.
pub(crate) fn legend(figure: &Figure<'_>, is_blank: bool) -> Result<Vec<(String, String)>, Error> {
    let legend = if is_blank {
        Legend::of(&Marks::new(figure, 0))
    } else {
        Legend::for_any_step(figure)
    };
    legend
        .pictures()
        .map(|(picture, text)| Ok((svg::element(picture)?, text)))
        .collect()
}

/// The tree alone as an `<svg>` element, for a page that supplies the style sheet.
pub(crate) fn inline_svg(placed: &Placed<'_>, step: u32) -> Result<String, Error> {
    svg::element(placed.scene(step))
}

/// A tenth of a pixel is precise enough, and a third of the size.
fn round(value: &mut Value) {
    match value {
        Value::Number(number) if number.is_f64() => {
            *value = json!(number.as_f64().map(|length| (length * 10.0).round() / 10.0))
        }
        Value::Array(values) => values.iter_mut().for_each(round),
        Value::Object(fields) => fields.values_mut().for_each(round),
        _ => {}
    }
}
