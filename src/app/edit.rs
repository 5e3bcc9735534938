//! The picture on which a tree is edited, and the text after each edit.

use serde::Deserialize;
use serde_json::{Value, json};

use super::choices::{Choices, cap};
use super::context::Context;
use super::reply::{Refusal, Reply};
use crate::base::error::{Error, ErrorKind, error};
use crate::export::svg;
use crate::figure::{Figure, Labels, PlacedFigure, Point, Style, named_as_on_slides};
use crate::game::Turn;
use crate::log::is_log;
use crate::notation::edit::{Draft, Edit, draft_of, edited, uniform};
use crate::option::{Command, Family};
use crate::search::Options;
use crate::source::Source;

/// Each node is a control of its own, and more would be too many to find one's way among.
const MAX_NODES: u32 = 1500;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    text: String,
    #[serde(flatten)]
    choices: Choices,
    edit: Option<Edit>,
    /// A new tree, in place of the text.
    new: Option<Shape>,
    /// The room for the picture, in pixels.
    room: Option<Point>,
}

#[derive(Deserialize)]
struct Shape {
    branching: u32,
    depth: u32,
}

impl Request {
    pub(super) fn answer(&self, context: &Context) -> Result<Reply, Refusal> {
        let mut job = self.choices.job(Command::Draw)?;
        cap(&mut job, MAX_NODES, context);
        match self.reply(job.search, job.style) {
            Ok(reply) => Ok(Reply::Json(reply)),
            Err(error) if error.kind() == ErrorKind::TooManyNodes => Err(too_large().into()),
            Err(error) => Err(error.into()),
        }
    }

    fn reply(&self, mut options: Options, style: Style) -> Result<Value, Error> {
        // What is written here may have brackets, so the text itself must say if it is flat.
        let branching = options.branching.take();
        let flat = branching.map(|branching| format!("@branching {branching}\n"));
        let text = flat.unwrap_or_default() + &self.text;
        let family = Source::parse(&text, &options).map_or(options.family(), |it| it.family());
        if family != Family::Minimax && (self.new.is_none() || options.family() != Family::Minimax)
        {
            return Err(error!("edit.family"));
        }
        let (text, chosen) = match (&self.new, &self.edit) {
            (Some(shape), _) => (shape.text()?, vec![0; shape.depth as usize]),
            (None, Some(edit)) => edited(&text, edit, &options)?,
            (None, None) => (text, Vec::new()),
        };
        if is_log(&text) {
            return Err(error!("log.edit"));
        }
        let source = Source::parse(&text, &options)?;
        let mut reply = picture(&source, &draft_of(&text, &options)?, style, self.room)?;
        reply["text"] = text.into();
        reply["chosen"] = chosen.into();
        Ok(reply)
    }
}

fn too_large() -> Error {
    error!(Limit, "edit.large", most = MAX_NODES)
}

impl Shape {
    fn text(&self) -> Result<String, Error> {
        if self.branching < 2 || self.depth == 0 {
            return Err(error!("edit.shape"));
        }
        if self.branching.saturating_pow(self.depth) > MAX_NODES {
            return Err(too_large());
        }
        Ok(uniform(self.branching as usize, self.depth))
    }
}

/// The finished search, or the bare tree while a leaf has no value, and where each node stands.
fn picture(
    source: &Source,
    draft: &Draft,
    style: Style,
    room: Option<Point>,
) -> Result<Value, Error> {
    let all = source.tree().into_iter().flat_map(|tree| &tree.nodes);
    let unknown = all.filter(|node| node.is_unknown()).count();
    let style = Style {
        blank: unknown > 0,
        // The bare tree needs no room for α and β.
        labels: if unknown > 0 {
            Labels::None
        } else {
            style.labels
        },
        show_depth: source.tree().map(|tree| tree.height().max(1)),
        step: None,
        from: None,
        view: None,
        reorder: false,
        hide_unread: false,
        ..style
    };
    let trace = source.record_to_draw(style.blank)?;
    let figure = named_as_on_slides(Figure::new(&trace, &style)?);
    let placed = match room {
        Some(room) => PlacedFigure::fitted(figure, room, 1.0),
        None => PlacedFigure::new(figure),
    };
    let figure = &placed.figure;
    let mut nodes = Vec::new();
    for (index, item) in figure.selection.items.iter().enumerate() {
        let written = trace.path(item.node);
        let numbers = written
            .split('.')
            .filter_map(|nth| nth.parse::<usize>().ok());
        let path: Vec<_> = numbers.map(|nth| nth - 1).collect();
        let Some(node) = draft.at(&path) else {
            continue;
        };
        let shape = placed.place(index, [0.0; 2]).parts.shape;
        let turn = match figure.turn(item) {
            Some(Turn::Max) => Some("max"),
            Some(Turn::Min) => Some("min"),
            Some(Turn::Chance) => Some("chance"),
            Some(Turn::Terminal) | None => None,
        };
        let json = json!({
            "path": path,
            "label": figure.narrator.node(item.node),
            "centre": shape.centre,
            "size": shape.size,
            "name": node.name,
            "value": node.value,
            "turn": turn,
        });
        nodes.push((path, json));
    }
    // In this order, Tab runs through the leaves from left to right.
    nodes.sort_by(|(one, _), (other, _)| one.cmp(other));
    Ok(json!({
        "svg": svg::element(placed.scene(figure.chosen_step()))?,
        "size": placed.size(),
        "nodes": nodes.into_iter().map(|(_, json)| json).collect::<Vec<_>>(),
        "unknown": unknown,
        "summary": (unknown == 0).then(|| figure.narrator.summary()),
    }))
}
