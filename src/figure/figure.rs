//! A figure that knows what it shows and says, but not where. Text and DOT need no more.

use std::sync::Arc;

use petgraph::graph::NodeIndex;

use super::board::Crop;
use super::scene::{Form, Lettering};
use super::select::{Branch, Extent, Item, Kind, Levels, Scope, Selection};
use super::style::{Shapes, Style, View, step_number};
use crate::base::chars::{printable, shortened};
use crate::base::error::{Error, error};
use crate::base::message::say;
use crate::game::Turn;
use crate::narrate::{Lookup, Narrator, Phrase};
use crate::option::{Case, OptionTable};
use crate::search::Order;
use crate::trace::{Ending, Stage, Trace, Visit};

/// A game with no more nodes than this is drawn whole when the tree view is asked for.
const SMALL_GAME: usize = 200;
/// A log with no more than this always is.
const SMALL_LOG: usize = 45;
/// So is a typed tree of this size, though a table has spared the search some of it.
const SMALL_WITH_TABLE: usize = 40;

/// One search in one style.
#[derive(Clone)]
pub(crate) struct Figure<'t> {
    pub trace: &'t Trace,
    pub style: Style,
    pub narrator: Narrator<'t>,
    /// The node that the style asks to draw from.
    pub top: NodeIndex,
    /// The nodes that the style asks to have shown.
    pub unfolded: Arc<[NodeIndex]>,
    pub selection: Selection,
    pub crop: Option<Crop>,
    /// Whether the bare tree has "α =" and "β =" for a student to fill in.
    pub has_blanks: bool,
    pub(super) lettering: Lettering,
    /// How many visits have begun by each step, if nodes are numbered.
    pub(super) order: Arc<[u32]>,
}

impl<'t> Figure<'t> {
    /// The tree view of the step that the style asks for.
    pub fn new(trace: &'t Trace, style: &Style) -> Result<Self, Error> {
        let figure = Self::bare(trace, style)?;
        let stage = trace.stage_at(figure.chosen_step());
        Ok(figure.with_levels(figure.usual_extent(), stage))
    }

    /// A figure that shows its top node alone, until more is selected.
    pub fn bare(trace: &'t Trace, style: &Style) -> Result<Self, Error> {
        style.check()?;
        style.check_search(trace.has_whole_tree(), trace.conventions().algorithm)?;
        if !trace.has_pseudocode()
            && let Some(option) = style.refused_in(Case::Log)
        {
            return Err(error!("log.option", option = option));
        }
        let step = style
            .step
            .map(|step| step_number(step, trace.step_count()))
            .transpose()?;
        let top = match &style.from {
            Some(from) => Lookup::default().find(trace, from)?,
            None => trace.root(),
        };
        let lookup = Lookup::default();
        let unfolded = style.unfold.iter().map(|word| {
            let node = lookup.find(trace, word)?;
            let is_shown = trace.ancestors(node).skip(1).any(|above| above == top)
                && !trace.graph()[node].visits().is_empty();
            is_shown
                .then_some(node)
                .ok_or_else(|| error!("unfold.unsearched", name = word))
        });
        let order = style.visit_order.then(|| visit_order(trace));
        Ok(Self {
            trace,
            style: Style {
                step,
                ..style.clone()
            },
            narrator: style.narrator(trace),
            top,
            unfolded: unfolded.collect::<Result<_, _>>()?,
            selection: Selection::of(Branch::tip(top), Scope::Levels, Stage::ALL),
            crop: None,
            has_blanks: false,
            lettering: Lettering::new(style.font_size),
            order: order.unwrap_or_default().into(),
        })
    }

    pub fn usual_extent(&self) -> Extent {
        let is_small = self.trace.graph().node_count() <= SMALL_GAME;
        // Any call of a log may be the one to look at.
        let is_small_log =
            self.trace.may_have_faults() && self.trace.graph().node_count() <= SMALL_LOG;
        if self.trace.has_whole_tree()
            || is_small_log
            || (is_small && self.style.view == Some(View::Tree))
        {
            Extent::Whole
        } else {
            Extent::Readable
        }
    }

