//! A figure as a page carries it: where everything stands, in one language.

use std::collections::BTreeMap;
use std::io;

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter};
use serde_json::value::RawValue;
use serde_json::{Serializer, Value};

use super::shapes::shape;
use crate::base::chars::grouped;
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::export::svg;
use crate::figure::{
    Crop, Extent, Figure, Item, Legend, Marks, Place, Placed, Point, Status, Style, is_counted,
    is_shown,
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

/// A [`Layout`] as JSON.
#[derive(Serialize)]
pub(crate) struct Picture(Box<RawValue>);

/// `templates/js/common/types.js` describes its fields.
#[derive(Serialize)]
struct Layout<'a> {
    title: String,
    size: Point,
    crop: &'a Option<Crop>,
    items: Vec<PlacedItem>,
    levels: Vec<Value>,
    legend: Vec<(String, String)>,
}

#[derive(Serialize)]
struct PlacedItem {
    node: usize,
    parent: Option<u32>,
    bundle: Option<String>,
    shown: BTreeMap<&'static str, Option<String>>,
    place: Place,
}

impl Picture {
    /// With `is_blank`, the legend is that of the bare tree.
    pub fn of(placed: &Placed<'_>, is_blank: bool) -> Result<Self, Error> {
        let figure = &placed.figure;
        let item = |(index, item): (usize, &Item)| PlacedItem {
            node: item.node.index(),
            parent: item.parent,
            bundle: figure.bundle(item.kind),
            shown: shown(figure, item),
            place: placed.place(index, [0.0; 2]),
        };
        let levels = placed.level_labels([0.0; 2]);
        let layout = Layout {
            title: figure.name(),
            size: placed.size(),
            crop: &figure.crop,
            items: figure
                .selection
                .items
                .iter()
                .enumerate()
                .map(item)
                .collect(),
            levels: levels.iter().filter_map(shape).collect(),
            legend: legend(figure, is_blank)?,
        };
        let mut json = Vec::new();
        let written = layout.serialize(&mut Serializer::with_formatter(&mut json, Tenths));
        let raw = written.and_then(|()| serde_json::from_slice(&json));
        raw.map(Self)
            .map_err(|cause| error!(Unavailable, "render", cause = cause))
    }
}

/// Each status in which `item` is shown, and the count of folded nodes that it then has.
fn shown(figure: &Figure<'_>, item: &Item) -> BTreeMap<&'static str, Option<String>> {
    let statuses = Status::ALL
        .iter()
        .filter(|status| is_shown(figure, item, **status));
    let count = |status| {
        figure
            .folded_count(item)
            .filter(|_| is_counted(figure, status))
    };
    statuses
        .map(|status| (status.name(), count(*status)))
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

/// Writes lengths to a tenth of a pixel, which is precise enough, and a third of the size.
struct Tenths;

impl Formatter for Tenths {
    fn write_f64<W: ?Sized + io::Write>(&mut self, out: &mut W, length: f64) -> io::Result<()> {
        CompactFormatter.write_f64(out, (length * 10.0).round() / 10.0)
    }
}
