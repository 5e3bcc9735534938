//! What a user may ask of a search.

use std::time::Duration;

use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::base::setting::SetTo;
use crate::game::{Evaluation, Player, Variant};
use crate::option::Case::{
    BoardGame, BuiltinLesson, Log, MadeGame, OwnWindow, TypedCounts, TypedTree, Unpruned,
};
use crate::option::Command::{
    Check, Compare, Draw, Exercise, Explain, Lesson, Mark, Play, Solve, Vary,
};
use crate::option::Family::{MaxN, Minimax, MonteCarlo};
use crate::option::{Definition, Entry, Family, Group, OptionTable, Value, option};
use crate::search::algorithms::Algorithm;
use crate::search::bookkeeping::Watch;
use crate::search::families::{Choose, Draws, Players, Playout, Wins, read_exploration};
use crate::search::rules::{Fail, Order, Scores, Ties};

/// How deep to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Depth {
    /// This many plies.
    Plies(u32),
    /// To the end of the game.
    All,
}

impl Value for Depth {
    fn read(text: &str) -> Result<Self, Error> {
        if folded(text).trim().eq_ignore_ascii_case("all") {
            return Ok(Self::All);
        }
        let plies = u16::read(text).map_err(|_| error!("option.plies", found = text))?;
        Ok(Self::Plies(plies.into()))
    }

