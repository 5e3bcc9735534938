//! Steps to sentences.
//!
//! What is said is worked out once, as a [`Phrase`] that belongs to no language. A [`Voice`] turns
//! a phrase into text, and a page carries the phrases themselves.

mod abridged;
mod code;
mod cutoff;
mod decision;
mod effect;
mod findings;
mod logged;
mod lookup;
mod names;
mod narrator;
mod passes;
mod phrase;
mod rules;
mod script;
mod steps;
mod summary;
mod terms;
mod verdict;
mod visit;
mod voice;

pub(crate) use abridged::abridgements;
pub(crate) use code::{Lit, listing, lit_lines};
pub(crate) use cutoff::Reason;
pub(crate) use decision::Decision;
pub(crate) use findings::gravest;
pub(crate) use lookup::Lookup;
pub(crate) use narrator::Narrator;
pub(crate) use phrase::{Joint, Phrase, phrase};
pub(crate) use rules::{Wording, outcome, rules, rules_of_log};
pub(crate) use script::Script;
pub(crate) use steps::{remark, sentence};
pub(crate) use summary::{by_depth, leaves_read, move_name, summary};
pub(crate) use terms::turn;
pub(crate) use verdict::{Told, Verdict};
pub(crate) use voice::Voice;
