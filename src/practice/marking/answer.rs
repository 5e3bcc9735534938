//! A student's answer, read as people write it.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::claim::Claim;
use super::node_list::{NodeList, items};
use super::pruned_tree;
use crate::base::chars::folded;
use crate::base::error::{Error, error};
use crate::game::{Ids, Part};
use crate::practice::problem::{Problem, Run};

const SIGNS: [char; 5] = ['=', '<', '>', '≤', '≥'];

/// An answer's parts as they were typed. One that was left out is empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Written {
    pub pruned: String,
    pub read: String,
    pub value: String,
    pub values: String,
    pub best_move: String,
}

/// What a student says of one problem. Spellings that mean the same are equal here.
pub struct Answer<'p> {
    pub(crate) problem: &'p Problem,
    /// Whether it says what is pruned. If not, the next two fields copy the right search.
    pub(crate) tells_pruning: bool,
    /// For each node, whether the answer names it or a node above it.
    pub(crate) cut_off: Vec<bool>,
    /// For each node, whether every leaf below it is said to be pruned.
    pub(crate) pruned: Vec<bool>,
    pub(crate) values: BTreeMap<NodeIndex, Claim>,
    pub(crate) best_move: Option<NodeIndex>,
    mentions: NodeList<'p>,
}

impl<'p> Answer<'p> {
    /// An answer that prunes these nodes: by path, name or letter, such as `2.2,3.1`, or else
    /// `none`. It may also be the tree without them, such as `[4, [1], 6]`.
    ///
    /// # Errors
    /// If the text names no node, or one that the tree lacks or has twice.
    pub fn pruning(problem: &'p Problem, pruned: &str) -> Result<Self, Error> {
        let mut mentions = NodeList::new(problem);
        let mut named = vec![false; problem.right.len()];
        let nodes = match (mentions.list(pruned), pruned_tree::read(problem, pruned)) {
            (Ok(_), Some(Ok(_))) => return Err(error!("answer.list-or-tree", found = pruned)),
            (Err(_), Some(from_tree)) => from_tree?,
            (listed, _) => listed?,
        };
        // What lies below a depth limit is never visited, so it is no mistake to list it.
        for node in nodes {
            if !problem.is_beyond_limit(node) {
                named[node.index()] = true;
            }
        }
        Ok(Self::cutting(problem, named, mentions))
    }

    /// An answer that evaluates these leaves, and prunes all the others.
    ///
    /// # Errors
    /// As [`pruning`](Self::pruning), or if an inner node is listed with none of its leaves.
    pub fn reading(problem: &'p Problem, read: &str) -> Result<Self, Error> {
        let trace = &problem.trace;
        let mut mentions = NodeList::new(problem);
        let listed = mentions.list(read)?;
        let mut is_unread = vec![true; problem.right.len()];
        for leaf in listed.iter().filter(|node| problem.is_leaf(**node)) {
            for node in trace.ancestors(*leaf) {
                is_unread[node.index()] = false;
            }
        }
        for node in listed {
            if problem.is_beyond_limit(node) {
                return Err(error!("answer.beyond", found = trace.path(node)));
            }
            if is_unread[node.index()] {
                return Err(error!("answer.inner", found = trace.path(node)));
            }
        }
        Ok(Self::cutting(problem, is_unread, mentions))
    }

    /// An answer that says nothing yet, for a problem that does not ask what is pruned.
    pub fn blank(problem: &'p Problem) -> Self {
        let unvisited = problem.right.iter().map(Option::is_none).collect();
        Self {
            tells_pruning: false,
            ..Self::cutting(problem, unvisited, NodeList::new(problem))
        }
    }

    fn cutting(problem: &'p Problem, mut cut_off: Vec<bool>, mentions: NodeList<'p>) -> Self {
        let trace = &problem.trace;
        // Parents come before their children, so one sweep carries a cut down and another gathers
        // it up.
        for node in problem.nodes() {
            let parent = trace.parent(node);
            cut_off[node.index()] |= parent.is_some_and(|parent| cut_off[parent.index()]);
        }
        let mut pruned = cut_off.clone();
        for node in problem.nodes().rev().filter(|node| !problem.is_leaf(*node)) {
            pruned[node.index()] = trace.children(node).all(|child| pruned[child.index()]);
        }
        Self {
            problem,
            tells_pruning: true,
            cut_off,
            pruned,
            values: BTreeMap::new(),
            best_move: None,
            mentions,
        }
    }

    /// An answer from its parts, as the command and a class sheet give them.
    pub(crate) fn read(problem: &'p Problem, written: &Written) -> Result<Self, Error> {
        let given = |text: &'_ String| Some(text.clone()).filter(|text| !text.trim().is_empty());
        let mut answer = match (given(&written.pruned), given(&written.read)) {
            (Some(_), Some(_)) => return Err(error!("answer.both")),
            (Some(pruned), None) => Self::pruning(problem, &pruned)?,
            (None, Some(read)) => Self::reading(problem, &read)?,
            (None, None) if problem.asks_pruning() => return Err(error!("answer.empty")),
            (None, None) => Self::blank(problem),
        };
        if let Some(value) = given(&written.value) {
            answer = answer.with_value(&value)?;
        }
        if let Some(values) = given(&written.values) {
            answer = answer.with_values(&values)?;
        }
        if let Some(best_move) = given(&written.best_move) {
            answer = answer.with_move(&best_move)?;
        }
        if !answer.tells_pruning && answer.values.is_empty() && answer.best_move.is_none() {
            return Err(error!("answer.nothing"));
        }
        Ok(answer)
    }