    fn states(&self) -> Vec<SetTo> {
        match self {
            Self::Plies(plies) => plies.states(),
            Self::All => vec![SetTo::Value("all".into())],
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
    /// How many playouts Monte Carlo tree search makes: 1,000 in a game, and 20 in a typed tree.
    pub iterations: Option<u32>,
    /// Its constant of exploration: 1.4 by default.
    pub exploration: Option<f64>,
    /// What its random moves depend on: 0 by default.
    pub seed: Option<u64>,
    /// Whose wins its nodes count.
    pub wins: Option<Wins>,
    /// What it counts a draw as.
    pub draws: Option<Draws>,
    /// Which move it plays in the end.
    pub choose: Option<Choose>,
    /// How each playout ends, in a tree that was typed with its wins and visits.
    pub playout: Vec<Playout>,
    /// The players of a tree whose leaves have a score for each. It asks for max^n.
    pub players: Option<Players>,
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
    /// These override a tree file's `@deepen` and `@table`.
    pub(crate) never_deepen: bool,
    pub(crate) never_table: bool,
    /// The options that a tree file's `@` lines have set.
    pub(crate) from_lines: Vec<&'static str>,
    /// The root move to try first, by name.
    pub(crate) first_move: Option<String>,
    /// How many plies to record. What lies below is searched all the same.
    pub(crate) recorded_plies: Option<u32>,
}

const SEARCH: Definition = Definition {
    group: Group::Search,
    commands: &[Draw, Explain, Solve, Compare, Vary, Mark, Play],
    refused_in: &[Log],
    families: &[Minimax],
    ..Definition::PLAIN
};
/// A point on which courses differ.
const CONVENTION: Definition = Definition {
    has_line: true,
    ..SEARCH
};
const ALSO_OF_LESSONS: Definition = Definition {
    commands: &[Draw, Explain, Solve, Compare, Vary, Lesson, Mark, Play],
    ..CONVENTION
};
const ALSO_OF_EXERCISES: Definition = Definition {
    commands: &[
        Draw, Explain, Solve, Compare, Vary, Lesson, Mark, Play, Exercise,
    ],
    common_in: &[Draw, Explain, Solve, Mark, Exercise],
    ..CONVENTION
};
const OF_TREES: Definition = Definition {
    group: Group::Trees,
    hidden_in: &[Play],
    refused_in: &[Log, BoardGame, MadeGame],
    ..CONVENTION
};
const OF_GAMES: Definition = Definition {
    group: Group::Games,
    hidden_in: &[Vary, Mark],
    refused_in: &[Log, TypedTree, MadeGame],
    ..SEARCH
};
const OF_MCTS: Definition = Definition {
    group: Group::MonteCarlo,
    commands: &[Draw, Explain, Solve, Compare, Lesson, Mark, Play, Exercise],
    families: &[MonteCarlo],
    ..CONVENTION
};
const OF_PLAYOUTS: Definition = Definition {
    commands: &[Draw, Explain, Solve, Compare, Play],
    refused_in: &[Log, TypedCounts],
    ..OF_MCTS
};
const TWO_PLAYERS: &[Family] = &[Minimax, MonteCarlo];
const LIMIT: Definition = Definition {
    group: Group::Limits,
    refused_in: &[],
    ..SEARCH
};
const ALSO_OF_CHECK: Definition = Definition {
    commands: &[Draw, Explain, Solve, Compare, Vary, Mark, Play, Check],
    common_in: &[Check],
    ..LIMIT
};

/// A `bool` field cannot tell "off" from "not given", so `never` is set when it is turned off.
macro_rules! overriding_switch {
    ($field:ident, $never:ident, $name:literal) => {
        Entry {
            read: |options, text| {
                options.$field.assign(text)?;
                options.$never = !options.$field;
                Ok(())
            },
            states: |options| {
                let is_given = options.$field || options.$never;
                is_given.then_some(options.$field).states()
            },
            ..option!(Options.$field, $name, common_in: &[Solve], hidden_in: &[Vary, Mark],
                ..CONVENTION)
        }
    };
}

impl OptionTable for Options {
    const TABLE: &[Entry<Self>] = &[
        option!(Options.algorithm, "algorithm", families: Family::ALL,
            value: "NAME",
            common_in: &[Draw, Explain, Solve, Compare, Play], refused_in: &[Log, BuiltinLesson], ..ALSO_OF_EXERCISES),
        option!(Options.root, "root", families: TWO_PLAYERS,
            value: "PLAYER", default: "max", hidden_in: &[Play],
            refused_in: &[Log, MadeGame, BuiltinLesson], ..ALSO_OF_EXERCISES),
        option!(Options.ties, "ties", value: "RULE", default: "prune",
            common_in: &[Draw, Explain, Solve, Lesson, Mark, Exercise],
            refused_in: &[Log, Unpruned], ..ALSO_OF_EXERCISES),
        option!(Options.fail, "fail", value: "KIND", default: "soft", common_in: &[],
            refused_in: &[Log, Unpruned], ..ALSO_OF_EXERCISES),
        option!(Options.order, "order", families: &[Minimax, MaxN],
            value: "ORDER",
            common_in: &[Draw, Explain, Solve, Compare, Vary], refused_in: &[Log, BuiltinLesson],
            ..ALSO_OF_EXERCISES),
        option!(Options.window, "window", value: "LO,HI", example: "-inf,inf", hidden_in: &[Play],
            refused_in: &[Log, Unpruned, OwnWindow, BuiltinLesson], ..ALSO_OF_LESSONS),
        option!(Options.bounds, "bounds", value: "LO,HI", example: "0,10",
            families: TWO_PLAYERS, refused_in: &[Log, TypedCounts], ..CONVENTION),
        option!(Options.all_best, "all-best", common_in: &[Solve], hidden_in: &[Play],
            refused_in: &[Log, OwnWindow, BuiltinLesson], ..ALSO_OF_LESSONS),
        option!(Options.test_first, "test-first", refused_in: &[Log, Unpruned], ..ALSO_OF_LESSONS),
        overriding_switch!(table, never_table, "table"),
        overriding_switch!(deepen, never_deepen, "deepen"),
        option!(Options.depth, "depth", value: "N|all", example: "4", group: Group::Limits,
            common_in: &[Draw, Explain, Solve, Compare, Play], ..CONVENTION),
        option!(Options.table_size, "table-size", value: "MB", default: "256",
            hidden_in: &[Vary, Mark], ..LIMIT),
        option!(Options.iterations, "iterations", value: "N", example: "1000", ..OF_PLAYOUTS),
        Entry {
            read: |options, text| {
                options.exploration = Some(read_exploration(&String::read_word(text)?)?);
                Ok(())
            },
            ..option!(Options.exploration, "exploration", value: "C", default: "1.4",
                refused_in: &[Log, BuiltinLesson], ..OF_MCTS)
        },
        option!(Options.seed, "seed", value: "S", default: "0",
            commands: &[Draw, Explain, Solve, Compare], ..OF_PLAYOUTS),
        option!(Options.wins, "wins", value: "WHOSE", default: "mover",
            refused_in: &[Log, BuiltinLesson], ..OF_MCTS),
        option!(Options.draws, "draws", value: "WORTH", default: "half",
            commands: &[Draw, Explain, Solve, Compare, Lesson, Mark, Play],
            refused_in: &[Log, BuiltinLesson], ..OF_MCTS),
        option!(Options.choose, "choose", value: "BY", default: "visits", ..OF_PLAYOUTS),
        option!(Options.playout, "playout", value: "RESULT",
            commands: &[Draw, Explain, Solve, Mark], ..OF_MCTS),
        option!(Options.players, "players", value: "N|NAMES", example: "3", families: &[MaxN],
            commands: &[Draw, Explain, Solve], ..OF_TREES),
        option!(Options.branching, "branching", families: TWO_PLAYERS,
            value: "N", ..OF_TREES),
        option!(Options.scores, "scores", value: "SIDE", default: "max",
            hidden_in: &[Mark, Play], ..OF_TREES),
        option!(Options.set, "set", families: TWO_PLAYERS,
            value: "LEAF=V", example: "x=5", common_in: &[Vary],
            ..OF_TREES),
        option!(Options.size, "size", families: TWO_PLAYERS,
            value: "ROWSxCOLUMNS", example: "4x5", common_in: &[Play],
            ..OF_GAMES),
        option!(Options.position, "position", families: TWO_PLAYERS,
            value: "TEXT", example: "b2 a1", takes_dashes: true,
            common_in: &[Draw, Explain, Solve, Compare, Play], ..OF_GAMES),
        option!(Options.evaluation, "eval", value: "NAME", ..OF_GAMES),
        option!(Options.symmetry, "symmetry", families: TWO_PLAYERS,
            ..OF_GAMES),
        option!(Options.win, "win", value: "N", example: "10", ..OF_GAMES),
        option!(Options.search, "search", value: "N", example: "1", group: Group::Logs,
            hidden_in: &[Solve, Compare, Vary, Mark, Play], ..ALSO_OF_CHECK),
        option!(Options.time_limit, "time-limit", families: Family::ALL,
            value: "SECONDS", common_in: &[Solve, Play],
            ..LIMIT),
        option!(Options.max_nodes, "max-nodes", families: Family::ALL,
            value: "N", default: "2000000", ..ALSO_OF_CHECK),
    ];
}

impl Options {
    pub(crate) fn family(&self) -> Family {
        match self.algorithm {
            Some(algorithm) => algorithm.family(),
            None if self.players.is_some() => MaxN,
            None => Minimax,
        }
    }

    pub(crate) fn variant(&self) -> Variant {
        Variant {
            evaluation: self.evaluation,
            symmetry: self.symmetry,
            win: self.win,
        }
    }

    pub(crate) fn node_limit(&self) -> u32 {
        // Steps are numbered in 32 bits, and a node takes up to three.
        self.max_nodes.unwrap_or(2_000_000).min(1_000_000_000)
    }
}
