//! What a request is answered in: its shell, and the limits that come with that.

use crate::base::error::{Error, error};
use crate::figure::Style;
use crate::search::Watch;

/// The longest request, unless it holds a file that was dropped on the one-file app.
pub const MAX_BYTES: usize = 256_000;

pub fn too_large() -> Error {
    error!(Limit, "serve.size", most = MAX_BYTES / 1000)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shell {
    Server,
    OneFile,
}

/// The file that the editor follows.
pub(crate) struct Followed {
    pub name: String,
    pub text: String,
}

pub(crate) struct Context {
    pub shell: Shell,
    pub followed: Option<Followed>,
    /// It can stop the work.
    pub watch: Watch,
}

impl Context {
    /// `style` for a page inside the app. The server allows no inline scripts, and the one file has
    /// no others.
    pub(super) fn framed(&self, mut style: Style) -> Style {
        style.linked_script = self.shell == Shell::Server;
        style
    }
}
