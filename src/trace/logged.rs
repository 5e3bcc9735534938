//! What a trace keeps of the log that it was made from.

use std::sync::Arc;

use petgraph::graph::NodeIndex;

use crate::log::{Call, Finding, Judged, Level, Survey, Verdict};

#[derive(Debug)]
pub(crate) struct Logged {
    pub judged: Arc<Judged>,
    /// What has been found in the whole log.
    pub survey: Arc<Survey>,
    /// The node of each call, and the call of each node that has one.
    pub(super) nodes: Vec<NodeIndex>,
    pub(super) calls: Vec<u32>,
    /// The step of each finding. They come in order.
    pub(super) steps: Vec<u32>,
    pub first_wrong_step: Option<u32>,
    pub has_windows: bool,
    pub lists_moves: bool,
    pub has_even_odds: bool,
}

impl Logged {
    pub fn node(&self, call: u32) -> NodeIndex {
        self.nodes[call as usize]
    }

    /// The number of the call that visited `node`.
    pub fn index(&self, node: NodeIndex) -> u32 {
        self.calls[node.index()]
    }

    pub fn call(&self, node: NodeIndex) -> &Call {
        self.judged.log.call(self.index(node))
    }

    pub fn verdict(&self, node: NodeIndex) -> &Verdict {
        &self.judged.verdicts[self.calls[node.index()] as usize]
    }

    pub fn findings_at(&self, step: u32) -> &[Finding] {
        let start = self.steps.partition_point(|at| *at < step);
        let end = self.steps.partition_point(|at| *at <= step);
        &self.judged.findings[start..end]
    }

    /// The first finding that is wrong, or else the first waste.
    pub fn gravest(&self) -> Option<&Finding> {
        let findings = self.judged.findings.iter();
        let gravest = findings.min_by_key(|finding| finding.level());
        gravest.filter(|finding| finding.level() != Level::Doubt)
    }

    /// The nodes that the gravest finding names, its own first.
    pub fn gravest_nodes(&self) -> Vec<NodeIndex> {
        let calls = self
            .gravest()
            .into_iter()
            .flat_map(|it| [Some(it.call), it.other]);
        calls.flatten().map(|call| self.node(call)).collect()
    }

    /// The gravest fault that has shown at one of `steps`.
    pub fn level_at(&self, steps: impl IntoIterator<Item = u32>) -> Option<Level> {
        let findings = steps.into_iter().flat_map(|step| self.findings_at(step));
        let levels = findings.map(|finding| finding.level());
        levels.min().filter(|level| *level != Level::Doubt)
    }

    /// Whether nothing has gone wrong by `step`, so that the usual reasons hold there.
    pub fn is_sound_at(&self, step: u32) -> bool {
        self.first_wrong_step.is_none_or(|wrong| step < wrong)
    }
}
