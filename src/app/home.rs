//! The web app's own page.

use askama::Template;
use serde_json::{Value, json};

use super::context::MAX_BYTES;
use super::controls::Control;
use super::in_browser::answer;
use super::reply::{Reply, translated};
use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::base::format::Format;
use crate::base::message::{self, Language};
use crate::figure::{ScriptPlace, Style};
use crate::lesson::{BUILTINS, builtin_title};
use crate::notation;
use crate::option::{Command, Group};
use crate::page::{Bundle, Shell, messages, render};
use crate::search::Options;
use crate::source::{GAMES, GameKind};
use crate::source::{Source, example, topic};

#[derive(Template)]
#[template(path = "app.html")]
struct App<'a> {
    shell: Shell,
    module: Option<&'a str>,
}

/// The controls of `draw` in some groups, for the template.
fn controls<const N: usize>(groups: &[Group; N]) -> Vec<Control> {
    Control::all(Command::Draw, groups)
}

/// The fields of a set of worksheets. It takes its conventions from the other controls.
fn sheet_fields() -> Vec<Control> {
    Control::all(Command::Exercise, &[Group::Options, Group::Problems])
}

/// What the page needs of the catalogue beyond its own files, so as to change its language.
fn borrowed_keys() -> Vec<String> {
    let commands = [
        Command::Draw,
        Command::Vary,
        Command::Mark,
        Command::Exercise,
    ];
    let all = commands.map(|command| Control::all(command, Group::ALL));
    let all = all.into_iter().flatten();
    let keys = all.flat_map(|control| Vec::from_iter(control.keys()));
    keys.chain(["page.close", "help.group.mcts"].map(Into::into))
        .collect()
}

/// A game's name, and the boards and depths to choose from.
fn offer(game: &GameKind) -> Value {
    let descriptor = game.descriptor;
    let boards = descriptor
        .sizes
        .iter()
        .map(|(rows, columns)| format!("{rows}x{columns}"));
    let depths = descriptor
        .depths
        .iter()
        .map(|depth| depth.map_or("all".into(), |plies| plies.to_string()));
    json!({
        "name": descriptor.name,
        "boards": boards.collect::<Vec<_>>(),
        "depths": depths.collect::<Vec<_>>(),
    })
}

/// The page that the server gives. Without a `language`, it follows the browser.
#[cfg(feature = "serve")]
pub(crate) fn served(language: Option<Language>, follows_file: bool) -> Result<Vec<u8>, Error> {
    page(language, None, follows_file)
}

/// The page with its engine inside: `module` is the WebAssembly, gzipped and in base 64, and
/// `bindings` the script that calls it.
///
/// # Errors
/// If the page cannot be written.
pub fn one_file(bindings: &str, module: &str) -> Result<Vec<u8>, Error> {
    let worker = [bindings, include_str!("../../templates/js/app/worker.js")].concat();
    page(None, Some((&worker, module)), false)
}

/// The first screen of the first lesson, which a newcomer can read while the engine starts.
fn welcome(language: Language) -> Option<Value> {
    let question = json!({ "options": [["lang", language]] });
    match answer("lesson", &question.to_string()) {
        Reply::Json(screen) => Some(screen),
        Reply::File { .. } => None,
    }
}

/// `engine` is the worker's script and the module, unless a server answers.
fn page(
    language: Option<Language>,
    engine: Option<(&str, &str)>,
    follows_file: bool,
) -> Result<Vec<u8>, Error> {
    let builtin = |name: &'static str| {
        let title = Source::builtin(name, &Options::default())?.about().title;
        let titles: Vec<_> = Language::ALL
            .iter()
            .map(|language| title.get(*language).unwrap_or(name))
            .collect();
        Ok(json!({ "name": name, "title": titles, "text": example(name), "topic": topic(name) }))
    };
    let is_in_menu = |name: &&str| topic(name) != "faults";
    let borrowed = borrowed_keys();
    let borrowed = borrowed.iter().map(String::as_str);
    let data = json!({
        "messages": messages(&[message::APP, message::COMMANDS], borrowed, |text| text.into()),
        "language": language,
        "worker": engine.map(|(worker, _)| worker),
        "welcome": engine.map(|_| Language::BOTH.map(welcome)),
        "editable": MAX_BYTES,
        "largest": engine.map_or(MAX_BYTES, |_| notation::MAX_BYTES),
        "followsFile": follows_file,
        "builtins": Source::builtins().filter(is_in_menu).map(builtin).collect::<Result<Vec<_>, Error>>()?,
        "lessons": BUILTINS.map(|name| json!({ "name": name, "title": translated(|it| builtin_title(name, it)) })),
        "games": GAMES.iter().map(offer).collect::<Vec<_>>(),
    });
    let style = Style {
        language: language.unwrap_or_default(),
        script: engine.map_or(ScriptPlace::Linked, |_| ScriptPlace::Inline),
        ..Style::default()
    };
    let app = App {
        shell: Shell::new(&style, "prunetree".into(), Bundle::App, data)?,
        module: engine.map(|(_, module)| module),
    };
    let mut bytes = Vec::new();
    render(&app, &mut bytes).map(|()| bytes)
}
