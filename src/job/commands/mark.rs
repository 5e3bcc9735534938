//! `mark`: one answer, or a class's.

use std::path::{Path, PathBuf};

use crate::base::error::{Error, error};
use crate::base::number::Number;
use crate::base::setting::Setting;
use crate::job::checks::file_of;
use crate::job::file::InputFile;
use crate::job::input::Input;
use crate::job::job::Job;
use crate::job::results::Results;
use crate::job::task::Task;
use crate::practice::{
    Answer, AnswerLine, AnswerSheet, AnyProblem, Chosen, Examiner, MarkedClass, Marking,
    ProblemSet, SelectionAnswer, SiteExport, Written, read_points,
};
use crate::search::Algorithm;

impl Job {
    /// Returns whether the answer is right. A class always counts as that.
    pub(super) fn mark(&self, results: &mut impl Results) -> Result<bool, Error> {
        self.task.check_marked_files()?;
        let points = read_points(self.task.points.as_deref().unwrap_or("1"))?;
        if let Some(sheet) = &self.task.answers {
            let problems = self.problem_set(results)?;
            self.mark_class(sheet, &problems, &points, results)?;
            return Ok(true);
        }
        let Some(line) = self.task.copied_line()? else {
            let folder = self.input.path().filter(|it| it.join("teacher").is_dir());
            if let Some(folder) = folder {
                return Err(error!("mark.folder", folder = folder.display()));
            }
            let problem = self.problem(&self.input, results)?;
            let written = self.task.written(&problem)?;
            return self.mark_one(&problem, &written, false, points, results);
        };
        let problems = self.problem_set(results)?;
        self.mark_one(
            problems.answered_by(&line)?,
            &line.written,
            true,
            points,
            results,
        )
    }

    /// What `is_from_a_page` is held to all that a hand-in page asks.
    fn mark_one(
        &self,
        problem: &AnyProblem,
        written: &Written,
        is_from_a_page: bool,
        points: Number,
        results: &mut impl Results,
    ) -> Result<bool, Error> {
        match problem {
            AnyProblem::Search(problem) => {
                let answer = Answer::read(problem, written)?;
                let mut marking = Marking::new(&answer);
                if is_from_a_page {
                    marking = marking.asked(problem.asked_to_hand_in());
                }
                self.tell_marking(&answer, marking, points, results)
            }
            AnyProblem::Selection(question) => {
                let examiner = Examiner::new(question, &self.style);
                let marking = examiner.mark(&SelectionAnswer::read(question, written)?, &points);
                let file = self.task.output.as_deref().and_then(file_of);
                results.write(file, |out| match self.task.json {
                    true => marking.write_json(&examiner, out),
                    false => marking.write_text(&examiner, out),
                })?;
                Ok(marking.is_right())
            }
        }
    }

    fn tell_marking(
        &self,
        answer: &Answer<'_>,
        mut marking: Marking<'_>,
        points: Number,
        results: &mut impl Results,
    ) -> Result<bool, Error> {
        marking.points = points;
        let mut style = self.style.clone();
        style.ids = style.ids.or(answer.ids());
        let file = self.task.output.as_deref().and_then(file_of);
        results.write(file, |out| match self.task.json {
            true => marking.write_json(&style, out),
            false => marking.write_text(&style, out),
        })?;
        Ok(marking.is_right())
    }

    fn mark_class(
        &self,
        sheet: &InputFile,
        problems: &ProblemSet,
        points: &Number,
        results: &mut impl Results,
    ) -> Result<(), Error> {
        let task = &self.task;
        let mut chosen = Chosen::all(&task.columns)?;
        let export = match &task.like {
            Some(file) => Some(file.read_with(|bytes| SiteExport::read(bytes, &mut chosen))?),
            None => None,
        };
        let sheet = sheet.read_with(|bytes| AnswerSheet::read(bytes, &chosen, problems))?;
        let mut marks = MarkedClass::new(&sheet, problems, export.as_ref(), &self.style, points);
        marks.spelling = self.spelling;
        if let Some(file) = &task.gradebook {
            results.write_table(file_of(file), marks.gradebook(&self.assignment_title()))?;
        }
        results.write_table(
            task.output.as_deref().and_then(file_of),
            marks.marked_sheet(),
        )?;
        for warning in marks.warnings() {
            results.warn(warning);
        }
        Ok(())
    }

    fn problem(&self, input: &Input, results: &mut impl Results) -> Result<AnyProblem, Error> {
        let source = self.read_from(input, results)?;
        let problem = AnyProblem::new(&source, self.task.asks)?;
        Algorithm::refuse_foreign(&self.task, source.family())?;
        Ok(problem)
    }

