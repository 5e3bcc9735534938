//! What can be asked, and who answers it.

use super::context::Context;
use super::reply::{Refusal, Reply};
use super::{draw, edit, lesson, mark, play};
use crate::base::choice::choice;
use crate::base::error::{Error, error};
use crate::log::TRACER;

choice! {
    /// What a request is for.
    Route {
        /// The page that the editor shows.
        Page = "page",
        /// A file of a search, or a set of exercises.
        Download = "download",
        /// The tree's text, with the options as its `@` lines.
        Save = "save",
        /// A game against the computer.
        Play = "play",
        /// The picture on which a tree is edited.
        Edit = "edit",
        /// A part of a lesson, or its deck.
        Lesson = "lesson",
        /// A class's marks.
        Mark = "mark",
        /// The Python module that logs a student's own search.
        Tracer = "tracer",
    }
}

pub(crate) enum Request {
    Page(draw::Request),
    Download(draw::Request),
    Save(draw::Request),
    Play(play::Request),
    Edit(edit::Request),
    Lesson(lesson::Request),
    Mark(mark::Request),
    Tracer,
}

impl Request {
    pub fn read(route: Route, json: &[u8]) -> Result<Self, Error> {
        let read = match route {
            Route::Page => serde_json::from_slice(json).map(Self::Page),
            Route::Download => serde_json::from_slice(json).map(Self::Download),
            Route::Save => serde_json::from_slice(json).map(Self::Save),
            Route::Play => serde_json::from_slice(json).map(Self::Play),
            Route::Edit => serde_json::from_slice(json).map(Self::Edit),
            Route::Lesson => serde_json::from_slice(json).map(Self::Lesson),
            Route::Mark => serde_json::from_slice(json).map(Self::Mark),
            Route::Tracer => Ok(Self::Tracer),
        };
        read.map_err(|cause| error!("serve.request", cause = cause))
    }

    /// Whether it only redraws a typed tree or a board, so that it should not wait behind a long
    /// job.
    #[cfg(feature = "serve")]
    pub fn is_quick(&self) -> bool {
        match self {
            Self::Page(request) => request.is_typed(),
            Self::Play(request) => request.is_for_board(),
            Self::Edit(_) | Self::Save(_) | Self::Tracer => true,
            Self::Download(_) | Self::Lesson(_) | Self::Mark(_) => false,
        }
    }

    /// Whether its bulk is a file that was dropped on the app.
    pub(super) fn holds_a_file(&self) -> bool {
        match self {
            Self::Page(request) | Self::Download(request) | Self::Save(request) => {
                request.is_a_file()
            }
            Self::Mark(_) => true,
            Self::Play(_) | Self::Edit(_) | Self::Lesson(_) | Self::Tracer => false,
        }
    }

    pub fn answer(&self, context: &Context) -> Result<Reply, Refusal> {
        match self {
            Self::Page(request) => request.page(context),
            Self::Download(request) => request.download(context),
            Self::Save(request) => request.saved(),
            Self::Play(request) => request.answer(context).map(Reply::Json),
            Self::Edit(request) => request.answer(context),
            Self::Lesson(request) => request.answer(context),
            Self::Mark(request) => request.answer(context),
            Self::Tracer => Ok(Reply::File {
                name: "prunetrace.py".into(),
                bytes: TRACER.into(),
            }),
        }
    }
}
