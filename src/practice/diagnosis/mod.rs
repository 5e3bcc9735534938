//! The search as a student with each misconception would do it.

mod flawed_search;
mod mistaken;

pub(crate) use mistaken::mistaken_searches;
