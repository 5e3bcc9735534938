//! A student's answer, read as people write it.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::problem::{Problem, Run};
use crate::base::chars::folded;
use crate::base::error::{Error, ErrorKind, error};
use crate::base::number::Number;
use crate::game::Ids;
use crate::search::Bound;

pub(super) const NOTHING: [&str; 7] = ["none", "nothing", "-", "∅", "无", "没有", "不剪枝"];
/// What sentences put before a path.
const NOUNS: [&str; 5] = ["leaf", "node", "叶子", "节点", "结点"];
const JOINERS: [char; 7] = [' ', '\t', '/', '&', '和', '与', '及'];
const SIGNS: [char; 5] = ['=', '<', '>', '≤', '≥'];

/// A value, and what kind of bound it is if the student said so.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Claim {
    pub value: Number,
    pub bound: Option<Bound>,
}

impl Claim {
    fn read(text: &str) -> Result<Self, Error> {
        let plain = folded(text).replace("<=", "≤").replace(">=", "≥");
        let mut signs = [
            ('≤', Bound::Upper),
            ('≥', Bound::Lower),
            ('=', Bound::Exact),
        ]
        .into_iter();
        let signed =
            signs.find_map(|(sign, bound)| Some((plain.trim().strip_prefix(sign)?, Some(bound))));
        let (number, bound) = signed.unwrap_or((&plain, None));
        Ok(Self {
            value: number.parse()?,
            bound,
        })
    }

    pub fn agrees(&self, returned: &Option<(Number, Bound)>) -> bool {
        returned.as_ref().is_some_and(|(value, bound)| {
            *value == self.value && self.bound.is_none_or(|it| it == *bound)
        })
    }

    pub fn pretty(&self) -> String {
        let sign = self.bound.map_or("", |bound| {
            if bound == Bound::Exact {
                "="
            } else {
                bound.sign()
            }
        });
        format!("{sign}{}", self.value.pretty())
    }
}

/// What a student says of one problem. Spellings that mean the same are equal here.
pub struct Answer<'p> {
    pub(super) problem: &'p Problem,
    /// For each node, whether the answer names it or a node above it.
    pub(super) cut_off: Vec<bool>,
    /// For each node, whether every leaf below it is said to be pruned.
    pub(super) pruned: Vec<bool>,
    pub(super) values: BTreeMap<NodeIndex, Claim>,
    pub(super) best_move: Option<NodeIndex>,
    /// Whether it calls a node by its letter.
    lettered: bool,
}

impl<'p> Answer<'p> {
    /// An answer that prunes these nodes: by path, name or letter, such as `2.2,3.1`, or else
    /// `none`.
    ///
    /// # Errors
    /// If the text names no node, or one that the tree lacks or has twice.
    pub fn pruning(problem: &'p Problem, pruned: &str) -> Result<Self, Error> {
        let trace = &problem.trace;
        let mut answer = Self {
            problem,
            cut_off: vec![false; problem.right.len()],
            pruned: Vec::new(),
            values: BTreeMap::new(),
            best_move: None,
            lettered: false,
        };
        answer.read_cuts(&folded(pruned))?;
        // Parents come before their children, so one sweep carries a cut down and another gathers
        // it up.
        for node in trace.graph().node_indices() {
            answer.cut_off[node.index()] |= trace
                .parent(node)
                .is_some_and(|parent| answer.cut_off[parent.index()]);
        }
        answer.pruned.clone_from(&answer.cut_off);
        for node in trace
            .graph()
            .node_indices()
            .rev()
            .filter(|node| !problem.is_leaf(*node))
        {
            answer.pruned[node.index()] = trace
                .children(node)
                .all(|child| answer.pruned[child.index()]);
        }
        Ok(answer)
    }

