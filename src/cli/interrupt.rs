//! Ctrl-C and other signals, and the progress line of a long search.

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

impl Work {
    fn remove_unfinished_files(&self) {
        for file in &self.unfinished_files {
            _ = std::fs::remove_file(file);
        }
    }
}

static WORK: Mutex<Work> = Mutex::new(Work {
    search: None,
    unfinished_files: Vec::new(),
    language: Language::English,
});

static HANDLER: Once = Once::new();

/// For use inside another program, whose signals are its own.
#[cfg(feature = "notebook")]
pub fn leave_signals_alone() {
    HANDLER.call_once(|| {});
}

/// A search is asked to stop, since it may have a finished depth to give. Anything else ends at
/// once.
fn work() -> MutexGuard<'static, Work> {
    HANDLER.call_once(|| {
        // Without a handler, Ctrl-C still ends the program, only less politely.
        _ = ctrlc::set_handler(|| {
            let mut work = work();
            if let Some(search) = work.search.take() {
                return search.stop();
            }
            work.remove_unfinished_files();
            super::stderr::complain(&error!(Stopped, "stopped"), work.language);
            std::process::exit(2);
        });
        #[cfg(unix)]
        tidy_up_when_killed();
    });
    WORK.lock().unwrap_or_else(PoisonError::into_inner)
}

/// SIGTERM and SIGHUP end the program as they would anyway, once its temporary files are gone.
#[cfg(unix)]
fn tidy_up_when_killed() {
    use signal_hook::consts::{SIGHUP, SIGTERM};
    // `nohup` has the program ignore SIGHUP, and a handler would undo that.
    let hang_up = (is_ignored(SIGHUP) == Some(false)).then_some(SIGHUP);
    let Ok(mut signals) = signal_hook::iterator::Signals::new(hang_up.into_iter().chain([SIGTERM]))
    else {
        return;
    };
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let work = work();
            work.remove_unfinished_files();
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Whether the program was started to ignore `signal`. Only Linux tells that to safe code.
#[cfg(unix)]
fn is_ignored(signal: i32) -> Option<bool> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|it| it.strip_prefix("SigIgn:"))?;
    let mask = u128::from_str_radix(mask.trim(), 16).ok()?;
    Some(mask >> (signal - 1) & 1 == 1)
}

/// Creates a temporary file that a signal will remove.
pub fn track(
    create: impl FnOnce() -> std::io::Result<NamedTempFile>,
) -> std::io::Result<NamedTempFile> {
    let mut work = work();
    create().inspect(|file| work.unfinished_files.push(file.path().into()))
}

/// Makes any signal wait until `finish` is done.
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
