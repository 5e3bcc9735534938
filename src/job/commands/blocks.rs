//! A lesson's fence as a job of its own, and what that job finds.

use std::path::Path;

use crate::base::chars::nearest;
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::setting::{SetTo, Setting};
use crate::compare::Rows;
use crate::game::Ids;
use crate::job::input::Input;
use crate::job::job::Job;
use crate::job::limits::{MAX_GAME_NODES, MAX_TREE_NODES};
use crate::job::recorded::Recorded;
use crate::job::results::Results;
use crate::job::words;
use crate::lesson::{Block, Content, Fence, Lesson};
use crate::option::{Case, Command, Definition, Family, OptionTable};
use crate::practice::AnyProblem;
use crate::source::{Source, example};

const COMMANDS: [Command; 4] = [
    Command::Draw,
    Command::Compare,
    Command::Vary,
    Command::Explain,
];

impl Job {
    /// The block of the fence at `index`, and the job that has made it.
    pub(crate) fn block(
        &self,
        lesson: &Lesson,
        index: usize,
        results: &mut impl Results,
    ) -> Result<(Block, Self), Error> {
        let fence = &lesson.fences[index];
        let at_fence = |error| lesson.at_fence(error, index);
        let own = self.job_of(fence).map_err(at_fence)?;
        let is_typed_here = matches!(own.input, Input::Text(_)) && !fence.body.trim().is_empty();
        let locate = |error: Error| match is_typed_here && error.place().is_some() {
            true => error.in_file(&lesson.name),
            false => at_fence(error),
        };
        let source = own.input.read(&own.search).map_err(locate)?;
        for warning in source.warnings() {
            let warning = locate(own.input.locate(warning.clone()));
            warning.all().for_each(|it| self.warn(it, results));
        }

        // Only trying tells whether a default suits a block: `ties` does not suit minimax, say.
        let mut defaults = self.defaults_for(&own, &source);
        loop {
            let mut job = own.clone();
            job.source = defaults.is_empty().then(|| source.clone());
            let found = job
                .set_all(&defaults)
                .and_then(|()| results.searching(|| job.find()));
            let error = match found {
                Ok(block) => return Ok((block, job)),
                Err(error) => error,
            };
            let is_named = |it: &Setting| error.options().any(|name| name == it.name);
            match defaults.iter().position(is_named) {
                Some(unsuited) => _ = defaults.remove(unsuited),
                None => return Err(locate(error)),
            }
        }
    }

    /// The job that `fence` asks for, with none of the lesson's defaults.
    fn job_of(&self, fence: &Fence) -> Result<Self, Error> {
        let typed = shell_words::split(&fence.command).map_err(|_| error!("lesson.quote"))?;
        let (name, typed) = typed
            .split_first()
            .ok_or_else(|| error!("lesson.command"))?;
        let command = Command::named(name).ok().filter(|it| COMMANDS.contains(it));
        let unknown =
            || error!("lesson.command").suggesting(nearest(name, COMMANDS.map(Choice::name)));
        let command = command.ok_or_else(unknown)?;
        let (word, options) = words::read_with_source(command, typed)?;

        // The tree stands on the same lines as in the lesson, so that its errors point there.
        let body = || Input::Text("\n".repeat(fence.line) + &fence.body);
        let input = match (word, fence.body.trim()) {
            (None, "") => return Err(error!("lesson.no-source")),
            (Some(word), "") => Input::named_in(self.lesson_folder(), &word)?,
            (None, line) if !line.contains('\n') => {
                match Input::named_in(self.lesson_folder(), line.as_ref())? {
                    Input::Text(_) => body(),
                    named => named,
                }
            }
            (None, _) => body(),
            (Some(word), _) => return Err(error!("lesson.two-sources", word = word.display())),
        };
        let mut job = Self::new(command, input);
        job.spelling = self.spelling;
        job.search.watch = self.search.watch.clone();
        job.style.language = self.language();
        job.style.theme = self.style.theme;
        job.style.script = self.style.script;
        for (name, value) in options {
            job.set(name, value)?;
        }
        if let Some(option) = job
            .in_force()
            .find(|it| it.refused_in.contains(&Case::Block))
        {
            return Err(error!(
                "lesson.option",
                option = Setting::named(option.name)
            ));
        }
        // Its options must suit the one kind of file that it would be, if it stood alone.
        if command != Command::Explain {
            job.set(
                "output",
                if job.task.quiz {
                    "block.html"
                } else {
                    "block.pdf"
                },
            )?;
        }
        if self.style.lower_limits {
            let is_game = matches!(&job.input, Input::Builtin(name) if example(name).is_none());
            job.lower_limits(if is_game {
                MAX_GAME_NODES
            } else {
                MAX_TREE_NODES
            });
        }
        job.check().map(|()| job)
    }

