//! What a request is answered in: its shell, and the limits that come with that.

use crate::base::error::{Error, error};
use crate::figure::ScriptPlace;
use crate::job::{Collected, Job};
use crate::search::Watch;

/// The longest request, unless it holds a file that was dropped on the one-file app.
pub const MAX_BYTES: usize = 256_000;

const MAX_OUTPUT: usize = 50_000_000;

pub fn too_large() -> Error {
    error!(Limit, "serve.size", most = MAX_BYTES / 1000)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shell {
    #[cfg(feature = "serve")]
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
    /// Where a page inside the app gets its script.
    pub(super) fn script_place(&self) -> ScriptPlace {
        match self.shell == Shell::OneFile {
            true => ScriptPlace::Inline,
            false => ScriptPlace::Linked,
        }
    }

    /// Gathers output within a limit, and only while somebody waits for it.
    pub(super) fn results(&self) -> Collected {
        Collected::within(MAX_OUTPUT, &self.watch)
    }

    pub(super) fn run(&self, job: &Job) -> Result<Collected, Error> {
        let mut results = self.results();
        job.run(&mut results)?;
        Ok(results)
    }
}
