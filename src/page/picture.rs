//! A figure as a page carries it: where everything stands, in one language.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::pool::Pool;
use super::shapes::shape;
use crate::base::chars::grouped;
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::base::notation::Notation;
use crate::export::svg;
use crate::figure::{
    Crop, Excerpts, Extent, Figure, Item, ItemPosition, Legend, PlacedFigure, Point, Role, Status,
    StepMarks, Style, View, is_counted, is_homework_sized, is_shown, map_key, named_as_on_slides,
};
use crate::trace::{Stage, Trace};

/// A typed tree with more nodes than this is not drawn whole, unless that is asked for.
pub(crate) const WHOLE_NODES: usize = 400;
/// The page redraws its figure at every step, so there is a limit to what `--show-depth` and
/// `--view tree` may ask for.
const MAX_DRAWN: u64 = 5000;

/// The room that a figure has on a laptop, with its labels at the size that a slide needs.
const LAPTOP: Point = [1120.0, 600.0];

/// Beside the panel, hardly any screen can show a wider tree legibly.
const WIDEST_SCREEN: f64 = 1600.0;

/// The room that a quiz's tree has there, and the scale past which it is packed no closer.
const ABOVE_ANSWERS: Point = [1330.0, 400.0];
const EASY_TO_TOUCH: f64 = 0.7;

/// How much of the search is in the picture that Rust places. The page sets out the rest.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Coverage {
    /// Every node, so the picture can show any step.
    Whole,
    /// The levels or the subtree that the style names.
    Part,
    /// The best line and some refutations.
    Highlights,
}

impl Coverage {
    pub fn of(figure: &Figure<'_>) -> Self {
        let selection = &figure.selection;
        if selection.is_excerpt() {
            Self::Highlights
        } else if selection.nodes().count() == figure.trace.graph().node_count() {
            Self::Whole
        } else {
            Self::Part
        }
    }
}

/// What a page does with its figure.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// A finger marks its edges, so they keep what distance they can.
    Quiz,
    Stepping,
    /// The reader may also type into its leaves.
    Editing,
}

/// The figure in each language, as a page lays it out.
pub(crate) fn place_in_each_language<'t>(
    trace: &'t Trace,
    style: &Style,
    purpose: Purpose,
) -> Result<Vec<PlacedFigure<'t>>, Error> {
    let in_language = |language| {
        let style = Style {
            language,
            ..style.clone()
        };
        place(Figure::bare(trace, &style)?, purpose)
    };
    Language::BOTH.into_iter().map(in_language).collect()
}