    /// Adds the root's value, such as `6`.
    ///
    /// # Errors
    /// If that is not a number.
    pub fn with_value(mut self, text: &str) -> Result<Self, Error> {
        let root = self.problem.trace.root();
        let text = folded(text);
        // The root may be named, as in `A=11`.
        if text.trim().trim_start_matches(SIGNS).contains(SIGNS) {
            self.read_value(&text)?;
        } else {
            self.values.insert(root, Claim::read(&text)?);
        }
        if self.values.contains_key(&root) {
            Ok(self)
        } else {
            Err(error!("answer.root", found = text))
        }
    }

    /// Adds what other nodes return. `1=3` gives the number, and `1==3` or `2<=2` also says whether
    /// it is exact.
    ///
    /// # Errors
    /// If a node or a number cannot be read, or a node is given two values.
    pub fn with_values(mut self, text: &str) -> Result<Self, Error> {
        for item in items(&folded(text)) {
            if item
                .split_whitespace()
                .all(|word| word.trim_matches(SIGNS).contains(SIGNS))
            {
                item.split_whitespace()
                    .try_for_each(|word| self.read_value(word))?;
            } else {
                self.read_value(item)?;
            }
        }
        Ok(self)
    }

    /// Adds the move that the root should choose, by the node that it leads to.
    ///
    /// # Errors
    /// If that is not a child of the root, or the search can name no best move.
    pub fn with_move(mut self, text: &str) -> Result<Self, Error> {
        let problem = self.problem;
        problem.check_move()?;
        let node = self
            .mentions
            .branch(folded(text).trim().trim_end_matches('.'))?;
        if problem.trace.parent(node) != Some(problem.trace.root()) || problem.is_beyond_limit(node)
        {
            return Err(error!("answer.move", found = text));
        }
        self.best_move = Some(node);
        Ok(self)
    }

    /// The labels for a reply: letters, if the answer uses them and the tree file has no labels of
    /// its own.
    pub(crate) fn ids(&self) -> Option<Ids> {
        let is_unlabelled = self.problem.trace.about().ids == Ids::None;
        (self.mentions.lettered && is_unlabelled).then_some(Ids::Letters)
    }

    fn read_value(&mut self, item: &str) -> Result<(), Error> {
        let problem = self.problem;
        let start = item.rfind('"').unwrap_or(0);
        let sign = item[start..]
            .find(SIGNS)
            .ok_or_else(|| error!("answer.values", found = item))?;
        let (name, rest) = item.split_at(start + sign);
        let node = if name.is_empty() {
            problem.trace.root()
        } else {
            self.mentions.node(name.trim())?
        };
        if problem.is_beyond_limit(node) {
            return Err(error!("answer.beyond", found = name));
        }
        let claim = Claim::read(rest.strip_prefix('=').unwrap_or(rest))?;
        let known = self.values.entry(node).or_insert(claim.clone());
        known.bound = known.bound.or(claim.bound);
        if claim.value == known.value && claim.bound.is_none_or(|bound| known.bound == Some(bound))
        {
            Ok(())
        } else {
            Err(error!("answer.twice", found = item))
        }
    }

    /// Whether it gives `part`, rightly or not.
    pub(crate) fn gives(&self, part: Part) -> bool {
        match part {
            Part::Cuts | Part::Read => self.tells_pruning,
            Part::Value => self.values.contains_key(&self.problem.trace.root()),
            Part::Values => self.open_values().next().is_none(),
            Part::Move => self.best_move.is_some(),
        }
    }

    /// The inner nodes below the root that the search visits, and that this answer leaves blank.
    pub(crate) fn open_values(&self) -> impl Iterator<Item = NodeIndex> {
        let problem = self.problem;
        problem.nodes().skip(1).filter(move |node| {
            problem.is_visited(*node) && !problem.is_leaf(*node) && !self.values.contains_key(node)
        })
    }

    /// Whether it gives the value of `node`, and rightly.
    pub(crate) fn has_right_value(&self, node: NodeIndex) -> bool {
        let right = &self.problem.right[node.index()];
        let Some((claim, (_, bound))) = self.values.get(&node).zip(right.as_ref()) else {
            return false;
        };
        let is_rounded = || {
            let mut roundings = self.problem.roundings(node).into_iter();
            roundings.any(|rounded| claim.agrees(&Some((rounded, *bound))))
        };
        claim.agrees(right) || is_rounded()
    }

    /// Whether a search that ends as `run` does would give this answer.
    pub(crate) fn matches(&self, run: &Run) -> bool {
        let prunes_alike =
            |leaf: NodeIndex| self.pruned[leaf.index()] == run[leaf.index()].is_none();
        let mut claims = self.values.iter();
        self.problem.leaves().all(prunes_alike)
            && claims.all(|(node, claim)| claim.agrees(&run[node.index()]))
    }
}
