//! A set of exercises: what is asked for, and what cannot be had.

use crate::base::chars::printable;
use crate::base::choice::choice;
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::base::setting::{Setting, flags};
use crate::game::{Asks, Ids, Player, Student};
use crate::notation::quoted;
use crate::option::Command::Exercise;
use crate::option::{Definition, Entry, Family, Group, OptionTable, option};
use crate::page::WHOLE_NODES;
use crate::practice::worksheet::{Paper, SheetFormat};
use crate::search::monte_carlo::Rules;
use crate::search::{Algorithm, Fail, Options, Order, Ties, Wins};

const MAX_COUNT: u32 = 1000;
/// The problems of all a roster's students together.
const MAX_ON_ROSTER: u64 = 1500;
/// The nodes of all the trees together. This bounds the memory that the files take.
const MAX_NODES: u64 = 60_000;
const MAX_LEAF: i64 = 999_999;

choice! {
    /// What the search of an exercise must show.
    #[non_exhaustive]
    Requirement {
        /// Something is skipped.
        Cutoff = "cutoff",
        /// A MIN node cuts.
        AlphaCutoff = "alpha-cutoff",
        /// A MAX node cuts.
        BetaCutoff = "beta-cutoff",
        /// A cut needs a bound from above the parent.
        DeepCutoff = "deep-cutoff",
        /// An inner node is skipped.
        Subtree = "subtree",
        /// Both tie rules prune alike.
        TieProof = "tie-proof",
        /// They do not.
        TieMatters = "tie-matters",
    }
}

/// What to make. The fields before `count` decide the trees.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercises {
    /// The children of each node; in a ragged tree, the most.
    pub branching: u32,
    /// The plies to the deepest leaf.
    pub depth: u32,
    /// Which trees.
    pub seed: u64,
    /// Whether nodes differ in their number of children, and leaves in their depth.
    pub ragged: bool,
    /// The lowest and highest leaf. Unset, it grows with the tree.
    pub range: Option<(i64, i64)>,
    /// What else each tree must show. Every tree has a cutoff and one best move, and is tie-proof
    /// unless ties are to matter.
    pub require: Vec<Requirement>,
    /// The fewest and the most cutoffs, so that the problems are about equally hard.
    pub cutoffs: Option<(i64, i64)>,
    /// Who moves first.
    pub root: Player,
    /// The tie rule.
    pub ties: Ties,
    /// Fail-soft or fail-hard.
    pub fail: Fail,
    /// Whether the search goes from right to left.
    pub reversed: bool,
    /// Whether the problems are on Monte Carlo tree search, with wins and visits in place of leaves.
    pub mcts: bool,
    /// Their constant of exploration.
    pub exploration: f64,
    /// Whose wins their nodes count.
    pub wins: Wins,
    /// How many problems.
    pub count: u32,
    /// Whether each problem gets a sheet of its own, for one student.
    pub separate: bool,
    /// The worksheet's title.
    pub title: Option<String>,
    /// How nodes are labelled.
    pub ids: Ids,
    /// The paper of the worksheet and the key.
    pub paper: Paper,
    /// Their format.
    pub format: SheetFormat,
    /// Their language, and the one that the pages open in.
    pub language: Language,
    pub(crate) asks: Asks,
    /// If there are any, each gets `count` problems of their own.
    pub(crate) roster: Vec<Student>,
}

const OF_SET: Definition = Definition {
    commands: &[Exercise],
    common_in: &[Exercise],
    ..Definition::PLAIN
};
const REQUIRED: Definition = Definition {
    is_required: true,
    ..OF_SET
};
const OF_TREES: Definition = Definition {
    group: Group::Problems,
    commands: &[Exercise],
    ..Definition::PLAIN
};

/// The conventions, the title and the language are options of other commands too, and are defined
/// with those.
impl OptionTable for Exercises {
    const TABLE: &[Entry<Self>] = &[
        option!(Exercises.branching, "branching", value: "B", example: "3", ..REQUIRED),
        option!(Exercises.depth, "depth", value: "D", example: "2", ..REQUIRED),
        option!(Exercises.count, "count", value: "N", default: "1", example: "5", ..OF_SET),
        option!(Exercises.seed, "seed", value: "S", example: "1", ..REQUIRED),
        option!(Exercises.range, "range", families: &[Family::Minimax],
            value: "LO,HI", ..OF_TREES),
        option!(Exercises.cutoffs, "cutoffs", families: &[Family::Minimax],
            value: "LO,HI", ..OF_TREES),
        option!(Exercises.ragged, "ragged", group: Group::Problems, ..OF_SET),
        option!(Exercises.require, "require", families: &[Family::Minimax],
            value: "WHAT", common_in: &[Exercise], ..OF_TREES),
        option!(Exercises.format, "format", letter: Some('f'), value: "FORMAT", default: "pdf",
            group: Group::Look, ..OF_TREES),
        option!(Exercises.separate, "separate", group: Group::Look, ..OF_TREES),
        option!(Exercises.paper, "paper", value: "PAPER", default: "a4", group: Group::Look,
            ..OF_TREES),
    ];
}

