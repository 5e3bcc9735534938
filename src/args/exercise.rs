//! The options of `exercise`.

use std::path::PathBuf;

use super::common::{HELP, asks, choice};
use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::base::message::Language;
use crate::base::number::Number;
use crate::game::{Asks, Ids, Player};
use crate::practice::{Exercises, Paper, Requirement, SheetFormat};
use crate::search::{Fail, Order, Ties};

#[derive(clap::Args)]
#[command(help_template = HELP, before_help = "\
Examples:
  prunetree exercise --branching 3 --depth 2 --seed 7 --count 5 -o week3
  prunetree exercise --branching 3 --depth 3 --seed 7 --roster class.csv -o week4
  prunetree exercise --branching 2 --depth 4 --seed 1 --require deep-cutoff --paper letter -o exam
  prunetree exercise --branching 3 --depth 3 --seed 2 --ragged --format tex --lang zh -o homework")]
pub struct Args {
    /// The children of each node; with --ragged, the most
    #[arg(long, value_name = "B")]
    pub branching: u32,
    /// The plies from the root to the deepest leaf
    #[arg(long, value_name = "D")]
    pub depth: u32,
    /// Any whole number from 0: the same seed and options always give the same trees
    #[arg(long, value_name = "S")]
    seed: u64,
    /// How many different problems; with --roster, for each student
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub count: u32,
    /// The folder that gets student/ and teacher/
    #[arg(short, long, value_name = "DIR")]
    pub output: PathBuf,
    /// Overwrite files that are already there
    #[arg(long)]
    pub force: bool,
    /// Give each student their own problems: a CSV file or a workbook with a column of ids, and
    /// perhaps one of names
    #[arg(long, value_name = "FILE", help_heading = "The class")]
    pub roster: Option<PathBuf>,
    /// Say which column of the roster is which, by its heading or its letter: id=B or name="Name"
    #[arg(
        long,
        value_name = "WHAT=HEADING",
        requires = "roster",
        help_heading = "The class"
    )]
    pub column: Vec<String>,
    /// What each problem asks: some of cuts (or read, the leaves evaluated), value, values and move
    /// [default: cuts,value,move]
    #[arg(long, value_name = "PARTS", help_heading = "The class")]
    asks: Option<String>,
    /// Vary the number of children and the depth of the leaves
    #[arg(long, help_heading = "Trees")]
    ragged: bool,
    /// The lowest and highest leaf [default: 0,20; with more than 32 leaves, 0,99]
    #[arg(long, value_name = "LO,HI", value_parser = range, help_heading = "Trees")]
    range: Option<(i64, i64)>,
    /// What each search must show; it may be repeated. Each has a cutoff and one best move, and is
    /// tie-proof unless tie-matters is required
    #[arg(long, value_name = "WHAT", value_parser = choice::<Requirement>(), value_delimiter = ',')]
    #[arg(ignore_case = true, help_heading = "Trees")]
    require: Vec<Requirement>,
    /// The fewest and the most cutoffs in each search, so that the problems are about equally hard
    #[arg(long, value_name = "LO,HI", value_parser = range, help_heading = "Trees")]
    cutoffs: Option<(i64, i64)>,
    /// Who moves at the root [default: max]
    #[arg(long, value_name = "PLAYER", value_parser = choice::<Player>(), ignore_case = true)]
    #[arg(help_heading = "Conventions")]
    root: Option<Player>,
    /// Cut at α ≥ β (prune, the default), or only at α > β (keep)
    #[arg(long, value_name = "RULE", value_parser = choice::<Ties>(), ignore_case = true)]
    #[arg(help_heading = "Conventions")]
    ties: Option<Ties>,
    /// Return the best value seen (soft, the default), or that value clamped to the window (hard)
    #[arg(long, value_name = "KIND", value_parser = choice::<Fail>(), ignore_case = true)]
    #[arg(help_heading = "Conventions")]
    fail: Option<Fail>,
    /// Left to right (given, the default), or right to left (reversed)
    #[arg(long, value_parser = order, help_heading = "Conventions")]
    order: Option<Order>,
    /// The format of the worksheet and the key
    #[arg(short, long, default_value = "pdf", value_parser = choice::<SheetFormat>())]
    #[arg(ignore_case = true, help_heading = "Look")]
    format: SheetFormat,
    /// Print each problem on its own sheet, with the name line and the instructions: one for each
    /// student
    #[arg(long, help_heading = "Look")]
    separate: bool,
    /// The paper
    #[arg(long, default_value = "a4", value_parser = choice::<Paper>(), ignore_case = true)]
    #[arg(help_heading = "Look")]
    paper: Paper,
    /// Label the nodes with letters or with paths
    #[arg(long, value_name = "KIND", default_value = "letters", value_parser = choice::<Ids>())]
    #[arg(ignore_case = true, hide_possible_values = true, help_heading = "Look")]
    ids: Ids,
    /// The worksheet's title
    #[arg(long, value_name = "TEXT", help_heading = "Look")]
    title: Option<String>,
}

fn range(text: &str) -> Result<(i64, i64), &'static str> {
    let ends = Number::pair(text)
        .ok()
        .and_then(|(low, high)| low.to_i64().zip(high.to_i64()));
    ends.ok_or("write two whole numbers, the lower first, such as 3,9")
}

fn order(text: &str) -> Result<Order, &'static str> {
    let order = Order::named(text)
        .ok()
        .filter(|order| matches!(order, Order::Given | Order::Reversed));
    order.ok_or("write given or reversed: a student cannot sort by values that are yet to be found")
}

impl Args {
    /// The set, as yet without its roster.
    pub fn exercises(&self, language: Language) -> Result<Exercises, Error> {
        Ok(Exercises {
            branching: self.branching,
            depth: self.depth,
            seed: self.seed,
            ragged: self.ragged,
            range: self.range,
            require: self.require.clone(),
            cutoffs: self.cutoffs,
            separate: self.separate,
            root: self.root.unwrap_or_default(),
            ties: self.ties.unwrap_or_default(),
            fail: self.fail.unwrap_or_default(),
            reversed: self.order == Some(Order::Reversed),
            count: self.count,
            title: self.title.clone(),
            ids: self.ids,
            paper: self.paper,
            format: self.format,
            language,
            asks: asks(&self.asks)?.unwrap_or_else(Asks::usual),
            roster: Vec::new(),
        })
    }
}
