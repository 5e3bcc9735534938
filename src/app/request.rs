//! What can be asked, and who answers it.

use super::draw::{self, Followed};
use super::reply::{Refusal, Reply};
use super::{play, worksheets};
use crate::base::choice::choice;
use crate::base::error::{Error, error};
use crate::search::Watch;

choice! {
    /// What a request is for.
    Route {
        /// The page that the editor shows.
        Page = "page",
        /// A file of a search.
        Download = "download",
        /// A set of exercises.
        Worksheets = "worksheets",
        /// A game against the computer.
        Play = "play",
    }
}

pub(crate) enum Request {
    Page(draw::Request),
    Download(draw::Request),
    Worksheets(worksheets::Request),
    Play(play::Request),
}

impl Request {
    pub fn read(route: Route, json: &[u8]) -> Result<Self, Error> {
        let read = match route {
            Route::Page => serde_json::from_slice(json).map(Self::Page),
            Route::Download => serde_json::from_slice(json).map(Self::Download),
            Route::Worksheets => serde_json::from_slice(json).map(Self::Worksheets),
            Route::Play => serde_json::from_slice(json).map(Self::Play),
        };
        read.map_err(|cause| error!("serve.request", cause = cause))
    }

    /// Whether it only redraws a typed tree or a board, so that it should not wait behind a long
    /// job.
    pub fn is_quick(&self) -> bool {
        match self {
            Self::Page(request) => request.is_typed(),
            Self::Play(request) => request.is_for_board(),
            Self::Download(_) | Self::Worksheets(_) => false,
        }
    }

    /// `followed` is the file that the editor follows, if there is one. `watch` can stop the work.
    pub fn answer(&self, followed: Option<&Followed>, watch: &Watch) -> Result<Reply, Refusal> {
        match self {
            Self::Page(request) => request.page(followed, watch),
            Self::Download(request) => Ok(request.download(watch)?),
            Self::Worksheets(request) => Ok(request.download()?),
            Self::Play(request) => Ok(Reply::Json(request.answer(watch)?)),
        }
    }
}