fn place(bare: Figure<'_>, purpose: Purpose) -> Result<PlacedFigure<'_>, Error> {
    let Some(extent) = levels_to_draw(&bare) else {
        let mut placed = Excerpts::new(&bare, bare.trace.step_count()).fitting(LAPTOP);
        placed.spread(LAPTOP, PlacedFigure::LEGIBLE);
        // The reader can open any node, so a sentence may name any.
        placed.figure.narrator = bare.narrator;
        return Ok(placed);
    };
    let named = match purpose {
        // Its answers go by paths.
        Purpose::Quiz => bare,
        Purpose::Stepping | Purpose::Editing => named_as_on_slides(bare),
    };
    let figure = named.with_levels(extent, Stage::ALL);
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
    Ok(match purpose {
        Purpose::Quiz => PlacedFigure::fitted(figure, ABOVE_ANSWERS, EASY_TO_TOUCH),
        Purpose::Stepping => PlacedFigure::for_a_page(figure, false).narrowed_past(LAPTOP[0]),
        Purpose::Editing => PlacedFigure::for_a_page(figure, true).narrowed_past(LAPTOP[0]),
    })
}

/// Whether the figure is all of a homework-sized tree.
pub(super) fn is_homework(figure: &Figure<'_>) -> bool {
    Coverage::of(figure) == Coverage::Whole && is_homework_sized(figure.trace)
}

/// The pictures of each language, as a pool, since they have most of their parts in common.
pub(super) fn pictures(
    figures: &[PlacedFigure<'_>],
    purpose: Purpose,
) -> Result<Box<RawValue>, Error> {
    let each = figures.iter().map(|placed| packings(placed, purpose));
    let each: Vec<_> = each.collect::<Result<_, _>>()?;
    let mut pool = Pool::new(Notation::Decimals);
    pool.list(&each, |pool, ways| {
        pool.list(ways, |pool, Picture(way)| pool.any(way))
    });
    Ok(pool.finish())
}

/// A homework-sized tree is also set for a tight room: a phone if it has a few leaves, and a laptop
/// if it has many.
fn packings(placed: &PlacedFigure<'_>, purpose: Purpose) -> Result<Vec<Picture>, Error> {
    let figure = &placed.figure;
    let items = figure.selection.items.iter();
    let leaves = items.filter(|item| item.children.is_empty()).count();
    let is_low = figure.selection.depth() <= 2;
    let height = if is_low { 260.0 } else { 480.0 };
    let space = [(40.0 * leaves as f64).max(360.0), height];
    let closest = is_homework(figure).then(|| placed.closest(space));
    let roomy = Some(placed).filter(|_| closest.is_none() || placed.size()[0] < WIDEST_SCREEN);
    let ways = roomy.into_iter().chain(&closest);
    ways.map(|placed| Picture::of(placed, purpose)).collect()
}

/// How much to draw level by level, unless the highlights are to be drawn.
fn levels_to_draw(figure: &Figure<'_>) -> Option<Extent> {
    let Figure { trace, style, .. } = figure;
    let is_small = trace.has_whole_tree() && trace.graph().node_count() <= WHOLE_NODES;
    let is_part = style.from.is_some() || style.show_depth.is_some();
    match style.view {
        Some(View::Focus) => None,
        Some(View::Tree) if figure.usual_extent() == Extent::Whole => Some(Extent::Whole),
        _ if is_small || (trace.may_have_faults() && figure.usual_extent() == Extent::Whole) => {
            Some(Extent::Whole)
        }
        // A game that is readable with nothing folded away needs no highlights.
        _ => (is_part || figure.is_readable_whole()).then_some(Extent::Readable),
    }
}

/// A [`Layout`] as JSON.
#[derive(Serialize)]
pub(crate) struct Picture(Value);

/// `templates/js/common/types.js` describes its fields.
#[derive(Serialize)]
struct Layout<'a> {
    title: String,
    size: Point,
    crop: &'a Option<Crop>,
    items: Vec<PlacedItem>,
    levels: Vec<Value>,
    /// The axis along which the levels follow each other, and the gaps between them.
    along: usize,
    gaps: Vec<[f64; 2]>,
    /// The line at each depth limit.
    horizons: BTreeMap<u32, Vec<Value>>,
    legend: Vec<(String, String)>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PlacedItem {
    node: usize,
    parent: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bundle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shown: Option<Shown>,
    is_bystander: bool,
    place: ItemPosition,
}

impl Picture {
    pub fn of(placed: &PlacedFigure<'_>, purpose: Purpose) -> Result<Self, Error> {
        let figure = &placed.figure;
        let item = |(index, item): (usize, &Item)| PlacedItem {
            node: item.node.index(),
            parent: item.parent,
            bundle: figure.bundle(item.kind),
            shown: shown(figure, item),
            is_bystander: figure.is_bystander(item),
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
            along: figure.style.direction.axes()[1],
            gaps: placed.gaps(),
            horizons: placed
                .horizons()
                .map(|(depth, line)| (depth, line.iter().filter_map(shape).collect()))
                .collect(),
            legend: match purpose {
                Purpose::Quiz => legend(figure, 0)?,
                Purpose::Stepping => legend_entries(Legend::for_any_step(figure, false))?,
                Purpose::Editing => legend_entries(Legend::for_any_step(figure, true))?,
            },
        };
        let json = serde_json::to_value(layout);
        let mut json = json.map_err(|cause| error!(Unavailable, "render", cause = cause))?;
        round_lengths(&mut json);
        Ok(Self(json))
    }
}

/// Each status in which an item is shown, and the count of folded nodes that it then has.
type Shown = BTreeMap<&'static str, Option<String>>;

/// Nothing need be said of an item that is always shown, and has nothing folded below it.
fn shown(figure: &Figure<'_>, item: &Item) -> Option<Shown> {
    let statuses = Status::ALL
        .iter()
        .filter(|status| is_shown(figure, item, **status));
    let count = |status| {
        figure
            .folded_count(item)
            .filter(|_| is_counted(figure, status))
    };
    let shown: Shown = statuses
        .map(|status| (status.name(), count(*status)))
        .collect();
    (shown.len() < Status::ALL.len() || item.folded > 0).then_some(shown)
}

/// The legend of one `step`: each entry's picture as an `<svg>` element, and its words.
pub(crate) fn legend(figure: &Figure<'_>, step: u32) -> Result<Vec<(String, String)>, Error> {
    legend_entries(Legend::of(&StepMarks::new(figure, step)))
}

/// The key to the map, in the same form.
pub(super) fn map_legend(figure: &Figure<'_>) -> Result<Vec<(String, String)>, Error> {
    let roles = [
        (true, Role::Searched),
        (true, Role::Partly),
        (figure.trace.may_cut(), Role::Pruned),
        (figure.trace.may_hit_table(), Role::Known),
    ];
    let possible = roles.iter().filter(|(is_possible, _)| *is_possible);
    let roles: Vec<_> = possible.map(|(_, role)| *role).collect();
    legend_entries(map_key(
        &figure.narrator.voice,
        &roles,
        figure.trace.may_have_faults(),
    ))
}

/// Each entry's picture as an `<svg>` element, and its words.
pub(crate) fn legend_entries(legend: Legend) -> Result<Vec<(String, String)>, Error> {
    legend
        .pictures()
        .map(|(picture, text)| Ok((svg::element(picture)?, text)))
        .collect()
}

/// The tree alone as an `<svg>` element, for a page that supplies the style sheet.
pub(crate) fn inline_svg(placed: &PlacedFigure<'_>, step: u32) -> Result<String, Error> {
    svg::element(placed.scene(step))
}

/// A tenth of a pixel is precise enough, and a third of the size.
fn round_lengths(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(round_lengths),
        Value::Object(fields) => fields.values_mut().for_each(round_lengths),
        _ if json.is_f64() => *json = json.as_f64().map(|it| (it * 10.0).round() / 10.0).into(),
        _ => {}
    }
}

/// `pictures`, which have many parts in common, as a pool.
pub(crate) fn pooled(mut pictures: Value) -> Box<RawValue> {
    round_lengths(&mut pictures);
    let mut pool = Pool::new(Notation::Decimals);
    pool.any(&pictures);
    pool.finish()
}
