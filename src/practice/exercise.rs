//! A set of exercises: what is asked for, what cannot be had, and the files that come of it.

use super::generate::Generator;
use super::printing::{self, Paper, SheetFormat};
use super::{Problem, handout, quiz};
use crate::base::choice::choice;
use crate::base::error::{Error, error};
use crate::base::message::Language;
use crate::export::html::WHOLE_NODES;
use crate::figure::{Style, Theme};
use crate::game::Ids;
use crate::game::Player;
use crate::say;
use crate::search::{Fail, Options, Order, Ties};
use crate::source::Source;

const MAX_COUNT: u32 = 1000;
/// The nodes of all the trees together. This bounds the memory that the files take.
const MAX_NODES: u64 = 60_000;
const MAX_LEAF: i64 = 999_999;

choice! {
    /// What the search of an exercise must show.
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
    /// Beyond a cutoff, one best move, and being tie-proof unless ties are to matter.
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
}

impl Exercises {
    pub(super) fn needs(&self, requirement: Requirement) -> bool {
        match requirement {
            Requirement::Cutoff => true,
            Requirement::TieProof => !self.require.contains(&Requirement::TieMatters),
            _ => self.require.contains(&requirement),
        }
    }

    /// A seed's trees depend on this, so the default must stay as it is.
    pub(super) fn leaf_range(&self) -> (i64, i64) {
        self.range.unwrap_or((0, if self.branching.saturating_pow(self.depth) <= 32 { 20 } else { 99 }))
    }

    /// Refuses what is out of range, and what no tree of this shape could show.
    fn check(&self) -> Result<(), Error> {
        use Requirement::*;
        let (low, high) = self.leaf_range();
        let (fewest, most) = self.cutoffs.unwrap_or((1, 1));
        let ranges = [
            ("--branching", self.branching.into(), 2, 19),
            ("--depth", self.depth.into(), 1, 7),
            ("--count", self.count.into(), 1, MAX_COUNT.into()),
            ("--range", low, -MAX_LEAF, MAX_LEAF),
            ("--range", high, -MAX_LEAF, MAX_LEAF),
            ("--cutoffs", fewest, 1, WHOLE_NODES as i64),
            ("--cutoffs", most, fewest, WHOLE_NODES as i64),
        ];
        if let Some((option, found, low, high)) =
            ranges.iter().find(|(_, found, low, high)| found < low || found > high)
        {
            return Err(error!("option.range", option = option, low = low, high = high, found = found));
        }
        let nodes: u64 = (0..=self.depth).map(|level| u64::from(self.branching).pow(level)).sum();
        let second = if self.root == Player::Max { BetaCutoff } else { AlphaCutoff };
        let short = |requirement, least| self.needs(requirement) && self.depth < least;
        // A clamped value can only tie with a bound, so unless ties cut, only the leaves' parents can.
        let cuts_low = self.fail == Fail::Hard && !self.ragged && (self.ties == Ties::Keep || self.needs(TieProof));
        let higher = if (self.root == Player::Max) == (self.depth % 2 == 1) { AlphaCutoff } else { BetaCutoff };
        Err(if nodes > WHOLE_NODES as u64 {
            error!("exercise.large", nodes = nodes, most = WHOLE_NODES)
        } else if nodes * u64::from(self.count) > MAX_NODES {
            error!("exercise.many", most = MAX_NODES / nodes)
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
        } else if let Some(requirement) = [Subtree, higher].into_iter().find(|it| cuts_low && self.needs(*it)) {
            error!("exercise.hard", requirement = requirement)
        } else if self.ids == Ids::None {
            error!("exercise.ids")
        } else {
            return Ok(());
        })
    }

    /// The tree file, with every convention written in.
    fn tree_file(&self, number: usize, tree: &str) -> String {
        let [english, chinese] =
            [Language::English, Language::Chinese].map(|it| say!(it, "sheet.problem", number = number));
        let Self { root, ties, fail, ids, .. } = self;
        let order = if self.reversed { Order::Reversed } else { Order::Given };
        format!(
            "@title {english}\n@title.zh {chinese}\n@root {root}\n@ties {ties}\n@fail {fail}\n@order {order}\n@ids {ids}\n\n{tree}\n"
        )
    }
}

/// Every file of the set, as its path below the output folder (with `/`) and its bytes.
pub fn exercise_files(set: &Exercises) -> Result<Vec<(String, Vec<u8>)>, Error> {
    set.check()?;
    if set.format == SheetFormat::Pdf && !cfg!(feature = "render") {
        return Err(error!("feature", format = set.format));
    }
    let mut generator = Generator::new(set);
    let trees = (0..set.count).map(|_| generator.next_tree()).collect::<Result<Vec<_>, _>>()?;
    let style = Style { language: set.language, ..Style::default() };
    let (mut files, mut problems) = (Vec::new(), Vec::new());
    for (number, tree) in (1..).zip(trees) {
        let (text, width) = (set.tree_file(number, &tree), set.count.to_string().len().max(2));
        let problem = Problem::new(&Source::parse(&text, &Options::default())?)?;
        for (folder, hand_in) in [("student", true), ("teacher", false)] {
            let mut page = Vec::new();
            quiz(&problem, &style, hand_in, &mut page)?;
            page.shrink_to_fit();
            files.push((format!("{folder}/problem-{number:0width$}.html"), page));
        }
        files.push((format!("teacher/problem-{number:0width$}.tree"), text.into_bytes()));
        problems.push(problem);
    }
    for (name, is_key) in [("student/worksheet", false), ("teacher/key", true)] {
        let style = Style { theme: (!is_key).then_some(Theme::Print), ..style.clone() };
        let handout = handout::handout(set, &problems, &style, is_key)?;
        files.push((format!("{name}.{}", set.format), printing::print(handout, set.format, &style)?));
    }
    Ok(files)
}
