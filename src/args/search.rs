//! The options that every searching command shares.

use std::time::Duration;

use super::common::choice;
use crate::base::chars::folded;
use crate::base::number::Number;
use crate::game::{Evaluation, Player};
use crate::search::{Algorithm, Depth, Fail, Options, Order, Scores, Ties};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    /// The algorithm [default: alpha-beta, or expectiminimax where there are chance nodes]
    #[arg(long, value_name = "NAME", value_parser = choice::<Algorithm>(), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// Who moves at the root [default: max]
    #[arg(long, value_name = "PLAYER", value_parser = choice::<Player>(), ignore_case = true)]
    root: Option<Player>,
    /// Cut at α ≥ β (prune, the default), or only at α > β (keep)
    #[arg(long, value_name = "RULE", value_parser = choice::<Ties>(), ignore_case = true)]
    ties: Option<Ties>,
    /// Return the best value seen (soft, the default), or that value clamped to the window (hard)
    #[arg(long, value_name = "KIND", value_parser = choice::<Fail>(), ignore_case = true)]
    fail: Option<Fail>,
    /// The order of moves [default: given, or heuristic for Gomoku and Connect Four]
    #[arg(long, value_parser = choice::<Order>(), ignore_case = true)]
    order: Option<Order>,
    /// The root's α and β, such as -1000,1000
    #[arg(long, value_name = "LO,HI", value_parser = pair)]
    window: Option<(Number, Number)>,
    /// Give each root move a full window, so that every equally good move is found
    #[arg(long, overrides_with = "no_all_best")]
    all_best: bool,
    #[arg(long, hide = true)]
    no_all_best: bool,
    /// Test for the cutoff before updating α or β, as Russell and Norvig's third edition does
    #[arg(long, overrides_with = "no_test_first")]
    test_first: bool,
    #[arg(long, hide = true)]
    no_test_first: bool,
    /// The lowest and highest score, to prune by [star1's default: the smallest and largest leaf]
    #[arg(long, value_name = "LO,HI", value_parser = pair)]
    bounds: Option<(Number, Number)>,
    /// The depth limit in plies, or `all` [default: all; Gomoku 4; Connect Four 8]
    #[arg(long, value_name = "N|all", value_parser = depth)]
    depth: Option<Depth>,
    /// Search to depth 1, 2, … and try the last best line first
    #[arg(long, overrides_with = "no_deepen")]
    deepen: bool,
    #[arg(long, hide = true)]
    no_deepen: bool,
    /// Remember positions in a transposition table
    #[arg(long)]
    table: bool,

    /// Read a flat list of leaves as a tree with N children a node
    #[arg(long, value_name = "N", help_heading = "Typed trees")]
    branching: Option<u32>,
    /// Give a leaf a value, such as x=5
    #[arg(long, value_name = "LEAF=V", value_parser = assignments, help_heading = "Typed trees")]
    set: Vec<Assignments>,
    /// Whose side negamax reads the leaves from [default: max]
    #[arg(long, value_name = "SIDE", value_parser = choice::<Scores>(), ignore_case = true)]
    #[arg(help_heading = "Typed trees")]
    scores: Option<Scores>,

    /// The board's size, such as 4x5
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = size, help_heading = "Board games")]
    size: Option<(u32, u32)>,
    /// The moves so far, such as "b2 a1", or the board's rows, such as ..O/.X./.X.
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        help_heading = "Board games"
    )]
    position: Option<String>,
    /// Tic-tac-toe's estimate at the depth limit [default: 0]
    #[arg(long, value_name = "NAME", value_parser = choice::<Evaluation>(), ignore_case = true)]
    #[arg(help_heading = "Board games")]
    eval: Option<Evaluation>,
    /// Leave out tic-tac-toe's moves that give a rotation or reflection of a sibling
    #[arg(long, help_heading = "Board games")]
    symmetry: bool,
    /// A win's score in tic-tac-toe and Chomp [default: 10, or 100 with --eval]
    #[arg(long, value_name = "N", help_heading = "Board games")]
    win: Option<u32>,

    /// Which search of a program's log, from 1 [default: 1]
    #[arg(long, value_name = "N", help_heading = "Logs")]
    search: Option<u32>,

    /// Stop after this many seconds; with --deepen, answer from the last finished depth
    #[arg(long, value_name = "SECONDS", value_parser = duration, help_heading = "Limits")]
    time_limit: Option<Duration>,
    /// The most nodes to record [default: 2000000]
    #[arg(long, value_name = "N", help_heading = "Limits")]
    max_nodes: Option<u32>,
    /// The most memory for --table, in MB or with a unit: 64, 512KB, 1GB [default: 256]
    #[arg(long, value_name = "MB", value_parser = bytes, help_heading = "Limits")]
    table_size: Option<usize>,
}

