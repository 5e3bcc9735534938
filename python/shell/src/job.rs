//! A `Job`, for Python to hold and run.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use prunetree::Watch;
use prunetree::front_end::{self, Collected, Command, Input, InputFile};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::game::PythonGame;
use crate::node::Node;
use crate::{Error, keywords, values};

const BETWEEN_LOOKS_FOR_CTRL_C: Duration = Duration::from_millis(50);
const STACK_BYTES: usize = 16 << 20;

type Files = Vec<(PathBuf, Vec<u8>)>;
type Outcome<T> = Result<T, prunetree::Error>;

#[pyclass(frozen, module = "prunetree._core")]
pub struct Job {
    job: front_end::Job,
    /// The input, if it is one of Python's games.
    game: Option<PythonGame>,
}

#[pymethods]
impl Job {
    /// `source` is the `Rules` of a game, or anything that has a tree. With a `name`, it is the text
    /// of a file.
    #[new]
    #[pyo3(signature = (command, source, options, *, switches = Vec::new(), name = None))]
    fn new(
        command: &str,
        source: &Bound<'_, PyAny>,
        options: &Bound<'_, PyDict>,
        switches: Vec<String>,
        name: Option<&str>,
    ) -> PyResult<Self> {
        let command = keywords::command(command)?;
        let mut made = Self {
            job: front_end::Job::new(command, Input::None),
            game: None,
        };
        made.job.spelling = keywords::spelling;
        let switches = switches.into_iter().map(|name| (name, OsString::new()));
        let options = Vec::from_iter(switches.chain(keywords::typed(command, options)?));
        // The language comes first, so that an error in the rest is told in it.
        let language = options.iter().find(|(name, _)| name == "lang").cloned();
        let of_environment = || Some(("lang".into(), std::env::var_os("PRUNETREE_LANG")?));
        let language = language
            .or_else(of_environment)
            .filter(|(_, it)| !it.is_empty());
        made = made.with(command, language.as_slice())?;
        made.job.input = made.input(source, name)?;
        let made = made.with(command, &options)?;
        made.raised(made.job.check_options())?;
        Ok(made)
    }

    /// The job of `command` on the same search, with more `options`.
    fn followed_by(&self, command: &str, options: &Bound<'_, PyDict>) -> PyResult<Self> {
        let command = keywords::command(command)?;
        self.with(command, &keywords::typed(command, options)?)
    }

    /// The same job, with its searching done.
    fn searched(&self, py: Python<'_>) -> PyResult<Self> {
        let (job, _) = self.work(py, |job, results| {
            job.search_now(results).map(|()| job.clone())
        })?;
        let game = self.game.clone();
        Ok(Self { job, game })
    }

    /// What the command would print, and the files that it would write.
    #[pyo3(signature = (options, *, switches = Vec::new(), outputs = Vec::new()))]
    fn run(
        &self,
        options: &Bound<'_, PyDict>,
        switches: Vec<String>,
        outputs: Vec<PathBuf>,
    ) -> PyResult<(Vec<u8>, Files)> {
        let mut typed = keywords::typed(self.job.command, options)?;
        typed.extend(switches.into_iter().map(|name| (name, OsString::new())));
        typed.extend(outputs.into_iter().map(|it| ("output".into(), it.into())));
        let writer = Self {
            job: self.raised(self.job.writing(&typed))?,
            game: self.game.clone(),
        };
        let (_, results) = writer.work(options.py(), |job, results| job.run(results))?;
        Ok((results.text, results.files))
    }

    /// Writes all of `files`, or none.
    fn save(&self, files: Files) -> PyResult<()> {
        self.raised(front_end::save(&files, &self.job.files_read()))
    }

    /// The fields of `solve --json`.
    fn answer(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        Ok(self.work(py, |job, results| job.answer(results))?.1.text)
    }

