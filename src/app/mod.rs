//! The web app's answers. A request carries all that its reply needs, and nothing here knows of
//! HTTP or of the browser.

mod archive;
mod choices;
mod context;
mod controls;
mod draw;
mod edit;
mod home;
mod in_browser;
mod lesson;
mod mark;
mod other_tree;
mod play;
mod reply;
mod request;
mod source_word;
mod worksheets;

#[cfg(feature = "serve")]
pub(crate) use context::{Context, Followed, MAX_BYTES, Shell, too_large};
pub use home::one_file;
#[cfg(feature = "serve")]
pub(crate) use home::served as home;
pub use in_browser::{answer as answer_in_browser, supply_font};
pub use reply::Reply;
#[cfg(feature = "serve")]
pub(crate) use reply::{Refusal, described};
#[cfg(feature = "serve")]
pub(crate) use request::{Request, Route};
