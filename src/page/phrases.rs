//! Phrases in a film. `templates/js/player/phrase.js` puts them into words.

use petgraph::graph::NodeIndex;
use smallvec::SmallVec;

use super::pool::{Id, Pool, record};
use crate::base::choice::Choice;
use crate::narrate::Phrase;
use crate::trace::Trace;

/// The node that something is said at. Other nodes are given by the way there from this one, so
/// that the same sentence at another node is the same entry.
#[derive(Clone, Copy)]
pub(super) struct Standpoint<'t> {
    pub trace: &'t Trace,
    pub node: NodeIndex,
}

impl<'t> Standpoint<'t> {
    pub fn root(trace: &'t Trace) -> Self {
        Self {
            trace,
            node: trace.root(),
        }
    }

    pub fn phrase(self, pool: &mut Pool, phrase: &Phrase) -> Id {
        match phrase {
            Phrase::Text(text) => pool.text(text),
            Phrase::Number(number) => pool.number(number),
            Phrase::Translated(texts) => record!(
                pool,
                each = pool.list(texts.iter(), |pool, text| pool.text(text))
            ),
            Phrase::Path(node) => record!(pool, route = self.route(pool, *node)),
            Phrase::Joined(joint, parts) => record!(
                pool,
                joint = pool.word(joint.name()),
                parts = self.phrases(pool, parts)
            ),
            Phrase::Message(key, arguments) => {
                let mut fields = SmallVec::<[_; 8]>::new();
                fields.push(("say", pool.key(key)));
                for (name, argument) in arguments {
                    fields.push((*name, self.phrase(pool, argument)));
                }
                pool.record(&fields)
            }
        }
    }

    pub fn phrases(self, pool: &mut Pool, phrases: &[Phrase]) -> Id {
        pool.list(phrases, |pool, phrase| self.phrase(pool, phrase))
    }

    /// The way to `target`: how many levels to go up, and then which child to take at each level
    /// down.
    pub fn route(self, pool: &mut Pool, target: NodeIndex) -> Id {
        let trace = self.trace;
        let mut from = self.node;
        let mut to = target;
        let mut up = 0;
        let mut down = SmallVec::<[usize; 16]>::new();
        // A node comes after its ancestors, so the later of the two is not where they meet.
        while from != to
            && let Some(parent) = trace.parent(from.max(to))
        {
            if from > to {
                up += 1;
                from = parent;
            } else {
                down.push(trace.place(to) as usize - 1);
                to = parent;
            }
        }
        let way = std::iter::once(up).chain(down.into_iter().rev());
        pool.list(way, Pool::integer)
    }
}