    /// The folder that a block's paths start from. A lesson that is not on the disk has none.
    fn lesson_folder(&self) -> Option<&Path> {
        match &self.input {
            Input::File(file) if file.is_on_disk() => file.path.parent(),
            _ => None,
        }
    }

    /// The lesson's options, but for those that the block or its tree's `@` lines give.
    fn defaults_for(&self, block: &Self, source: &Source) -> Vec<Setting> {
        let about = source.about();
        let in_lines = source.file_options().given(|_| true);
        let is_given = |name: &str| match name {
            "algorithm" if source.family() != Family::Minimax => true,
            "ids" if about.ids != Ids::None => true,
            "swap-names" if about.swap_names => true,
            // The rows of a comparison differ in these.
            "order" | "algorithm" if block.command == Command::Compare => true,
            "ties" | "all-best" if block.task.rows != Rows::Course => true,
            _ => block
                .given
                .iter()
                .chain(&in_lines)
                .any(|(it, _)| it.name == name),
        };
        let mut defaults = self.defaults();
        let is_duel = block.command == Command::Compare && source.family() == Family::MonteCarlo;
        let suits = |it: &Definition| is_duel || it.families.contains(&source.family());
        defaults.retain(|it| !is_given(it.name) && block.definition(it.name).is_some_and(suits));
        defaults
    }

    /// Those of the lesson's options that are meant for its blocks.
    pub(super) fn defaults(&self) -> Vec<Setting> {
        let is_for_blocks =
            |it: &Definition| it.name != "lang" && !it.refused_in.contains(&Case::Block);
        let given = self.given.iter().filter(|(it, _)| is_for_blocks(it));
        given.map(|(_, setting)| setting.clone()).collect()
    }

    fn set_all(&mut self, settings: &[Setting]) -> Result<(), Error> {
        for Setting { name, state } in settings {
            match state {
                SetTo::On => self.set(name, "yes"),
                SetTo::Off => self.set(name, "no"),
                SetTo::Value(value) => self.set(name, value),
            }?;
        }
        self.check()
    }

    /// Does the searching of a block's job.
    pub(crate) fn find(&self) -> Result<Block, Error> {
        let source = match &self.source {
            Some(source) => source.clone(),
            None => self.input.read(&self.search)?,
        };
        self.check_secrecy(&source)?;
        let task = &self.task;
        let content = match self.command {
            Command::Compare if source.family() == Family::MonteCarlo => {
                Content::Duel(self.duel(&source)?)
            }
            Command::Compare => {
                Content::Comparison(self.comparison(&source)?, task.exhibit.unwrap_or_default())
            }
            Command::Vary => Content::Variation(self.variation(&source)?),
            Command::Explain => match self.recorded(&source)? {
                Recorded::Minimax(trace) => Content::Explanation(trace, task.explain_format),
                Recorded::Other(record) => Content::OtherExplanation(record, task.explain_format),
            },
            _ if task.quiz => Content::Quiz {
                problem: AnyProblem::new(&source, task.asks)?,
                hand_in: task.hand_in,
            },
            _ => match self.recorded(&source)? {
                Recorded::Minimax(trace) => Content::Search(trace, task.slide_steps()),
                Recorded::Other(record) => Content::Walkthrough(record, task.slide_steps()),
            },
        };
        let style = self.style.clone();
        let block = Block { content, style };
        block.check().map(|()| block)
    }
}
