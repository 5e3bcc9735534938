//! What several formats need in order to write a user's text and numbers safely.

pub(crate) mod json;
pub(crate) mod markup;
pub(crate) mod table;
pub(crate) mod tex;
