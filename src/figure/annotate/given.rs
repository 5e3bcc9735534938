//! What a typed tree gives a figure to show before any search: values, estimates and unknowns.

use petgraph::graph::NodeIndex;

use crate::figure::figure::Figure;

/// What stands in a leaf whose value is kept back, or not known.
pub(crate) const HIDDEN: &str = "?";
/// An unknown leaf has room for a name of this many characters, such as `x`.
const SHORT_NAME: usize = 3;

impl Figure<'_> {
    /// What stands in `node` until the search has a value for it.
    pub fn given(&self, node: NodeIndex) -> Option<String> {
        let trace = self.trace;
        if trace.is_unknown(node) {
            return Some(self.variable(node).unwrap_or(HIDDEN).to_owned());
        }
        let value = self
            .narrator
            .script
            .written(node)?
            .pretty_in(self.trace.notation());
        if trace.ends_at_horizon(node) {
            Some(format!("≈{value}"))
        } else {
            Some(value).filter(|_| trace.children(node).len() == 0)
        }
    }

    /// The name of an unknown leaf, if that stands in its box.
    fn variable(&self, node: NodeIndex) -> Option<&str> {
        let is_fit = |name: &&str| {
            let is_word =
                name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric);
            is_word && name.chars().count() <= SHORT_NAME
        };
        let is_shown = self.trace.is_unknown(node) && !self.style.hide_unread;
        self.trace.name(node).filter(is_fit).filter(|_| is_shown)
    }

    /// The name beside `node`.
    pub fn tag(&self, node: NodeIndex) -> Option<String> {
        self.narrator
            .tag(node)
            .filter(|_| self.variable(node).is_none())
    }

    /// Whether the estimate of `node` is there to see from the start.
    pub(crate) fn shows_estimate(&self, node: NodeIndex) -> bool {
        self.trace.estimate(node).is_some() && !self.style.hide_unread
    }

    /// The estimate written beside an inner node. Inside its shape stands what the search finds.
    pub fn estimate(&self, node: NodeIndex) -> Option<String> {
        let is_beside = self.shows_estimate(node) && !self.trace.ends_at_horizon(node);
        let value = self.narrator.script.written(node).filter(|_| is_beside)?;
        Some(format!("≈{}", value.pretty_in(self.trace.notation())))
    }
}
