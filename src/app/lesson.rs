//! The Learn tab: one part of a lesson at a time, and the whole as a download.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::choices::{Choices, cap};
use super::context::Context;
use super::controls::Control;
use super::other_tree::with_other_leaves;
use super::reply::{Refusal, Reply};
use crate::base::choice::Choice;
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::base::setting::{SetTo, Setting, flags};
use crate::job::limits::MAX_GAME_NODES;
use crate::job::{Collected, Input, InputFile, Job};
use crate::lesson::{BUILTINS, Lesson, Part, part_html};
use crate::option::{Command, Group};
use crate::source::example;

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    /// The name and the text of a lecturer's own lesson, in place of the built-in one.
    own: Option<(String, String)>,
    /// Which built-in lesson, unless it is the first.
    builtin: Option<String>,
    #[serde(flatten)]
    choices: Choices,
    part: usize,
    /// A quiz to ask again on other leaves, by the index of its block, and the seed of those.
    again: Option<(usize, u64)>,
    /// The extension of a file to download, in place of a part.
    format: Option<String>,
}

impl Request {
    pub(super) fn answer(&self, context: &Context) -> Result<Reply, Refusal> {
        let mut job = self.choices.job(Command::Lesson)?;
        cap(&mut job, MAX_GAME_NODES, context);
        // Whoever wrote the lesson has typed its options as flags.
        job.spelling = Setting::as_flag;
        job.input = match &self.own {
            Some((name, text)) => Input::File(InputFile::given(name, text.as_bytes())),
            None => Input::Builtin(self.builtin.as_deref().unwrap_or(BUILTINS[0]).into()),
        };
        let reply = match (&self.format, self.again) {
            (Some(extension), _) => download(job, extension, context),
            (None, Some((index, seed))) => again(job, index, seed, context),
            (None, None) => self.part(job, context),
        };
        reply.map_err(|error| Refusal::from(error).spelled(Setting::as_flag))
    }

    fn part(&self, mut job: Job, context: &Context) -> Result<Reply, Error> {
        job.style.script = context.script_place();
        let lesson = job.read_lesson()?;
        let screens = screens(&lesson);
        let shown = self.part.min(screens.len() - 1);
        let faults = screens[shown]
            .iter()
            .flat_map(|part| part.faults(&[Format::Html]));
        let mut errors = Vec::from_iter(faults);
        let mut results = Collected::default();
        let mut blocks = BTreeMap::new();
        let mut works = BTreeMap::new();
        for index in screens[shown].iter().flat_map(Part::blocks) {
            match job.block(&lesson, index, &mut results) {
                Ok((block, made_by)) => {
                    blocks.insert(index, block);
                    // Draw would show the answers of what is to be handed in.
                    if !made_by.task.hand_in {
                        works.insert(index, work(&made_by));
                    }
                }
                Err(error) => errors.push(error),
            }
        }
        let headings = screens.iter().filter_map(|it| Some(&it.last()?.heading));
        let mut reply = json!({ "headings": Vec::from_iter(headings), "part": shown });
        let mut pages = BTreeMap::new();
        let mut sections = Vec::new();
        let mut keep_page = |index, page, _| _ = pages.insert(index, page);
        let written = Error::all_of(errors).and_then(|()| {
            for part in screens[shown] {
                let html = part_html(
                    &lesson,
                    part,
                    |it| &blocks[&it],
                    &mut keep_page,
                    job.language(),
                )?;
                sections.push(
                    json!({ "heading": part.heading, "isTitle": part.is_title, "html": html }),
                );
            }
            Ok(())
        });
        // The other parts can still be read.
        if let Err(error) = written {
            let refusal = Refusal::from(error).spelled(Setting::as_flag);
            return Ok(Reply::Json(refusal.beside(reply).json()));
        }
        reply["sections"] = sections.into();
        reply["pages"] = json!(pages);
        reply["works"] = json!(works);
        reply["warnings"] = results.warnings.into();
        Ok(Reply::Json(reply))
    }
}

/// The parts that are shown together. A title goes with the part after it, so that the first
/// screen has something to do.
fn screens(lesson: &Lesson) -> Vec<&[Part]> {
    let parts = lesson
        .parts
        .chunk_by(|one, next| one.is_title && !next.is_title);
    parts.collect()
}

fn download(mut job: Job, extension: &str, context: &Context) -> Result<Reply, Error> {
    let (extension, bytes) = match extension {
        "md" => ("md".into(), job.read_lesson()?.text.into_bytes()),
        _ => {
            let format = Format::named(extension)?;
            job.set("output", format!("lesson.{format}"))?;
            let (_, bytes) = context.run(&job)?.files.pop().unwrap_or_default();
            (format.to_string(), bytes)
        }
    };
    let name = format!("lesson.{extension}");
    Ok(Reply::File { name, bytes })
}

fn again(mut job: Job, index: usize, seed: u64, context: &Context) -> Result<Reply, Error> {
    job.style.script = context.script_place();
    let lesson = job.read_lesson()?;
    if index >= lesson.fences.len() {
        return Err(error!("serve.request", cause = "again"));
    }
    let (_, made_by) = job.block(&lesson, index, &mut Collected::default())?;
    let other = with_other_leaves(&made_by, seed)?;
    let page = other.find()?.page()?.map(|(page, _)| page);
    Ok(Reply::Json(json!({ "page": page, "work": work(&other) })))
}

/// The settings under which the Draw tab makes the search of `block`.
fn work(block: &Job) -> Value {
    let mut settings = BTreeMap::<&str, String>::new();
    let word = block.input.word();
    match (&block.input, example(&word)) {
        (Input::Builtin(_), None) => settings.insert("builtin", word.to_lowercase()),
        (Input::Builtin(_), Some(text)) => settings.insert("tree", text.into()),
        _ => settings.insert("tree", word.trim_start_matches('\n').into()),
    };
    let is_game = settings.contains_key("builtin");
    let mut typed = Vec::new();
    for (option, setting) in &block.given {
        let is_of_the_lesson =
            [Group::Options, Group::Picture, Group::Look].contains(&option.group);
        let control = Control::named(Command::Draw, option.name).map(|it| it.setting());
        let name = match option.name {
            "leaf" => Some("leaf"),
            "playout" | "players" => None,
            "depth" if !is_game => Some("horizon"),
            "unfold" => None,
            _ if is_of_the_lesson || option.name == "max-visits" => continue,
            _ => control,
        };
        match (name, &setting.state) {
            (Some(name), SetTo::On) => _ = settings.insert(name, "on".into()),
            (Some(name), SetTo::Value(value)) => {
                let list = settings.entry(name).or_default();
                *list += &format!("{}{value}", if list.is_empty() { "" } else { "," });
            }
            _ => typed.push(setting.clone()),
        }
    }
    settings.insert("more", flags(&typed));
    json!(settings)
}
