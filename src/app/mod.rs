//! The web app's answers. A request carries all that its reply needs, and nothing here knows of
//! HTTP.

mod draw;
mod home;
mod output;
mod play;
mod reply;
mod request;
mod words;
mod worksheets;

pub(crate) use draw::Followed;
pub(crate) use home::page as home;
pub(crate) use reply::{Refusal, Reply, described};
pub(crate) use request::{Request, Route};
