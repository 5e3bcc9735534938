//! A script and a voice together: one recorded search, as text in one language.

use petgraph::graph::NodeIndex;

use super::cutoff::Reason;
use super::script::Script;
use super::voice::Voice;
use super::{steps, summary};
use crate::base::message::{Arguments, Language};
use crate::game::Ids;
use crate::trace::{Cutoff, Trace};

#[derive(Clone)]
pub(crate) struct Narrator<'t> {
    pub script: Script<'t>,
    pub voice: Voice<'t>,
}

impl<'t> Narrator<'t> {
    /// What is not given follows the tree file.
    pub fn new(
        trace: &'t Trace,
        language: Language,
        swap_names: Option<bool>,
        ids: Option<Ids>,
    ) -> Self {
        let about = trace.about();
        Self {
            script: Script::new(trace, ids.unwrap_or(about.ids)),
            voice: Voice::of_trace(trace, language, swap_names.unwrap_or(about.swap_names)),
        }
    }

    pub fn say(&self, key: &str, arguments: &Arguments<'_>) -> String {
        self.voice.say(key, arguments)
    }

    /// `node` inside a sentence.
    pub fn node(&self, node: NodeIndex) -> String {
        self.voice.tell(&self.script.names.node(node))
    }

    /// `node` at the start of a sentence.
    pub fn capital(&self, node: NodeIndex) -> String {
        self.voice.tell(&self.script.names.capital(node))
    }

    /// The label beside a typed tree's node in a figure.
    pub fn tag(&self, node: NodeIndex) -> Option<String> {
        self.script.names.tag(node).map(|tag| self.voice.tell(&tag))
    }

    /// What is said at step `number`, which counts from 1.
    pub fn sentence(&self, number: u32) -> String {
        self.voice.tell(&steps::sentence(&self.script, number))
    }

    pub fn why(&self, cutoff: &Cutoff) -> String {
        self.sentence(cutoff.step)
    }

    /// `α-cutoff: 4 ≤ 6`.
    pub fn reason(&self, reason: &Reason) -> String {
        self.voice.tell(&reason.in_full())
    }

    pub fn summary(&self) -> String {
        self.voice.tell(&summary::summary(&self.script))
    }

    /// How the passes closed in on the value, if there were several.
    pub fn convergence(&self) -> Option<String> {
        summary::convergence(self.script.trace).map(|phrase| self.voice.tell(&phrase))
    }
}