    pub fn is_readable_whole(&self) -> bool {
        self.trace.graph().node_count() <= SMALL_GAME
            && self
                .with_levels(Extent::Readable, Stage::ALL)
                .selection
                .folded
                == 0
    }

    /// The tree view of `stage`. `usual` is how much to show if the style does not say.
    pub fn with_levels(&self, usual: Extent, stage: Stage) -> Self {
        let levels = Levels {
            trace: self.trace,
            stage,
            order: self.narrator.script.names.redrawn.as_deref(),
            unfolded: &self.unfolded,
            folds_unread: self.folds_unread(),
        };
        let extent = self.style.show_depth.map_or(usual, Extent::Levels);
        self.showing(levels.below(self.top, extent))
    }

    /// Whether what the search never enters is folded away. With a table, a tree that repeats its
    /// subtrees may be vast, though the search of it is short.
    fn folds_unread(&self) -> bool {
        let is_asked_for = self.style.blank || self.style.show_depth.is_some();
        let is_large = self.trace.graph().node_count() > SMALL_WITH_TABLE;
        is_large && !is_asked_for && self.trace.solution().counts.hits > 0
    }

    /// The excerpt `branch` of the search at `step`. Its sentences name nothing else.
    pub(super) fn with_excerpt(&self, mut branch: Branch, scope: Scope, step: u32) -> Self {
        if self.skips_first() {
            branch.mirror();
        }
        let mut figure = self.showing(Selection::of(branch, scope, self.trace.stage_at(step)));
        figure.name_only_what_is_drawn();
        figure
    }

    pub(super) fn name_only_what_is_drawn(&mut self) {
        let is_whole = self.selection.nodes().count() == self.trace.graph().node_count();
        let drawn = (!is_whole).then(|| Arc::new(self.selection.nodes().collect()));
        self.narrator.script.names.drawn = drawn;
    }

    fn showing(&self, selection: Selection) -> Self {
        Self {
            crop: Crop::of(self.trace, &selection),
            selection,
            ..self.clone()
        }
    }

    /// The one step that an excerpt shows.
    pub(super) fn excerpt_step(&self) -> Option<u32> {
        match self.selection.scope {
            Scope::Levels => None,
            Scope::Highlights => Some(self.trace.step_count()),
            Scope::Focus { step } => Some(step),
        }
    }

    /// Whether skipped moves, and so their reason, come before the searched ones.
    pub fn skips_first(&self) -> bool {
        self.trace.conventions().order == Order::Reversed && !self.style.reorder
    }

    /// The step that the style asks for: 0 is the bare tree.
    pub fn chosen_step(&self) -> u32 {
        if self.style.blank {
            0
        } else {
            self.style.step.unwrap_or(self.trace.step_count())
        }
    }

