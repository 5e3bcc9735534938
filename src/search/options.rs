//! What a user may ask of a search.

use std::time::Duration;

use super::algorithm::Algorithm;
use super::rules::{Fail, Order, Scores, Ties};
use super::watch::Watch;
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::game::{Evaluation, Player, Variant};

/// How deep to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Depth {
    /// This many plies.
    Plies(u32),
    /// To the end of the game.
    All,
}

impl Depth {
    /// Reads a number of plies, or `all`.
    pub(crate) fn read(text: &str) -> Result<Self, Error> {
        match folded(text).trim() {
            all if all.eq_ignore_ascii_case("all") => Ok(Self::All),
            plies => match plies.parse::<u16>() {
                Ok(plies) => Ok(Self::Plies(plies.into())),
                Err(_) => Err(error!("option.plies", found = text)),
            },
        }
    }
}

/// The search options. One that is left unset follows the tree file, then the game, then the
/// default.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Alpha-beta by default, or expectiminimax where there are chance nodes.
    pub algorithm: Option<Algorithm>,
    /// Who moves at the root of a typed tree or a built-in game.
    pub root: Option<Player>,
    /// The tie rule.
    pub ties: Option<Ties>,
    /// Fail-soft or fail-hard.
    pub fail: Option<Fail>,
    /// The move order.
    pub order: Option<Order>,
    /// The root's α and β.
    pub window: Option<(Number, Number)>,
    /// Give each root move a full window, so that each has an exact value.
    pub all_best: Option<bool>,
    /// Test for the cutoff before updating α or β.
    pub test_first: Option<bool>,
    /// The depth limit.
    pub depth: Option<Depth>,
    /// Search to depth 1, then 2, and so on.
    pub deepen: bool,
    /// Remember positions in a transposition table.
    pub table: bool,
    /// The most bytes that the table may take: 256 MB by default.
    pub table_size: Option<usize>,
    /// The lowest and highest score. Alpha-beta then stops at a move that nothing can beat, and
    /// Star1 prunes chance nodes by them.
    pub bounds: Option<(Number, Number)>,
    /// Read a flat list of leaves as a uniform tree with this many children a node.
    pub branching: Option<u32>,
    /// Whose side a typed tree's numbers are written from.
    pub scores: Option<Scores>,
    /// Values for leaves of a typed tree, each by its name, letter or path.
    pub set: Vec<(String, Number)>,
    /// Tic-tac-toe's estimate of a position at the depth limit: 0 by default.
    pub evaluation: Option<Evaluation>,
    /// Leave out tic-tac-toe's moves that give a rotation or a reflection of a sibling.
    pub symmetry: bool,
    /// The score of a win in tic-tac-toe or Chomp.
    pub win: Option<u32>,
    /// The rows and columns of a built-in game's board.
    pub size: Option<(u32, u32)>,
    /// The moves that lead to a built-in game's starting position.
    pub position: Option<String>,
    /// Which of a log's searches to read, from 1. It is the first by default.
    pub search: Option<u32>,
    /// The most nodes to record: 2,000,000 by default.
    pub max_nodes: Option<u32>,
    /// How long the search may take.
    pub time_limit: Option<Duration>,
    /// Lets another thread follow the search, or stop it.
    pub watch: Watch,
    /// Makes `record` also count the same search without pruning (or with it, if this one has
    /// none), for a page to compare. A `Source` needs no telling: it counts when a page asks.
    pub count_counterpart: bool,
    /// Overrides a tree file's `@deepen`.
    pub(crate) never_deepen: bool,
    /// The root move to try first, by name.
    pub(crate) first_move: Option<String>,
    /// How many plies to record. What lies below is searched all the same.
    pub(crate) recorded_plies: Option<u32>,
}

impl Options {
    /// A game that is already made cannot follow the options that shape a source as it is read.
    pub(crate) fn check_unshaped(&self) -> Result<(), Error> {
        let shaping = [
            (self.root.is_some(), "root"),
            (self.branching.is_some(), "branching"),
            (self.size.is_some(), "size"),
            (self.position.is_some(), "position"),
            (self.scores.is_some(), "scores"),
            (!self.set.is_empty(), "set"),
            (self.evaluation.is_some(), "evaluation"),
            (self.symmetry, "symmetry"),
            (self.win.is_some(), "win"),
        ];
        first_given(shaping).map_or(Ok(()), |option| Err(error!("game.shaped", option = option)))
    }

