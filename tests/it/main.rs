//! The integration tests, as one program so that it is linked once.

mod command;
mod compare;
mod formats;
mod games;
mod manual;
mod model;
mod notation;
mod play;
mod published;
mod search;
mod slides;
mod support;
mod sweep;
mod trace;
