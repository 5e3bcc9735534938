//! Steps to sentences. `templates/js/sentences.js` says the same on the page, and a test holds the two equal.

mod cutoff;
mod finder;
mod names;
mod steps;
mod summary;

pub(crate) use finder::Finder;
use names::Names;
use petgraph::graph::NodeIndex;
pub use summary::Voice;

use crate::base::message::Language;
use crate::base::number::Number;
use crate::game::{Ids, Player, Turn};
use crate::search::{Algorithm, Bound, Window};
use crate::trace::{Action, NumberId, Trace};

/// Tells one recorded search in one language.
pub struct Narrator<'t> {
    pub(crate) trace: &'t Trace,
    pub(crate) voice: Voice<'t>,
    pub(crate) names: Names<'t>,
    /// The step at which to say, once, that α and β stay behind.
    first_return: Option<u32>,
}

impl<'t> Narrator<'t> {
    pub(crate) fn new(trace: &'t Trace, language: Language, swap_names: Option<bool>, ids: Option<Ids>) -> Self {
        let voice = Voice::new(trace.about(), language, swap_names.unwrap_or(trace.about().swap_names));
        let first_return = trace.all_steps().find(|step| step.action == Action::Return).map(|step| step.number);
        Self { trace, voice, names: Names::new(trace, ids.unwrap_or(trace.about().ids)), first_return }
    }

    pub(crate) fn say(&self, key: &str, arguments: &crate::base::message::Arguments<'_>) -> String {
        self.voice.say(key, arguments)
    }

    /// The player from whose side `node`'s numbers are shown: MAX, except in negamax.
    pub(crate) fn side(&self, node: NodeIndex) -> Player {
        if self.trace.conventions().algorithm != Algorithm::Negamax {
            return Player::Max;
        }
        let inherited = || self.trace.parent(node).map_or(Player::Max, |parent| self.side(parent).opponent());
        self.trace.turn(node).and_then(Turn::player).unwrap_or_else(inherited)
    }

    /// `number` as it is shown at `node`.
    pub(crate) fn seen(&self, node: NodeIndex, number: Number) -> Number {
        if self.side(node) == Player::Max { number } else { -number }
    }

    pub(crate) fn shown(&self, node: NodeIndex, id: NumberId) -> String {
        self.seen(node, self.trace.number(id)).pretty()
    }

    pub(crate) fn seen_window(&self, node: NodeIndex, window: Window<NumberId>) -> Window<Number> {
        if self.side(node) == Player::Max { self.trace.window(window) } else { -self.trace.window(window) }
    }

    pub(crate) fn seen_bound(&self, node: NodeIndex, bound: Bound) -> Bound {
        match (self.side(node), bound) {
            (Player::Min, Bound::Upper) => Bound::Lower,
            (Player::Min, Bound::Lower) => Bound::Upper,
            _ => bound,
        }
    }

    fn mover(&self, node: NodeIndex) -> Option<Player> {
        self.trace.turn(node).and_then(Turn::player)
    }
}
