//! One run of a program on one tree, and what it proves.

use petgraph::graph::NodeIndex;

use super::brief::{Brief, Expect, Returns};
use super::sample::Sample;
use crate::base::choice::choice;
use crate::base::error::Error;
use crate::game::Player;
use crate::practice::problem::{Problem, Run};
use crate::search::{Fail, Ties};

/// Averages in floating point are never further off than this.
const TOLERANCE: f64 = 1e-6;

choice! {
    /// What is to be said of a program, from the best to the gravest.
    Verdict {
        /// No tree shows a fault.
        Right = "right",
        /// Its answers are right, but it reads leaves that cannot matter.
        Wasteful = "wasteful",
        /// A value is wrong, or a move is not a best one.
        Wrong = "wrong",
        /// It raises an error.
        Crashed = "crashed",
    }
}

/// What a program has done with a tree. Nodes are given by their places.
#[derive(Clone)]
pub struct Behaviour {
    /// What it returned, or the parts of that if it is a pair. There are none if it crashed.
    pub result: Option<Vec<ResultPart>>,
    /// What it returned or raised, in its own language.
    pub shown: String,
    /// The nodes whose values it asked for, in order, if that could be seen.
    pub reads: Option<Vec<usize>>,
}

/// Something that a program has returned, in each way that it could be meant.
#[derive(Clone, Copy)]
pub struct ResultPart {
    /// As a value.
    pub number: Option<f64>,
    /// As a move: the child of the root that it leads to.
    pub child: Option<usize>,
}

/// How a program means its results. That is the same on every tree.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    value_at: Option<usize>,
    move_at: Option<usize>,
    /// Whose side its value is from.
    side: Player,
}

impl Reading {
    /// All that a right program may use.
    pub fn allowed(brief: &Brief) -> Vec<Self> {
        let places: &[_] = match brief.returns {
            Returns::Value => &[(Some(0), None)],
            Returns::Move => &[(None, Some(0))],
            Returns::Both => &[(Some(0), Some(1)), (Some(1), Some(0))],
        };
        let from = |side| {
            places.iter().map(move |&(value_at, move_at)| Self {
                value_at,
                move_at,
                side,
            })
        };
        from(Player::Max).chain(from(brief.root)).collect()
    }
}

/// A result as it is read. The value is from MAX's side.
pub(super) struct Answer {
    pub value: Option<f64>,
    pub child: Option<usize>,
}

impl Answer {
    pub fn has_value(&self, value: f64) -> bool {
        self.value
            .is_none_or(|own| (own - value).abs() <= TOLERANCE)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fault {
    Crash,
    /// What it returns is no value or no move.
    NoAnswer,
    /// It returns this, from MAX's side.
    Value(f64),
    /// It chooses this child.
    Move(usize),
    /// It skips this leaf for a tie, which the brief forbids.
    CutOnTie(usize),
    /// It reads this leaf.
    Waste(usize),
}

impl Fault {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::Crash => Verdict::Crashed,
            Self::Waste(_) => Verdict::Wasteful,
            _ => Verdict::Wrong,
        }
    }
}

pub(super) struct Trial {
    pub sample: Sample,
    pub behaviour: Behaviour,
    /// Each node's true value, down to the depth limit.
    pub problem: Problem,
    /// The leaves that it read. Asking twice in a row for one counts once.
    pub reads: Option<Vec<usize>>,
    /// The tree in the order in which the program searched it.
    pub in_own_order: Sample,
}

impl Trial {
    pub fn new(sample: Sample, behaviour: Behaviour, brief: &Brief) -> Result<Self, Error> {
        let problem = sample.searched(brief, brief.ties.unwrap_or(Ties::Keep), Fail::Soft)?;
        let mut reads = behaviour.reads.clone();
        if let Some(reads) = &mut reads {
            // An estimate above the limit can only have served to order the moves.
            reads.retain(|id| problem.is_leaf(NodeIndex::new(*id)));
            reads.dedup();
        }
        let in_own_order = sample.in_order_of(reads.as_deref().unwrap_or_default());
        Ok(Self {
            sample,
            behaviour,
            problem,
            reads,
            in_own_order,
        })
    }