    /// The problems of the set, or else the one that the input is.
    fn problem_set(&self, results: &mut impl Results) -> Result<ProblemSet, Error> {
        let mut problems = ProblemSet::default();
        let inputs = self.problem_inputs()?;
        for input in &inputs {
            let name = input.short_name();
            problems.add(name.trim_end_matches(".tree"), self.problem(input, results));
        }
        if inputs.is_empty() {
            let problem = self.problem(&self.input, results)?;
            problems.add(&problem.number().unwrap_or(1).to_string(), Ok(problem));
        }
        Ok(problems)
    }

    /// The tree files of a set, in order.
    fn problem_inputs(&self) -> Result<Vec<Input>, Error> {
        let mut inputs = self.problems.clone();
        if let Some(folder) = self.input.path().filter(|path| path.is_dir()) {
            let files = tree_files(folder)?.into_iter();
            inputs.extend(files.map(|path| Input::File(InputFile::on_disk(path))));
        }
        inputs.sort_by_key(Input::short_name);
        Ok(inputs)
    }

    /// The files that the job reads, and so must not replace.
    pub fn files_read(&self) -> Vec<PathBuf> {
        let problems = self.problem_inputs().unwrap_or_default();
        let sources = problems.iter().chain([&self.input]).filter_map(Input::path);
        let sheets = self.task.answers.iter().chain(&self.task.like);
        let paths = sources.chain(sheets.map(|file| file.path.as_path()));
        paths.map(Into::into).collect()
    }

    /// What the gradebook calls the assignment: the name of its folder, its file or its built-in.
    fn assignment_title(&self) -> String {
        let path = self.input.path().and_then(|path| path.canonicalize().ok());
        let name = match (&self.input, &path) {
            (Input::Builtin(name), _) => Some(name.as_ref()),
            (_, Some(folder)) if folder.is_dir() => folder.file_name(),
            (_, file) => file.as_deref().and_then(Path::file_stem),
        };
        name.map_or("prunetree".into(), |name| name.display().to_string())
    }
}

impl Task {
    fn check_marked_files(&self) -> Result<(), Error> {
        const BINARY: [&str; 6] = ["xlsx", "xls", "ods", "et", "docx", "pdf"];
        let files = [&self.output, &self.gradebook].map(|it| it.as_deref().and_then(file_of));
        for path in files.into_iter().flatten() {
            let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
            if BINARY.iter().any(|binary| extension == *binary) {
                return Err(error!("mark.format", file = path.display()));
            }
        }
        let whole = |path: &Path| std::path::absolute(path).unwrap_or(path.into());
        let [sheet, gradebook] = files.map(|path| path.map(whole));
        if self.gradebook.is_some() && sheet == gradebook {
            return Err(error!("mark.same-file"));
        }
        Ok(())
    }

    /// The line that a hand-in page has copied, if that is what was given.
    fn copied_line(&self) -> Result<Option<AnswerLine>, Error> {
        let as_pruned = self.pruned.as_ref().filter(|text| AnswerLine::is_in(text));
        let Some(text) = as_pruned.or(self.line.as_ref()) else {
            return Ok(None);
        };
        let mut lines = AnswerLine::all_in(text);
        match lines.len() {
            0 => Err(error!("line.none", found = text)),
            1 => lines.pop().transpose(),
            _ => Err(error!("line.several")),
        }
    }

    /// The answer that the options give to `problem`.
    fn written(&self, problem: &AnyProblem) -> Result<Written, Error> {
        let given = |part: &Option<String>| part.clone().unwrap_or_default();
        let AnyProblem::Search(problem) = problem else {
            if self.selected.is_none() && self.counts.is_none() {
                return Err(error!("selection.missing"));
            }
            return Ok(Written {
                best_move: given(&self.selected),
                values: given(&self.counts),
                ..Written::default()
            });
        };
        let tells_pruning = self.pruned.is_some() || self.read.is_some();
        let others = [&self.value, &self.values, &self.best_move];
        if !tells_pruning && (problem.asks_pruning() || others.iter().all(|it| it.is_none())) {
            let option = if problem.asks_pruning() {
                "pruned"
            } else {
                "value"
            };
            return Err(error!("mark.missing", option = Setting::named(option)));
        }
        Ok(Written {
            pruned: given(&self.pruned),
            read: given(&self.read),
            value: given(&self.value),
            values: given(&self.values),
            best_move: given(&self.best_move),
        })
    }
}

/// The `.tree` files of the `teacher` folder that `exercise` made, or else of `folder` itself.
fn tree_files(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let within = |folder: &Path| {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
        files.retain(|path| path.extension().is_some_and(|it| it == "tree"));
        Some(files).filter(|files| !files.is_empty())
    };
    let found = within(&folder.join("teacher")).or_else(|| within(folder));
    found.ok_or_else(|| error!("class.folder", folder = folder.display()))
}
