//! Ctrl-C, and the progress line of a long search.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use indicatif::ProgressBar;
use tempfile::NamedTempFile;

use crate::base::chars::grouped;
use crate::base::error::error;
use crate::base::message::{Language, say};
use crate::search::Watch;

/// What Ctrl-C would interrupt.
struct Work {
    search: Option<Watch>,
    unfinished_files: Vec<PathBuf>,
    language: Language,
}

static WORK: Mutex<Work> = Mutex::new(Work {
    search: None,
    unfinished_files: Vec::new(),
    language: Language::English,
});

/// A search is asked to stop, since it may have a finished depth to give. Anything else ends at
/// once.
fn work() -> MutexGuard<'static, Work> {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // Without a handler, Ctrl-C still ends the program, only less politely.
        _ = ctrlc::set_handler(|| {
            let mut work = work();
            if let Some(search) = work.search.take() {
                return search.stop();
            }
            work.unfinished_files
                .iter()
                .for_each(|file| _ = std::fs::remove_file(file));
            super::stderr::complain(&error!(Stopped, "stopped"), work.language);
            std::process::exit(2);
        });
    });
    WORK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Creates a temporary file that Ctrl-C will remove.
pub fn track(
    create: impl FnOnce() -> std::io::Result<NamedTempFile>,
) -> std::io::Result<NamedTempFile> {
    let mut work = work();
    create().inspect(|file| work.unfinished_files.push(file.path().into()))
}

/// Makes Ctrl-C wait until `finish` is done.
pub fn undisturbed<T>(finish: impl FnOnce() -> T) -> T {
    let _work = work();
    finish()
}

/// Runs `search` so that Ctrl-C stops it, and shows its progress on a terminal once it has taken a
/// second.
pub fn searching<T>(watch: &Watch, language: Language, search: impl FnOnce() -> T) -> T {
    {
        let mut work = work();
        work.search = Some(watch.clone());
        work.language = language;
    }
    let result = std::thread::scope(|scope| {
        let (_running, ended) = channel::<()>();
        if std::io::stderr().is_terminal() {
            scope.spawn(move || {
                let mut wait = Duration::from_secs(1);
                let line = ProgressBar::new_spinner();
                while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    line.set_message(say!(language, "progress", visits = grouped(watch.visits())));
                    line.tick();
                    wait = Duration::from_millis(120);
                }
                line.finish_and_clear();
            });
        }
        search()
    });
    work().search = None;
    result
}