    /// The item's visits in the stage that is shown.
    pub(super) fn visits(&self, item: &Item) -> &'t [Visit] {
        self.trace.visits_in(item.node, self.selection.stage)
    }

    /// Who moves at the item. That is unknown for a bundle, and for a game's move that is not made.
    pub(crate) fn turn(&self, item: &Item) -> Option<Turn> {
        let is_known =
            item.kind == Kind::Node && !self.trace.is_stub(item.node, self.selection.stage);
        self.trace.turn(item.node).filter(|_| is_known)
    }

    /// The path of the item's node, which names it in files.
    pub(crate) fn path(&self, item: &Item) -> String {
        if item.node == self.trace.root() {
            "root".into()
        } else {
            self.trace.path(item.node)
        }
    }

    pub(crate) fn form(&self, item: &Item) -> Form {
        let visits = self.visits(item);
        match self.turn(item) {
            _ if item.kind != Kind::Node => Form::Pill,
            None | Some(Turn::Terminal) => Form::Box,
            _ if !self.trace.has_whole_tree()
                && !visits.is_empty()
                && visits.iter().all(|visit| visit.ending == Ending::Estimate) =>
            {
                Form::Pill
            }
            Some(turn) => self.form_of(turn),
        }
    }

    pub(crate) fn form_of(&self, turn: Turn) -> Form {
        match (turn, self.style.shapes) {
            (Turn::Max, Shapes::Triangles) => Form::Up,
            (Turn::Min, Shapes::Triangles) => Form::Down,
            (Turn::Chance, Shapes::Triangles) | (Turn::Min, Shapes::Boxes) => Form::Round,
            (Turn::Chance, Shapes::Boxes) => Form::Diamond,
            (Turn::Max, Shapes::Boxes) | (Turn::Terminal, _) => Form::Box,
        }
    }

    /// Whether the item is a node at which someone moves, drawn as such.
    pub(crate) fn is_inner(&self, item: &Item) -> bool {
        !matches!(self.turn(item), None | Some(Turn::Terminal)) && self.form(item) != Form::Pill
    }

    /// Whether the item stands beside an excerpt's path. Then it gives only its value.
    pub(crate) fn is_bystander(&self, item: &Item) -> bool {
        self.selection.is_excerpt() && item.children.is_empty()
    }

    /// The moves that the edge into the item stands for. The top item of an excerpt has no edge,
    /// and these are the moves from the root.
    fn moves_to(&self, item: &Item) -> Vec<NodeIndex> {
        let from = match item.parent {
            Some(parent) => self.selection.items[parent as usize].node,
            None if self.selection.is_excerpt() => self.top,
            None => item.node,
        };
        let ancestors = self.trace.ancestors(item.node);
        let mut moves: Vec<_> = ancestors.take_while(|node| *node != from).collect();
        moves.reverse();
        moves
    }

    pub(crate) fn edge_label(&self, item: &Item) -> Option<String> {
        let trace = self.trace;
        let odds = trace.odds(item.node).map(|(_, written)| written);
        let is_plain = !trace.has_move_names() && odds.is_none() && !self.selection.is_excerpt();
        if item.kind != Kind::Node || is_plain {
            return None;
        }
        let moves = self.moves_to(item);
        let names: Vec<_> = moves.iter().filter_map(|node| trace.name(*node)).collect();
        let text = match (moves.len(), odds) {
            (0, _) => return None,
            (1, odds) if !trace.has_move_names() => odds?.clone(),
            (count, _) if !trace.has_move_names() => {
                say!(self.narrator, "tag.levels", count = count)
            }
            (1, Some(odds)) => format!("{} ({odds})", names.join(" ")),
            _ => names.join(" "),
        };
        Some(printable(&shortened(&text, 90)).into_owned())
    }

    /// What a bundle of siblings says.
    pub fn bundle(&self, kind: Kind) -> Option<String> {
        let words = match kind {
            Kind::Node => return None,
            Kind::Skipped(count) => Phrase::counted("tag.skipped", count.into()),
            Kind::More(count) => Phrase::counted("tag.more", count.into()),
            Kind::Untried(count) => Phrase::counted("tag.untried", count.into()),
        };
        Some(self.narrator.voice.tell(&words))
    }

    /// `39 nodes`, if so many are folded below the item. An excerpt counts only its children.
    pub fn folded_count(&self, item: &Item) -> Option<String> {
        let is_single = item.kind == Kind::Node && self.trace.has_whole_tree();
        let (key, count) = if self.is_bystander(item) && is_single {
            ("tag.children", self.trace.children(item.node).len() as u64)
        } else {
            ("tag.folded", item.folded.into())
        };
        (count > 0).then(|| self.narrator.voice.tell(&Phrase::counted(key, count)))
    }
}

fn visit_order(trace: &Trace) -> Vec<u32> {
    let mut order = vec![0];
    let mut visits = 0;
    for step in trace.steps() {
        visits += u32::from(step.begins_visit());
        order.push(visits);
    }
    order
}