    /// A log's search is over, so nothing can change it.
    pub(crate) fn check_for_a_log(&self) -> Result<(), Error> {
        let changing = [
            (self.algorithm.is_some(), "--algorithm"),
            (self.root.is_some(), "--root"),
            (self.ties.is_some(), "--ties"),
            (self.fail.is_some(), "--fail"),
            (self.order.is_some(), "--order"),
            (self.window.is_some(), "--window"),
            (self.all_best.is_some(), "--all-best"),
            (self.test_first.is_some(), "--test-first"),
            (self.depth.is_some(), "--depth"),
            (self.deepen, "--deepen"),
            (self.table, "--table"),
            (self.bounds.is_some(), "--bounds"),
            (self.branching.is_some(), "--branching"),
            (self.scores.is_some(), "--scores"),
            (!self.set.is_empty(), "--set"),
            (self.evaluation.is_some(), "--eval"),
            (self.symmetry, "--symmetry"),
            (self.win.is_some(), "--win"),
            (self.size.is_some(), "--size"),
            (self.position.is_some(), "--position"),
        ];
        first_given(changing).map_or(Ok(()), |option| Err(error!("log.option", option = option)))
    }

    pub(crate) fn check_not_for_a_log(&self) -> Result<(), Error> {
        self.search.map_or(Ok(()), |_| Err(error!("log.only")))
    }

    /// The options that are left once a built-in game is set up.
    pub(crate) fn after_set_up(&self) -> Self {
        Self {
            root: None,
            size: None,
            position: None,
            evaluation: None,
            symmetry: false,
            win: None,
            scores: None,
            ..self.clone()
        }
    }

    pub(crate) fn variant(&self) -> Variant {
        Variant {
            evaluation: self.evaluation,
            symmetry: self.symmetry,
            win: self.win,
        }
    }

    /// Only an algorithm that works from the mover's side reads leaves that way, and minimax, to
    /// compare it with.
    pub(crate) fn check_scores(&self) -> Result<(), Error> {
        let descriptor = self.algorithm.unwrap_or_default().descriptor();
        let may_read_so =
            descriptor.is_from_movers_side || self.algorithm == Some(Algorithm::Minimax);
        if self.scores == Some(Scores::Mover) && !may_read_so {
            let needed = "--algorithm negamax";
            return Err(error!(
                "option.needs",
                option = "--scores mover",
                needed = needed
            ));
        }
        match &self.bounds {
            Some((low, high)) if self.scores == Some(Scores::Mover) && *low != -high.clone() => {
                Err(error!(
                    "option.lopsided",
                    most = high.clone().max(-low.clone())
                ))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn node_limit(&self) -> u32 {
        // Steps are numbered in 32 bits, and a node takes up to three.
        self.max_nodes.unwrap_or(2_000_000).min(1_000_000_000)
    }

    /// These options, completed from a tree file's. A line of the file gives way to an option that
    /// rules it out.
    pub(crate) fn over(&self, file: &Self, has_chance: bool) -> Self {
        let mut file = file.clone();
        if let Some(algorithm) = self.algorithm {
            if !algorithm.prunes() {
                file.ties = None;
                file.fail = None;
                file.window = None;
                file.test_first = None;
            }
            file.bounds = file.bounds.filter(|_| algorithm.takes_bounds(has_chance));
        }
        Self {
            algorithm: self.algorithm.or(file.algorithm),
            root: self.root.or(file.root),
            ties: self.ties.or(file.ties),
            fail: self.fail.or(file.fail),
            order: self.order.or(file.order),
            window: self
                .window
                .clone()
                .or(file.window.filter(|_| self.all_best != Some(true))),
            all_best: self
                .all_best
                .or(file.all_best.filter(|_| self.window.is_none())),
            test_first: self.test_first.or(file.test_first),
            bounds: self.bounds.clone().or(file.bounds),
            branching: self.branching.or(file.branching),
            depth: self.depth.or(file.depth),
            deepen: self.deepen || (file.deepen && !self.never_deepen),
            scores: self.scores.or(file.scores),
            set: [file.set, self.set.clone()].concat(),
            ..self.clone()
        }
    }
}

/// The name of the first of `options` that was given.
pub(crate) fn first_given<const N: usize>(options: [(bool, &str); N]) -> Option<&str> {
    options
        .into_iter()
        .find(|(given, _)| *given)
        .map(|(_, name)| name)
}
