//! A Monte Carlo tree search in one style, and what it calls its nodes.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;

use petgraph::graph::NodeIndex;

use super::moment::{Moment, Phase};
use super::slots::Stage;
use crate::base::chars::{printable, shortened};
use crate::base::choice::Choice;
use crate::base::message::say;
use crate::figure::{Crop, Style};
use crate::game::{Grid, Piece, Player, Surface, Turn};
use crate::narrate::Voice;
use crate::search::monte_carlo::{Record, Replay, root};
use crate::walkthrough::tags::Tags;

const LONGEST_MOVE: usize = 16;

pub(crate) struct MonteCarlo<'r> {
    pub(super) record: &'r Record,
    pub(super) style: Style,
    pub(super) voice: Voice<'r>,
    /// Steps are mostly asked for in order, so each goes on from the last.
    pub(super) replay: RefCell<Replay<'r>>,
    pub(super) stages: OnceCell<Vec<Stage>>,
    /// Whether any playout is worth a part of a win.
    pub(super) has_fractions: bool,
    surface: OnceCell<Option<(Grid, Crop)>>,
    tags: Tags<'r>,
}

impl<'r> MonteCarlo<'r> {
    pub fn new(record: &'r Record, style: &Style) -> Self {
        let typed = record.typed.iter().flat_map(|tree| &tree.nodes);
        let names = typed.map(|node| node.name.as_deref()).collect();
        Self {
            record,
            style: style.clone(),
            voice: Voice::new(&record.about, style.language),
            replay: RefCell::new(Replay::new(record)),
            stages: OnceCell::new(),
            has_fractions: record
                .iterations()
                .iter()
                .any(|it| it.reward(Player::Max).fract() != 0.0),
            surface: OnceCell::new(),
            tags: Tags::new(names, style.ids, record.about.ids),
        }
    }

    /// The iteration of `step`, from 0, and its phase, unless it is the bare tree or the result. A
    /// question with no playout has only its selection, which is its result.
    pub(super) fn place_of(&self, step: u32) -> Option<(usize, Phase)> {
        let [nth, phase] = [step.checked_sub(1)? / 4, (step - 1) % 4].map(|it| it as usize);
        let is_in_search = nth < self.record.iterations().len() || self.record.pending.is_some();
        is_in_search.then_some((nth, Phase::ALL[phase]))
    }

    /// What `look` makes of the counts after `done` iterations.
    pub(super) fn after<T>(&self, done: usize, look: impl FnOnce(&Replay<'r>) -> T) -> T {
        self.replay.borrow_mut().seek(done);
        look(&self.replay.borrow())
    }

    pub(super) fn during<T>(
        &self,
        nth: usize,
        phase: Phase,
        look: impl FnOnce(&Moment<'_>) -> T,
    ) -> T {
        self.after(nth, |before| {
            look(&Moment::new(self.record, before, nth, phase))
        })
    }

    /// Whether the tree was typed with its counts.
    pub(super) fn is_question(&self) -> bool {
        self.record.typed_counts().is_some()
    }

    /// The grid, and the part of it in which the tree's moves are made.
    pub(super) fn surface(&self) -> Option<&(Grid, Crop)> {
        let record = self.record;
        let surface = self.surface.get_or_init(|| {
            let (grid, boards) = record.about.grid.as_ref().zip(record.boards.as_ref())?;
            let first = boards.first.cells.iter().enumerate();
            let taken = first
                .filter(|(_, it)| **it != Piece::Empty)
                .map(|(cell, _)| cell);
            let changes = record
                .positions
                .iter()
                .flat_map(|it| boards.changes(&it.board));
            let used =
                BTreeSet::from_iter(taken.chain(changes.map(|(cell, _)| usize::from(*cell))));
            Some((grid.clone(), Crop::around(Vec::from_iter(used), grid, true)))
        });
        surface.as_ref()
    }

    /// The value of a typed leaf.
    pub(super) fn leaf_value(&self, node: NodeIndex) -> Option<String> {
        let typed = self.record.typed.as_ref()?.nodes.get(node.index())?;
        let value = typed
            .value
            .as_ref()
            .filter(|_| typed.turn == Turn::Terminal);
        value.map(|value| value.pretty())
    }

    /// What stands beside a typed node. A leaf has its value, and needs no letters.
    pub(crate) fn tag(&self, node: NodeIndex) -> Option<String> {
        let iterations = self.record.iterations();
        if self.is_question() && !self.record.is_typed(node) && iterations.len() > 1 {
            let added_by = iterations.iter().position(|it| it.leaf == node)?;
            return Some(say!(self.voice, "mcts.new.numbered", number = added_by + 1));
        }
        match self.leaf_value(node) {
            Some(_) if self.style.ids.is_none() => self.tags.name(node.index()),
            _ => self.tags.tag(node.index(), || self.record.path(node)),
        }
    }

    /// What stands on the edge into a node where its place in the row cannot be seen.
    pub(super) fn label(&self, node: NodeIndex) -> String {
        match &self.record.typed {
            Some(_) => self.tag(node).unwrap_or_else(|| self.record.path(node)),
            None => self.move_name(self.record.positions[node.index()].move_name),
        }
    }

    pub(super) fn move_name(&self, place: u32) -> String {
        printable(&shortened(
            &self.record.move_names[place as usize],
            LONGEST_MOVE,
        ))
        .into_owned()
    }

    /// A move that is only a number would be lost among a sentence's counts.
    pub(super) fn move_in_words(&self, place: u32) -> String {
        let name = self.move_name(place);
        let surface = self.record.about.grid.as_ref().map(|grid| grid.surface);
        match surface {
            _ if !name.chars().all(|it| it.is_ascii_digit()) => name,
            Some(Surface::Holes) => say!(self.voice, "mcts.column", name = name),
            _ => say!(self.voice, "mcts.move", name = name),
        }
    }

    /// What a sentence calls `node`.
    pub(crate) fn node(&self, node: NodeIndex) -> String {
        let record = self.record;
        match self.tag(node) {
            Some(tag) => tag,
            None if node == root() => say!(self.voice, "name.root"),
            None if record.typed.is_none() => {
                self.move_in_words(record.positions[node.index()].move_name)
            }
            None if !record.is_typed(node) => say!(self.voice, "mcts.new"),
            None if record.turn(node) == Turn::Terminal => {
                say!(self.voice, "name.leaf", path = record.path(node))
            }
            None => say!(self.voice, "name.node", path = record.path(node)),
        }
    }

    /// What names `node` in files.
    pub(crate) fn part_name(&self, node: NodeIndex) -> String {
        if node == root() {
            "root".into()
        } else {
            self.record.path(node)
        }
    }

    pub(crate) fn player(&self, player: Player) -> String {
        self.voice.player(player)
    }
}
