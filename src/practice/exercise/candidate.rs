//! A tree that is being tried out for an exercise, and what the real search makes of it.

use super::exercises::Requirement;
use crate::base::error::Error;
use crate::game::{Game, Player, Turn};
use crate::search::{self, Conventions, End, Event, Observer, Options, Ties};

/// The root is node 0.
#[derive(Default)]
pub(super) struct Candidate {
    pub nodes: Vec<CandidateNode>,
}

pub(super) struct CandidateNode {
    pub player: Player,
    /// In written order. A leaf has none, and a value instead.
    pub children: Vec<usize>,
    pub value: i32,
}

impl Candidate {
    pub fn is_leaf(&self, node: usize) -> bool {
        self.nodes[node].children.is_empty()
    }

    /// The subtree of `node` in the notation.
    pub fn written(&self, node: usize) -> String {
        if self.is_leaf(node) {
            return self.nodes[node].value.to_string();
        }
        let children: Vec<_> = self.nodes[node]
            .children
            .iter()
            .map(|child| self.written(*child))
            .collect();
        format!("[{}]", children.join(", "))
    }

    /// How many root moves are as good as the best.
    pub fn best_moves(&self, all_best: &Conventions) -> Result<usize, Error> {
        Ok(search::run(self, all_best, &Options::default(), ())?
            .best_moves
            .len())
    }

    pub fn survey(&self, rules: &Conventions) -> Result<CutoffCounter<'_>, Error> {
        let mut survey = CutoffCounter {
            candidate: self,
            ties: rules.ties,
            path: Vec::new(),
            next: 0,
            read: vec![false; self.nodes.len()],
            shown: Vec::new(),
            cutoffs: 0,
        };
        search::run(self, rules, &Options::default(), &mut survey)?;
        Ok(survey)
    }
}

/// A position is a node's index, and a move is the index of the child that it leads to.
impl Game for Candidate {
    type State = usize;
    type Move = usize;
    type Score = i32;

    fn start(&self) -> usize {
        0
    }

    fn turn(&self, &node: &usize) -> Turn {
        if self.is_leaf(node) {
            Turn::Terminal
        } else {
            self.nodes[node].player.into()
        }
    }

    fn moves(&self, &node: &usize, moves: &mut Vec<usize>) {
        moves.extend(&self.nodes[node].children);
    }

    fn result(&self, _: &usize, child: usize) -> usize {
        child
    }

    fn score(&self, &node: &usize) -> i32 {
        self.nodes[node].value
    }

    fn move_name(&self, _: usize) -> String {
        String::new()
    }
}

/// Follows a search, and notes which kinds of cutoff it makes.
pub(super) struct CutoffCounter<'a> {
    candidate: &'a Candidate,
    ties: Ties,
    /// The nodes that the search is in, each with its best value so far.
    path: Vec<(usize, Option<i32>)>,
    next: usize,
    pub read: Vec<bool>,
    pub shown: Vec<Requirement>,
    pub cutoffs: i64,
}

impl CutoffCounter<'_> {
    fn note_cutoff(&mut self, end: End) {
        let mut path = self.path.iter().rev();
        let Some(&(node, Some(value))) = path.next() else {
            return;
        };
        let CandidateNode {
            player, children, ..
        } = &self.candidate.nodes[node];
        let parents_best = path.next().and_then(|(_, best)| *best);
        let is_by_parent = parents_best.is_some_and(|best| self.ties.cuts(*player, &value, &best));
        let skips_subtree = children
            .iter()
            .any(|child| !self.read[*child] && !self.candidate.is_leaf(*child));
        let kinds = [
            (Requirement::Cutoff, true),
            (Requirement::AlphaCutoff, end == End::Alpha),
            (Requirement::BetaCutoff, end == End::Beta),
            (Requirement::DeepCutoff, !is_by_parent),
            (Requirement::Subtree, skips_subtree),
        ];
        self.shown.extend(
            kinds
                .into_iter()
                .filter(|(_, holds)| *holds)
                .map(|(kind, _)| kind),
        );
        self.cutoffs += 1;
    }
}

impl Observer<Candidate> for CutoffCounter<'_> {
    fn observe(&mut self, event: Event<'_, Candidate>) -> Result<(), Error> {
        match event {
            Event::Descend { action, .. } => self.next = action,
            Event::Enter { .. } => {
                self.read[self.next] = true;
                self.path.push((self.next, None));
            }
            Event::Update { best, .. } => {
                if let Some((_, known)) = self.path.last_mut() {
                    *known = Some(*best);
                }
            }
            Event::Cutoff { end, skipped: 1.. } => self.note_cutoff(end),
            Event::Exit { .. } => _ = self.path.pop(),
            _ => {}
        }
        Ok(())
    }
}
