//! A user's text, written so that it stays text.

pub(crate) mod markup;
pub(crate) mod tex;
