//! The nodes that an answer's words stand for.

use petgraph::graph::NodeIndex;

use crate::base::chars::folded;
use crate::base::error::{Error, ErrorKind, error};
use crate::practice::problem::Problem;

pub(crate) const NOTHING: [&str; 7] = ["none", "nothing", "-", "∅", "无", "没有", "不剪枝"];
/// What a form may hold where there is no answer.
pub(crate) const NOT_APPLICABLE: &str = "N/A";
/// What sentences put before a path.
const NOUNS: [&str; 5] = ["leaf", "node", "叶子", "节点", "结点"];
const JOINERS: [char; 7] = [' ', '\t', '/', '&', '和', '与', '及'];
const ARROWS: [&str; 4] = ["->", "→", "—", "-"];
const RANGE_SIGNS: [&str; 6] = ["-", "—", "~", "至", "到", " to "];

pub(crate) struct NodeList<'p> {
    problem: &'p Problem,
    /// Whether a node has been called by its letter.
    pub lettered: bool,
}

impl<'p> NodeList<'p> {
    pub fn new(problem: &'p Problem) -> Self {
        Self {
            problem,
            lettered: false,
        }
    }

    /// Nodes, edges and ranges, or a word for none at all.
    pub fn list(&mut self, text: &str) -> Result<Vec<NodeIndex>, Error> {
        let text = folded(text);
        let text = text.trim().trim_end_matches('.');
        if NOTHING.iter().any(|word| word.eq_ignore_ascii_case(text)) {
            return Ok(Vec::new());
        }
        if text.eq_ignore_ascii_case(NOT_APPLICABLE) && self.node(text).is_err() {
            return Err(error!("answer.blank", found = text));
        }
        let brackets = [('[', ']'), ('{', '}'), ('(', ')')];
        let inner = brackets
            .iter()
            .find_map(|(open, close)| text.strip_prefix(*open)?.strip_suffix(*close));
        let mut nodes = Vec::new();
        for item in items(inner.unwrap_or(text)) {
            nodes.extend(self.item(item)?);
            // A range can stand for far more nodes than it has letters.
            if nodes.len() > 2 * self.problem.trace.graph().node_count() {
                nodes.sort();
                nodes.dedup();
            }
        }
        if nodes.is_empty() && inner.is_none() {
            return Err(error!("answer.empty"));
        }
        Ok(nodes)
    }

    /// A name may have spaces and the like in it, so they separate only what is no name as a whole.
    fn item(&mut self, item: &str) -> Result<Vec<NodeIndex>, Error> {
        let error = match self.branches(item) {
            Err(error) if error.kind() == ErrorKind::UnknownNode => error,
            found => return found,
        };
        let is_filler = |word: &&str| word.is_empty() || *word == "and" || NOUNS.contains(word);
        let mut nodes = Vec::new();
        for word in item.split(JOINERS).filter(|word| !is_filler(word)) {
            nodes.extend(self.branches(word)?);
        }
        Some(nodes).filter(|nodes| !nodes.is_empty()).ok_or(error)
    }

    fn branches(&mut self, word: &str) -> Result<Vec<NodeIndex>, Error> {
        match self.branch(word) {
            Ok(node) => Ok(vec![node]),
            Err(error) => self.range(word).ok_or(error),
        }
    }

    /// `AL-AN`: the nodes of one level, from the first to the last.
    fn range(&mut self, word: &str) -> Option<Vec<NodeIndex>> {
        let trace = &self.problem.trace;
        let (first, last) = RANGE_SIGNS.iter().find_map(|sign| word.split_once(sign))?;
        // `2-3` may as well be the path 2.3.
        if trace.find(&format!("{first}.{last}")).is_some()
            && !first.contains('.')
            && word.contains('-')
        {
            return None;
        }
        let first = self.node(first.trim()).ok()?;
        let last = self.node(last.trim()).ok()?;
        let is_level = trace.ancestors(first).count() == trace.ancestors(last).count();
        let between = (first.index()..=last.index()).map(NodeIndex::new);
        (is_level && first < last).then(|| between.collect())
    }

    /// A node, or the edge into it: `L`, `leaf 2.2`, `D-L` or `D→L`.
    pub fn branch(&mut self, word: &str) -> Result<NodeIndex, Error> {
        let trace = &self.problem.trace;
        let found = self.node(word);
        if found.is_ok() {
            return found;
        }
        // A spreadsheet may write the move 1 as 1.0.
        let bare = NOUNS.iter().find_map(|noun| word.strip_prefix(noun));
        let bare = bare.or(word.strip_suffix(".0"));
        if let Some(Ok(node)) = bare.map(|bare| self.node(bare.trim())) {
            return Ok(node);
        }
        let Some((from, to)) = ARROWS.iter().find_map(|arrow| word.split_once(arrow)) else {
            return found;
        };
        let to = to.trim();
        let Ok(from) = self.node(from.trim()) else {
            return found;
        };
        // A name may repeat elsewhere in the tree.
        let mut named = trace
            .children(from)
            .filter(|child| trace.name(*child).is_some_and(|name| folded(name) == to));
        match (named.next(), named.next(), self.node(to)) {
            (Some(child), None, _) => Ok(child),
            (.., Ok(to)) if trace.parent(to) == Some(from) => Ok(to),
            (.., Ok(_)) => Err(error!("answer.edge", found = word)),
            _ => found,
        }
    }

    pub fn node(&mut self, word: &str) -> Result<NodeIndex, Error> {
        let problem = self.problem;
        if word.trim_matches(['"', '\'', ' ']).is_empty() {
            return Err(error!(UnknownNode, "node.unknown", name = word));
        }
        let node = problem.lookup.find(&problem.trace, word)?;
        self.lettered |= problem.trace.name(node).is_none()
            && word.chars().all(|c| c.is_ascii_alphabetic())
            && !word.eq_ignore_ascii_case("root");
        Ok(node)
    }
}

/// The items of a list. A separator between double quotes belongs to a name.
pub(crate) fn items(text: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let separates = move |c| {
        quoted ^= c == '"';
        !quoted && matches!(c, ',' | ';' | '\n' | '\r')
    };
    text.split(separates)
        .map(str::trim)
        .filter(|item| !item.is_empty())
}