    pub fn answer(&self, reading: Reading) -> Option<Answer> {
        let parts = self.behaviour.result.as_ref()?;
        let wanted = reading.value_at.iter().chain(&reading.move_at).count();
        let parts = Some(parts).filter(|parts| parts.len() == wanted)?;
        let value = match reading.value_at {
            Some(at) => Some(reading.side.signed(parts[at].number?)),
            None => None,
        };
        let child = match reading.move_at {
            Some(at) => Some(parts[at].child?),
            None => None,
        };
        Some(Answer { value, child })
    }

    pub fn fault_in_answer(&self, reading: Reading) -> Option<Fault> {
        let Some(answer) = self.answer(reading) else {
            let has_crashed = self.behaviour.result.is_none();
            return Some(if has_crashed {
                Fault::Crash
            } else {
                Fault::NoAnswer
            });
        };
        if !answer.has_value(self.problem.truth[0].to_f64()) {
            return answer.value.map(Fault::Value);
        }
        let is_worse = |child: &usize| !self.problem.is_best(NodeIndex::new(*child));
        answer.child.filter(is_worse).map(Fault::Move)
    }

    /// The ids of the leaves that `run` reads, which is a search of the tree in the program's order.
    pub fn leaves_of(&self, run: &Run) -> Vec<usize> {
        let nodes = self.in_own_order.by_level().into_iter().zip(run);
        let visited = nodes.filter(|(_, returned)| returned.is_some());
        let ids = visited.map(|((node, _), _)| node.id);
        ids.filter(|id| self.problem.is_leaf(NodeIndex::new(*id)))
            .collect()
    }

    /// The leaves that alpha-beta reads in the program's order.
    pub fn needed(&self, brief: &Brief, ties: Ties, fail: Fail) -> Result<Vec<usize>, Error> {
        let rules = self.problem.trace.conventions();
        if self.in_own_order == self.sample && (rules.ties, rules.fail) == (ties, fail) {
            return Ok(self.leaves_of(&self.problem.right));
        }
        Ok(self.leaves_of(&self.in_own_order.searched(brief, ties, fail)?.right))
    }

    pub fn fault_in_pruning(&self, brief: &Brief) -> Result<Option<Fault>, Error> {
        let Some(reads) = self
            .reads
            .as_ref()
            .filter(|_| brief.expect == Expect::AlphaBeta)
        else {
            return Ok(None);
        };
        // Not cutting on a tie reads all that cutting does, and fail-hard may then read more.
        let ties = brief.ties.unwrap_or(Ties::Keep);
        let needed = self.needed(brief, ties, Fail::Soft)?;
        if reads.iter().any(|id| !needed.contains(id)) {
            let allowed = self.needed(brief, ties, Fail::Hard)?;
            if let Some(id) = reads
                .iter()
                .find(|id| !allowed.contains(id) && !needed.contains(id))
            {
                return Ok(Some(Fault::Waste(*id)));
            }
        }
        if brief.ties != Some(Ties::Keep) || needed.iter().all(|id| reads.contains(id)) {
            return Ok(None);
        }
        let needed_anyway = self.needed(brief, Ties::Prune, Fail::Soft)?;
        let is_skipped = |id: &usize| !reads.contains(id) && !needed_anyway.contains(id);
        Ok(needed.into_iter().find(is_skipped).map(Fault::CutOnTie))
    }

    pub fn reads_past_the_limit(&self) -> Vec<usize> {
        let reads = self.behaviour.reads.iter().flatten().copied();
        reads
            .filter(|id| self.problem.is_beyond_limit(NodeIndex::new(*id)))
            .collect()
    }

    pub fn reads_every_leaf(&self) -> bool {
        let reads = self.reads.as_deref().unwrap_or_default();
        self.problem
            .leaves()
            .all(|leaf| reads.contains(&leaf.index()))
    }

    /// Whether it came back to a leaf, as PVS does.
    pub fn searches_again(&self) -> bool {
        let reads = self.reads.as_deref().unwrap_or_default();
        (0..reads.len()).any(|nth| reads[..nth].contains(&reads[nth]))
    }
}
