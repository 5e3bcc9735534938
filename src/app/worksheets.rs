//! What `prunetree exercise` does: the whole set, as one archive.

use serde_json::{Value, json};

use super::archive::zipped;
use super::choices::{self, Choices, Pairs};
use super::context::Context;
use super::controls::{as_control, as_sheet_field};
use super::reply::{Refusal, Reply, translated};
use crate::base::error::{Error, error};
use crate::base::message::{Language, say};
use crate::base::setting::{SetTo, Setting};
use crate::figure::Style;
use crate::game::{Ids, Player};
use crate::job::Job;
use crate::option::{Case, Command, Definition, Group, OptionTable};
use crate::search::Algorithm;
use crate::source::Source;

/// A set cannot be stopped half made, so it is kept to what takes a few seconds.
const MAX_LEAVES: u64 = 1500;
const MAX_PROBLEMS: u32 = 50;

/// A set that has as many of the conventions on the screen as it can.
pub(super) struct Worksheets {
    /// It is an error if a field cannot be read.
    job: Result<Job, Error>,
    followed: Vec<Setting>,
    unused: Vec<Setting>,
}

impl Worksheets {
    /// `source` has the conventions of the `@` lines, if the text could be read.
    pub fn new(fields: &Pairs, choices: &Choices, source: Option<&Source>) -> Result<Self, Error> {
        let screen = choices.job(Command::Draw)?;
        let mut in_force = source.map(conventions_of).unwrap_or_default();
        for given in &screen.given {
            in_force.retain(|(option, _)| option.name != given.0.name);
            in_force.push(given.clone());
        }
        in_force.retain(|(option, setting)| !is_beside_the_point(option, setting));
        let (followed, unused): (Vec<_>, Vec<_>) = in_force.into_iter().partition(can_follow);
        let [followed, unused] =
            [followed, unused].map(|it| Vec::from_iter(it.into_iter().map(|(_, it)| it)));
        let mut options = fields.clone();
        options.extend(followed.iter().map(|it| choices::pair(it.name, it.text())));
        if screen.language() != Language::default() {
            options.push(choices::pair("lang", screen.language()));
        }
        let job = choices::job(Command::Exercise, &options);
        Ok(Self {
            job,
            followed,
            unused,
        })
    }

    /// The command that makes the set, and a note of which conventions it follows.
    pub fn json(&self) -> Value {
        let job = self.job.as_ref().ok();
        let command = job.map(|job| job.command_line(None, Some("worksheets")));
        json!({ "command": command, "note": translated(|language| self.note(language)) })
    }

    fn note(&self, language: Language) -> String {
        let list = |settings: &[Setting]| {
            language.list(settings.iter().map(|it| as_control(it, language)))
        };
        let mut sentences = vec![match self.followed.is_empty() {
            true => say!(language, "sheets.usual"),
            false => say!(language, "sheets.followed", list = list(&self.followed)),
        }];
        if !self.unused.is_empty() {
            sentences.push(say!(language, "sheets.unused", list = list(&self.unused)));
        }
        language.paragraph(&sentences)
    }

    pub fn download(self, context: &Context) -> Result<Reply, Refusal> {
        let bytes = self.job.and_then(|job| archive(job, context));
        Ok(Reply::File {
            name: "worksheets.zip".into(),
            bytes: bytes.map_err(|error| Refusal::from(error).spelled(as_sheet_field))?,
        })
    }
}

fn archive(mut job: Job, context: &Context) -> Result<Vec<u8>, Error> {
    let set = &job.exercises;
    let leaves = u64::from(set.branching).saturating_pow(set.depth);
    if leaves.saturating_mul(set.count.into()) > MAX_LEAVES || set.count > MAX_PROBLEMS {
        return Err(error!(
            Limit,
            "serve.set",
            problems = MAX_PROBLEMS,
            leaves = MAX_LEAVES
        ));
    }
    job.set("output", "")?;
    zipped(context.run(&job)?.files)
}

/// What `source` is searched by.
fn conventions_of(source: &Source) -> Vec<(&'static Definition, Setting)> {
    let about = source.about();
    let mut options = source.options().clone();
    let first = source.tree().and_then(|tree| tree.nodes[0].turn.player());
    options.root = options.root.or(first.filter(|it| *it == Player::Min));
    let style = Style {
        ids: Some(about.ids).filter(|ids| *ids != Ids::None),
        swap_names: about.swap_names.then_some(true),
        ..Default::default()
    };
    [
        options.given(|it| it.has_line),
        style.given(|it| it.has_line),
    ]
    .concat()
}

/// Options that a set ignores without a note: they hold for every set, or are about the one tree
/// or game on the screen.
fn is_beside_the_point(option: &Definition, setting: &Setting) -> bool {
    let is_set_up = option.refused_in.contains(&Case::MadeGame) && option.group != Group::Search;
    let of_every_set = [
        Setting::new("algorithm", Algorithm::AlphaBeta),
        Setting::new("depth", "all"),
    ];
    (is_set_up && option.name != "scores")
        || option.name == "lang"
        || setting.state == SetTo::Off
        || of_every_set.contains(setting)
}

fn can_follow((option, setting): &(&Definition, Setting)) -> bool {
    let tried = choices::job(
        Command::Exercise,
        &vec![choices::pair(setting.name, setting.text())],
    );
    let set = tried.and_then(|job| job.exercise_set());
    option.commands.contains(&Command::Exercise) && set.is_ok_and(|set| set.ids != Ids::None)
}