impl Default for Exercises {
    fn default() -> Self {
        Self::new(3, 2, 1)
    }
}

impl Exercises {
    /// One problem on a full tree of this shape, with the command's defaults for the other fields.
    pub fn new(branching: u32, depth: u32, seed: u64) -> Self {
        Self {
            branching,
            depth,
            seed,
            ragged: false,
            range: None,
            require: Vec::new(),
            cutoffs: None,
            root: Player::Max,
            ties: Ties::Prune,
            fail: Fail::Soft,
            reversed: false,
            mcts: false,
            exploration: Rules::USUAL_EXPLORATION,
            wins: Wins::Mover,
            count: 1,
            separate: false,
            title: None,
            ids: Ids::Letters,
            paper: Paper::A4,
            format: SheetFormat::Pdf,
            language: Language::English,
            asks: Asks::usual(),
            roster: Vec::new(),
        }
    }

    pub(crate) fn order(&self) -> Order {
        if self.reversed {
            Order::Reversed
        } else {
            Order::Given
        }
    }

    /// The conventions of each problem's search.
    pub(super) fn conventions(&self) -> Options {
        if self.mcts {
            return Options {
                algorithm: Some(Algorithm::Mcts),
                root: Some(self.root),
                exploration: Some(self.exploration),
                wins: Some(self.wins),
                ..Options::default()
            };
        }
        Options {
            root: Some(self.root),
            ties: Some(self.ties),
            fail: Some(self.fail),
            order: self.reversed.then_some(Order::Reversed),
            ..Options::default()
        }
    }

    /// Takes the conventions from `options`.
    pub(crate) fn follow(&mut self, options: &Options) -> Result<(), Error> {
        if let Some(other) = options
            .algorithm
            .filter(|it| ![Algorithm::AlphaBeta, Algorithm::Mcts].contains(it))
        {
            return Err(error!(
                "exercise.algorithm",
                option = Setting::new("algorithm", other)
            ));
        }
        Algorithm::refuse_foreign(options, options.family())?;
        Algorithm::refuse_foreign(self, options.family())?;
        self.mcts = options.family() == Family::MonteCarlo;
        self.exploration = options.exploration.unwrap_or(self.exploration);
        self.wins = options.wins.unwrap_or_default();
        self.root = options.root.unwrap_or_default();
        self.ties = options.ties.unwrap_or_default();
        self.fail = options.fail.unwrap_or_default();
        self.reversed = match options.order.unwrap_or_default() {
            Order::Given => false,
            Order::Reversed => true,
            order => {
                return Err(error!(
                    "exercise.order",
                    option = Setting::new("order", order)
                ));
            }
        };
        Ok(())
    }

    /// The command that makes the same trees again. It spells out the defaults, which may change.
    pub(crate) fn command(&self) -> String {
        let (low, high) = self.leaf_range();
        let mut settings = vec![
            Setting::new("branching", self.branching),
            Setting::new("depth", self.depth),
            Setting::new("seed", self.seed),
            Setting::new("count", self.count),
        ];
        settings.extend((!self.mcts).then(|| Setting::new("range", format!("{low},{high}"))));
        let conventions = self.conventions().given(|_| true);
        settings.extend(conventions.into_iter().map(|(_, setting)| setting));
        settings.extend(self.unusual(|it| it.group == Group::Problems && it.name != "range"));
        settings.extend((!self.roster.is_empty()).then(|| Setting::new("roster", "FILE")));
        settings.extend(
            (self.language != Language::English).then(|| Setting::new("lang", self.language)),
        );
        format!("prunetree exercise {} -o again", flags(&settings))
    }

    pub(crate) fn needs(&self, requirement: Requirement) -> bool {
        match requirement {
            _ if self.mcts => false,
            Requirement::Cutoff => true,
            Requirement::TieProof => !self.require.contains(&Requirement::TieMatters),
            _ => self.require.contains(&requirement),
        }
    }

    /// A seed's trees depend on this, so the default must stay as it is.
    pub(crate) fn leaf_range(&self) -> (i64, i64) {
        self.range.unwrap_or((
            0,
            if self.branching.saturating_pow(self.depth) <= 32 {
                20
            } else {
                99
            },
        ))
    }