    /// What a notebook shows: HTML and a PNG.
    fn cell(&self, py: Python<'_>, is_live: bool) -> PyResult<(String, Option<Vec<u8>>)> {
        let (cell, _) = self.work(py, |job, results| job.cell(is_live, results))?;
        Ok((cell.html, cell.png))
    }

    /// The root of the record, once it is searched.
    fn root(&self) -> Option<Node> {
        self.job.trace().cloned().map(Node::root_of)
    }

    /// The game's own object for the root's move `name`. Only Python's games have any but the name.
    fn action(&self, py: Python<'_>, name: &str) -> Py<PyAny> {
        let own = self
            .game
            .as_ref()
            .and_then(|game| game.first_action(py, name));
        own.unwrap_or_else(|| PyString::new(py, name).into_any().unbind())
    }
}

impl Job {
    fn input(&mut self, source: &Bound<'_, PyAny>, name: Option<&str>) -> PyResult<Input> {
        let py = source.py();
        let rules = py.import("prunetree._rules")?.getattr("Rules")?;
        if let Some(name) = name {
            let text = source.extract::<String>()?;
            Ok(Input::File(InputFile::given(name, text.as_bytes())))
        } else if source.is_instance(&rules)? {
            let game = self.game.insert(PythonGame::new(source)?);
            Ok(Input::game(game.clone()))
        } else if source.hasattr("__fspath__")? {
            Ok(Input::File(InputFile::on_disk(
                source.extract::<PathBuf>()?,
            )))
        } else if !source.is_instance_of::<PyString>() {
            Ok(Input::Text(values::notation(source)?))
        } else if self.job.command == Command::Lesson {
            Ok(Input::lesson(&source.extract::<OsString>()?))
        } else {
            self.raised(Input::named(&source.extract::<OsString>()?))
        }
    }

    fn with(&self, command: Command, options: &[(String, OsString)]) -> PyResult<Self> {
        Ok(Self {
            job: self.raised(self.job.followed_by(command, options))?,
            game: self.game.clone(),
        })
    }

    /// Does `task` on a copy of the job, and passes its warnings on to Python.
    fn work<T: Send>(
        &self,
        py: Python<'_>,
        task: impl FnOnce(&mut front_end::Job, &mut Collected) -> Outcome<T> + Send,
    ) -> PyResult<(T, Collected)> {
        let watch = Watch::default();
        let mut results = Collected::within(usize::MAX, &watch);
        let mut job = self.job.clone();
        job.search.watch = watch.clone();
        let task = || task(&mut job, &mut results);
        let outcome = match &self.game {
            // Its methods must run on the thread that called us, where Ctrl-C reaches them too.
            Some(game) => game.watching(task)?,
            None => beside_python(py, &watch, task)?,
        };
        let warn = py.import("prunetree._errors")?.getattr("warn")?;
        for warning in &results.warnings {
            warn.call1((warning,))?;
        }
        Ok((self.raised(outcome)?, results))
    }

    /// Turns an error into a `prunetree.Error`.
    fn raised<T>(&self, outcome: Outcome<T>) -> PyResult<T> {
        outcome.map_err(|error| {
            let keyword = error.option().map(keywords::keyword);
            let place = error.place().map(|it| (it.line, it.column));
            Error::new_err((self.job.report(&error), error.code(), keyword, place))
        })
    }
}

/// Does `task` on another thread. This one lets Python run, and stops `watch` on Ctrl-C.
fn beside_python<T: Send>(
    py: Python<'_>,
    watch: &Watch,
    task: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        std::thread::scope(|scope| {
            let (running, ended) = channel::<()>();
            let worker = std::thread::Builder::new().stack_size(STACK_BYTES);
            let worker = worker.spawn_scoped(scope, move || {
                let _running = running;
                task()
            })?;
            while ended.recv_timeout(BETWEEN_LOOKS_FOR_CTRL_C) == Err(RecvTimeoutError::Timeout) {
                Python::attach(|py| py.check_signals()).inspect_err(|_| watch.stop())?;
            }
            Ok(worker
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}
