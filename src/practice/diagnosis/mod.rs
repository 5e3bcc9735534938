//! The search as a student with each misconception would do it.

mod flawed_search;
mod mistaken;

#[cfg(feature = "notebook")]
pub(super) use mistaken::forms_in_programs;
pub(crate) use mistaken::mistaken_searches;
