//! What a trace can show.
//!
//! Traces come from typed trees, from games and from other programs' logs. Only this file knows what
//! follows from that: figures and sentences ask it for the one thing that they need.

use super::logged::Logged;
use super::trace::Trace;

impl Trace {
    /// Whether it holds the nodes that the search never reached, with their values. A game's tree
    /// grows only as it is searched.
    pub(crate) fn has_whole_tree(&self) -> bool {
        self.tables.typed
    }

    /// Whether a node is known by the moves that lead to it (`b2 a1`), and not by a name of its own
    /// or its place among its siblings (`3.2`).
    pub(crate) fn has_move_names(&self) -> bool {
        !self.tables.typed
    }

    /// Whether each step is a line of pseudocode that we know. Then the trace also shows what a
    /// parent does with a result, and which results came from the table.
    pub(crate) fn has_pseudocode(&self) -> bool {
        self.logged.is_none()
    }

    /// Whether a step can be wrong or wasted.
    pub(crate) fn may_have_faults(&self) -> bool {
        self.logged.is_some()
    }

    /// Whether a fault has been found.
    pub(crate) fn has_faults(&self) -> bool {
        self.log()
            .is_some_and(|log| !log.judged.findings.is_empty())
    }

    /// Whether it knows the moves that a cutoff skipped. A log need not list them.
    pub(crate) fn has_skipped_moves(&self) -> bool {
        self.log().is_none_or(|log| log.lists_moves)
    }

    /// Whether the search has an α and a β to show.
    pub(crate) fn has_windows(&self) -> bool {
        let prunes = self.conventions().algorithm.prunes();
        self.log().map_or(prunes, |log| log.has_windows)
    }

    /// Whether the search can leave moves untried. Another program may do so with no window.
    pub(crate) fn may_cut(&self) -> bool {
        self.conventions().algorithm.prunes() || !self.cutoffs().is_empty()
    }

    /// Whether a node can be answered from the transposition table.
    pub(crate) fn may_hit_table(&self) -> bool {
        self.conventions().table && self.has_pseudocode()
    }

    /// The log and its findings, if this is another program's search.
    pub(crate) fn log(&self) -> Option<&Logged> {
        self.logged.as_deref()
    }
}