    /// Refuses what is out of range, and what no tree of this shape could show.
    pub(crate) fn check(&self) -> Result<(), Error> {
        use Requirement::*;
        let (low, high) = self.leaf_range();
        let (fewest, most) = self.cutoffs.unwrap_or((1, 1));
        let ranges = [
            ("branching", self.branching.into(), 2, 19),
            ("depth", self.depth.into(), 1, 7),
            ("count", self.count.into(), 1, MAX_COUNT.into()),
            ("range", low, -MAX_LEAF, MAX_LEAF),
            ("range", high, -MAX_LEAF, MAX_LEAF),
            ("cutoffs", fewest, 1, WHOLE_NODES as i64),
            ("cutoffs", most, fewest, WHOLE_NODES as i64),
        ];
        if let Some((option, found, low, high)) = ranges
            .iter()
            .find(|(_, found, low, high)| found < low || found > high)
        {
            return Err(error!(
                "option.range",
                option = Setting::named(option),
                low = low,
                high = high,
                found = found
            ));
        }
        let nodes: u64 = (0..=self.depth)
            .map(|level| u64::from(self.branching).pow(level))
            .sum();
        let second = if self.root == Player::Max {
            BetaCutoff
        } else {
            AlphaCutoff
        };
        let short = |requirement, least| self.needs(requirement) && self.depth < least;
        // A clamped value can only tie with a bound, so unless ties cut, only the leaves' parents
        // can.
        let cuts_low = self.fail == Fail::Hard
            && !self.ragged
            && (self.ties == Ties::Keep || self.needs(TieProof));
        let higher = if (self.root == Player::Max) == (self.depth % 2 == 1) {
            AlphaCutoff
        } else {
            BetaCutoff
        };
        let problems = u64::from(self.count) * self.roster.len().max(1) as u64;
        let most_problems = MAX_ON_ROSTER.min(MAX_NODES / nodes.min(WHOLE_NODES as u64));
        Err(if nodes > WHOLE_NODES as u64 && !self.mcts {
            error!(Limit, "exercise.large", nodes = nodes, most = WHOLE_NODES)
        } else if problems > most_problems && !self.roster.is_empty() {
            error!(
                Limit,
                "roster.many",
                problems = problems,
                most = most_problems
            )
        } else if problems > most_problems {
            error!(Limit, "exercise.many", most = most_problems)
        } else if low >= high {
            error!("exercise.range", low = low, high = high)
        } else if self.require.contains(&TieProof) && self.require.contains(&TieMatters) {
            error!("exercise.ties")
        } else if short(DeepCutoff, 4) {
            error!("exercise.deep", depth = self.depth)
        } else if short(Subtree, 3) {
            error!("exercise.subtree", depth = self.depth)
        } else if short(second, 3) {
            error!(
                "exercise.kind",
                requirement = second,
                root = self.root.to_string().to_uppercase(),
                depth = self.depth
            )
        } else if short(Cutoff, 2) {
            error!("exercise.cutoff")
        } else if let Some(requirement) = [Subtree, higher]
            .into_iter()
            .find(|it| cuts_low && self.needs(*it))
        {
            error!("exercise.hard", requirement = requirement)
        } else if self.ids == Ids::None {
            error!("exercise.ids")
        } else {
            return Ok(());
        })
    }

    /// The tree file, with every convention written in.
    pub(crate) fn tree_file(&self, number: u32, student: Option<&Student>, tree: &str) -> String {
        let [english, chinese] =
            Language::BOTH.map(|it| say!(it, "sheet.problem", number = number));
        let Self {
            root,
            ties,
            fail,
            ids,
            asks,
            ..
        } = self;
        let order = self.order();
        let whose = student.map(student_lines).unwrap_or_default();
        if self.mcts {
            let conventions = self.conventions().given(|_| true);
            let lines = String::from_iter(conventions.iter().map(|(_, it)| it.as_line() + "\n"));
            return format!(
                "@title {english}\n@title.zh {chinese}\n{lines}@ids {ids}\n@problem {number}\n{whose}{tree}\n"
            );
        }
        format!(
            "@title {english}\n@title.zh {chinese}\n@root {root}\n@ties {ties}\n@fail {fail}\n\
             @order {order}\n@ids {ids}\n@asks {asks}\n@problem {number}\n{whose}\n{tree}\n"
        )
    }
}

fn student_lines(Student { id, name, email }: &Student) -> String {
    let details = [
        ("student", id),
        ("student-name", name),
        ("student-email", email),
    ];
    let given = details.into_iter().filter(|(_, text)| !text.is_empty());
    let line = |(key, text): (_, &String)| format!("@{key} {}\n", quoted(&printable(text)));
    given.map(line).collect()
}
