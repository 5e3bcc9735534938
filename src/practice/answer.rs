//! A student's answer, read as people write it.

use std::collections::BTreeMap;

use petgraph::graph::NodeIndex;

use super::Problem;
use super::problem::Run;
use crate::base::chars::folded;
use crate::base::error::{Error, error};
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
        let mut signs = [('≤', Bound::Upper), ('≥', Bound::Lower), ('=', Bound::Exact)].into_iter();
        let signed = signs.find_map(|(sign, bound)| Some((plain.trim().strip_prefix(sign)?, Some(bound))));
        let (number, bound) = signed.unwrap_or((&plain, None));
        Ok(Self { value: number.parse()?, bound })
    }

    pub fn agrees(&self, returned: &Option<(Number, Bound)>) -> bool {
        returned
            .as_ref()
            .is_some_and(|(value, bound)| *value == self.value && self.bound.is_none_or(|it| it == *bound))
    }

    pub fn pretty(&self) -> String {
        let sign = self.bound.map_or("", |bound| if bound == Bound::Exact { "=" } else { bound.sign() });
        format!("{sign}{}", self.value.pretty())
    }
}

/// What a student says of one problem. Spellings that mean the same are equal here.
pub struct Answer {
    /// For each node, whether the answer names it or a node above it.
    pub(super) cut_off: Vec<bool>,
    /// For each node, whether every leaf below it is said to be pruned.
    pub(super) pruned: Vec<bool>,
    pub(super) values: BTreeMap<NodeIndex, Claim>,
    pub(super) best_move: Option<NodeIndex>,
    /// Whether it calls a node by its letter.
    lettered: bool,
}

impl Answer {
    /// Reads `pruned` (`2.2,3.1` or `none`), the root's `value`, and other nodes' `values` (`1=3,2≤2`).
    pub fn read(problem: &Problem, pruned: &str, value: Option<&str>, values: Option<&str>) -> Result<Self, Error> {
        let trace = &problem.trace;
        let mut answer = Self {
            cut_off: vec![false; problem.right.len()],
            pruned: Vec::new(),
            values: BTreeMap::new(),
            best_move: None,
            lettered: false,
        };
        answer.read_cuts(problem, &folded(pruned))?;
        // Parents come before their children, so one sweep carries a cut down and another gathers it up.
        for node in trace.graph().node_indices() {
            answer.cut_off[node.index()] |= trace.parent(node).is_some_and(|parent| answer.cut_off[parent.index()]);
        }
        answer.pruned.clone_from(&answer.cut_off);
        for node in trace.graph().node_indices().rev().filter(|node| !problem.is_leaf(*node)) {
            answer.pruned[node.index()] = trace.children(node).all(|child| answer.pruned[child.index()]);
        }
        match value.map(folded) {
            // The root may be named, as in `A=11`.
            Some(value) if value.trim().trim_start_matches(SIGNS).contains(SIGNS) => {
                answer.read_value(problem, &value)?;
                if !answer.values.contains_key(&trace.root()) {
                    return Err(error!("answer.root", found = value));
                }
            }
            Some(value) => _ = answer.values.insert(trace.root(), Claim::read(&value)?),
            None => {}
        }
        for item in items(&folded(values.unwrap_or_default())) {
            match item.split_whitespace().all(|word| word.trim_matches(SIGNS).contains(SIGNS)) {
                true => item.split_whitespace().try_for_each(|word| answer.read_value(problem, word))?,
                false => answer.read_value(problem, item)?,
            }
        }
        Ok(answer)
    }

    /// Adds the move that the root should choose, by the node that it leads to.
    pub fn with_move(mut self, problem: &Problem, text: Option<&str>) -> Result<Self, Error> {
        let Some(text) = text else { return Ok(self) };
        if problem.trace.solution().bound != Bound::Exact {
            return Err(error!("answer.window"));
        }
        let node = self.find_branch(problem, folded(text).trim().trim_end_matches('.'))?;
        if problem.trace.parent(node) != Some(problem.trace.root()) {
            return Err(error!("answer.move", found = text));
        }
        Ok(Self { best_move: Some(node), ..self })
    }

    /// The labels for a reply: letters, if the answer uses them and the tree file has no labels of its own.
    pub fn ids(&self, problem: &Problem) -> Option<Ids> {
        (self.lettered && problem.trace.about().ids == Ids::None).then_some(Ids::Letters)
    }