/// For a command's `mut_args`: keeps the options or whole headings that it refuses out of its help.
pub fn hiding(refused: &'static [&'static str]) -> impl FnMut(clap::Arg) -> clap::Arg {
    |arg| {
        let names = [arg.get_long(), arg.get_help_heading()];
        let is_refused = names.iter().flatten().any(|name| refused.contains(name));
        if is_refused { arg.hide(true) } else { arg }
    }
}

/// A pair of flags as an option that may be left to the tree file.
pub fn switch(on: bool, off: bool) -> Option<bool> {
    (on || off).then_some(on)
}

impl SearchArgs {
    pub fn options(&self) -> Options {
        let args = self.clone();
        Options {
            algorithm: args.algorithm,
            root: args.root,
            ties: args.ties,
            fail: args.fail,
            order: args.order,
            window: args.window,
            bounds: args.bounds,
            branching: args.branching,
            all_best: switch(args.all_best, args.no_all_best),
            test_first: switch(args.test_first, args.no_test_first),
            size: args.size,
            position: args.position,
            depth: args.depth,
            deepen: args.deepen,
            never_deepen: args.no_deepen,
            set: args.set.concat(),
            scores: args.scores,
            evaluation: args.eval,
            symmetry: args.symmetry,
            win: args.win,
            table: args.table,
            table_size: args.table_size,
            time_limit: args.time_limit,
            search: args.search,
            max_nodes: args.max_nodes,
            ..Options::default()
        }
    }
}

fn pair(text: &str) -> Result<(Number, Number), String> {
    Number::pair(text).map_err(|error| error.to_string())
}

fn size(text: &str) -> Result<(u32, u32), &'static str> {
    let plain = folded(text);
    let sides = plain
        .split_once(['x', 'X', '×', '*'])
        .and_then(|(rows, columns)| rows.trim().parse().ok().zip(columns.trim().parse().ok()));
    sides.ok_or("write the rows, an x and the columns, such as 4x5")
}

fn depth(text: &str) -> Result<Depth, &'static str> {
    Depth::read(text).map_err(|_| "write a number of plies up to 65535, or `all`")
}

type Assignments = Vec<(String, Number)>;

fn assignments(text: &str) -> Result<Assignments, String> {
    Number::assignments(text).map_err(|error| error.to_string())
}

/// A positive number and its unit, as a multiple of the base unit.
fn measure(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let plain = folded(text).to_lowercase();
    let (number, unit) = plain.split_at(plain.find(char::is_alphabetic).unwrap_or(plain.len()));
    let (_, scale) = units.iter().find(|(name, _)| *name == unit.trim())?;
    Some(number.trim().parse::<f64>().ok()? * scale).filter(|amount| *amount > 0.0)
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let seconds = measure(
        text,
        &[
            ("", 1.0),
            ("s", 1.0),
            ("ms", 1e-3),
            ("m", 60.0),
            ("min", 60.0),
        ],
    );
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write a time above 0, such as 2, 0.5 or 200ms")
}

fn bytes(text: &str) -> Result<usize, &'static str> {
    let bytes = measure(
        text,
        &[
            ("", 1e6),
            ("k", 1e3),
            ("kb", 1e3),
            ("m", 1e6),
            ("mb", 1e6),
            ("g", 1e9),
            ("gb", 1e9),
        ],
    );
    bytes
        .map(|bytes| bytes as usize)
        .ok_or("write a size above 0, such as 64, 512KB or 1GB")
}