    /// An answer from its parts, as the command and a class sheet give them.
    pub(crate) fn read(
        problem: &'p Problem,
        pruned: &str,
        [value, values, best_move]: [Option<&str>; 3],
    ) -> Result<Self, Error> {
        let mut answer = Self::pruning(problem, pruned)?;
        if let Some(value) = value {
            answer = answer.with_value(value)?;
        }
        if let Some(values) = values {
            answer = answer.with_values(values)?;
        }
        if let Some(best_move) = best_move {
            answer = answer.with_move(best_move)?;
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
    /// If that is not a child of the root, or the starting window hides the root's value.
    pub fn with_move(mut self, text: &str) -> Result<Self, Error> {
        let problem = self.problem;
        if problem.trace.solution().bound != Bound::Exact {
            return Err(error!("answer.window"));
        }
        let node = self.find_branch(folded(text).trim().trim_end_matches('.'))?;
        if problem.trace.parent(node) != Some(problem.trace.root()) {
            return Err(error!("answer.move", found = text));
        }
        Ok(Self {
            best_move: Some(node),
            ..self
        })
    }

    /// The labels for a reply: letters, if the answer uses them and the tree file has no labels of
    /// its own.
    pub(crate) fn ids(&self) -> Option<Ids> {
        (self.lettered && self.problem.trace.about().ids == Ids::None).then_some(Ids::Letters)
    }

    fn read_cuts(&mut self, text: &str) -> Result<(), Error> {
        let text = text.trim().trim_end_matches('.');
        if text.is_empty() {
            return Err(error!("answer.empty"));
        }
        let brackets = [('[', ']'), ('{', '}'), ('(', ')')];
        let inner = brackets
            .iter()
            .find_map(|(open, close)| text.strip_prefix(*open)?.strip_suffix(*close));
        if NOTHING.iter().any(|word| word.eq_ignore_ascii_case(text)) {
            return Ok(());
        }
        let mut items = items(inner.unwrap_or(text)).peekable();
        if items.peek().is_none() && inner.is_none() {
            return Err(error!("answer.empty"));
        }
        for item in items {
            // A name may have spaces and the like in it, so they separate only what is no name as a
            // whole.
            let nodes = match self.find_branch(item) {
                Err(error) if error.kind() == ErrorKind::UnknownNode => {
                    let words = item
                        .split(JOINERS)
                        .filter(|word| !word.is_empty() && *word != "and" && !NOUNS.contains(word));
                    let nodes: Vec<_> = words
                        .map(|word| self.find_branch(word))
                        .collect::<Result<_, _>>()?;
                    Some(nodes).filter(|nodes| !nodes.is_empty()).ok_or(error)?
                }
                found => vec![found?],
            };
            nodes
                .into_iter()
                .for_each(|node| self.cut_off[node.index()] = true);
        }
        Ok(())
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
            self.find(name.trim())?
        };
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

    /// A node, or the edge into it: `L`, `leaf 2.2`, `D-L` or `D→L`.
    fn find_branch(&mut self, word: &str) -> Result<NodeIndex, Error> {
        let problem = self.problem;
        let trace = &problem.trace;
        let found = self.find(word);
        if found.is_ok() {
            return found;
        }
        if let Some(Ok(node)) = NOUNS
            .iter()
            .find_map(|noun| word.strip_prefix(noun))
            .map(|rest| self.find(rest.trim()))
        {
            return Ok(node);
        }
        let Some((from, to)) = ["->", "→", "—", "-"]
            .into_iter()
            .find_map(|arrow| word.split_once(arrow))
        else {
            return found;
        };
        let to = to.trim();
        let Ok(from) = self.find(from.trim()) else {
            return found;
        };
        // A name may repeat elsewhere in the tree.
        let mut named = trace
            .children(from)
            .filter(|child| trace.name(*child).is_some_and(|name| folded(name) == to));
        match (named.next(), named.next(), self.find(to)) {
            (Some(child), None, _) => Ok(child),
            (.., Ok(to)) if trace.parent(to) == Some(from) => Ok(to),
            (.., Ok(_)) => Err(error!("answer.edge", found = word)),
            _ => found,
        }
    }

    fn find(&mut self, word: &str) -> Result<NodeIndex, Error> {
        let problem = self.problem;
        if word.trim_matches(['"', '\'', ' ']).is_empty() {
            return Err(error!(UnknownNode, "node.unknown", name = word));
        }
        let node = problem.finder.find(&problem.trace, word)?;
        self.lettered |= problem.trace.name(node).is_none()
            && word.chars().all(|c| c.is_ascii_alphabetic())
            && !word.eq_ignore_ascii_case("root");
        Ok(node)
    }

    /// Whether a search that ends as `run` does would give this answer.
    pub(super) fn matches(&self, run: &Run) -> bool {
        let problem = self.problem;
        problem
            .leaves()
            .all(|leaf| self.pruned[leaf.index()] == run[leaf.index()].is_none())
            && self
                .values
                .iter()
                .all(|(node, claim)| claim.agrees(&run[node.index()]))
    }
}

/// The items of a list. A separator between double quotes belongs to a name.
fn items(text: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let separates = move |c| {
        quoted ^= c == '"';
        !quoted && matches!(c, ',' | ';' | '\n' | '\r')
    };
    text.split(separates)
        .map(str::trim)
        .filter(|item| !item.is_empty())
}