    fn read_cuts(&mut self, problem: &Problem, text: &str) -> Result<(), Error> {
        let text = text.trim().trim_end_matches('.');
        if text.is_empty() {
            return Err(error!("answer.empty"));
        }
        let brackets = [('[', ']'), ('{', '}'), ('(', ')')];
        let inner = brackets.iter().find_map(|(open, close)| text.strip_prefix(*open)?.strip_suffix(*close));
        if NOTHING.iter().any(|word| word.eq_ignore_ascii_case(text)) {
            return Ok(());
        }
        let mut items = items(inner.unwrap_or(text)).peekable();
        if items.peek().is_none() && inner.is_none() {
            return Err(error!("answer.empty"));
        }
        for item in items {
            // A name may have spaces and the like in it, so they separate only what is no name as a whole.
            let nodes = match self.find_branch(problem, item) {
                Err(error) if error.code() == "node.unknown" => {
                    let words = item
                        .split(JOINERS)
                        .filter(|word| !word.is_empty() && *word != "and" && !NOUNS.contains(word));
                    let nodes: Vec<_> =
                        words.map(|word| self.find_branch(problem, word)).collect::<Result<_, _>>()?;
                    Some(nodes).filter(|nodes| !nodes.is_empty()).ok_or(error)?
                }
                found => vec![found?],
            };
            nodes.into_iter().for_each(|node| self.cut_off[node.index()] = true);
        }
        Ok(())
    }

    fn read_value(&mut self, problem: &Problem, item: &str) -> Result<(), Error> {
        let start = item.rfind('"').unwrap_or(0);
        let sign = item[start..].find(SIGNS).ok_or_else(|| error!("answer.values", found = item))?;
        let (name, rest) = item.split_at(start + sign);
        let node = if name.is_empty() { problem.trace.root() } else { self.find(problem, name.trim())? };
        let claim = Claim::read(rest.strip_prefix('=').unwrap_or(rest))?;
        let known = self.values.entry(node).or_insert(claim.clone());
        known.bound = known.bound.or(claim.bound);
        if claim.value == known.value && claim.bound.is_none_or(|bound| known.bound == Some(bound)) {
            Ok(())
        } else {
            Err(error!("answer.twice", found = item))
        }
    }

    /// A node, or the edge into it: `L`, `leaf 2.2`, `D-L` or `D→L`.
    fn find_branch(&mut self, problem: &Problem, word: &str) -> Result<NodeIndex, Error> {
        let (trace, found) = (&problem.trace, self.find(problem, word));
        if found.is_ok() {
            return found;
        }
        if let Some(Ok(node)) =
            NOUNS.iter().find_map(|noun| word.strip_prefix(noun)).map(|rest| self.find(problem, rest.trim()))
        {
            return Ok(node);
        }
        let Some((from, to)) = ["->", "→", "—", "-"].into_iter().find_map(|arrow| word.split_once(arrow))
        else {
            return found;
        };
        let (Ok(from), to) = (self.find(problem, from.trim()), to.trim()) else { return found };
        // A name may repeat elsewhere in the tree.
        let mut named =
            trace.children(from).filter(|child| trace.name(*child).is_some_and(|name| folded(name) == to));
        match (named.next(), named.next(), self.find(problem, to)) {
            (Some(child), None, _) => Ok(child),
            (.., Ok(to)) if trace.parent(to) == Some(from) => Ok(to),
            (.., Ok(_)) => Err(error!("answer.edge", found = word)),
            _ => found,
        }
    }

    fn find(&mut self, problem: &Problem, word: &str) -> Result<NodeIndex, Error> {
        if word.trim_matches(['"', '\'', ' ']).is_empty() {
            return Err(error!("node.unknown", name = word));
        }
        let node = problem.finder.find(&problem.trace, word)?;
        self.lettered |= problem.trace.name(node).is_none()
            && word.chars().all(|c| c.is_ascii_alphabetic())
            && !word.eq_ignore_ascii_case("root");
        Ok(node)
    }

    /// Whether a search that ends as `run` does would give this answer.
    pub(super) fn matches(&self, problem: &Problem, run: &Run) -> bool {
        problem.leaves().all(|leaf| self.pruned[leaf.index()] == run[leaf.index()].is_none())
            && self.values.iter().all(|(node, claim)| claim.agrees(&run[node.index()]))
    }
}

/// The items of a list. A separator between double quotes belongs to a name.
fn items(text: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let separates = move |c| {
        quoted ^= c == '"';
        !quoted && matches!(c, ',' | ';' | '\n' | '\r')
    };
    text.split(separates).map(str::trim).filter(|item| !item.is_empty())
}
