//! The web app's own page.

use askama::Template;
use serde_json::{Value, json};

use super::context::MAX_BYTES;
use super::controls::{caption, example};
use crate::base::choice::Choice;
use crate::base::error::Error;
use crate::base::message::{self, Language};
use crate::builtin::{GAMES, GameKind};
use crate::draw::Format;
use crate::figure::{Direction, Labels, Shapes, Style, Theme, View};
use crate::game::{Evaluation, Ids, Player};
use crate::notation;
use crate::page::{Bundle, Shell, messages, render};
use crate::search::{Algorithm, Fail, Options, Order, Scores, Ties};
use crate::source::{EXAMPLES, Source};

/// An option's name on the command line, and its values.
type Picker = (&'static str, Vec<&'static str>);

#[derive(Template)]
#[template(path = "app.html")]
struct App<'a> {
    shell: Shell,
    module: Option<&'a str>,
    search: [Picker; 5],
    look: [Picker; 6],
    scores: [Picker; 1],
    evaluations: [Picker; 1],
    formats: Vec<&'static str>,
}

fn names<T: Choice>() -> Vec<&'static str> {
    T::ALL.iter().map(|choice| choice.name()).collect()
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
pub(crate) fn served(language: Option<Language>) -> Result<Vec<u8>, Error> {
    page(language, None)
}

/// The page with its engine inside: `module` is the WebAssembly, gzipped and in base 64, and
/// `bindings` the script that calls it.
///
/// # Errors
/// If the page cannot be written.
pub fn one_file(bindings: &str, module: &str) -> Result<Vec<u8>, Error> {
    let worker = [bindings, include_str!("../../templates/js/app/worker.js")].concat();
    page(None, Some((&worker, module)))
}

/// `engine` is the worker's script and the module, unless a server answers.
fn page(language: Option<Language>, engine: Option<(&str, &str)>) -> Result<Vec<u8>, Error> {
    let builtin = |name: &'static str| {
        let title = Source::builtin(name, &Options::default())?.about().title;
        let titles: Vec<_> = Language::ALL
            .iter()
            .map(|language| title.get(*language).unwrap_or(name))
            .collect();
        let text = EXAMPLES
            .iter()
            .find(|(known, _)| *known == name)
            .map(|(_, text)| text);
        Ok(json!({ "name": name, "title": titles, "text": text }))
    };
    let algorithms: Vec<_> = names::<Algorithm>()
        .iter()
        .map(|it| caption("algorithm", it))
        .collect();
    let borrowed = algorithms.iter().map(String::as_str).chain(["page.close"]);
    let data = json!({
        "messages": messages(&[message::APP, message::COMMANDS], borrowed, |text| text.into()),
        "language": language,
        "worker": engine.map(|(worker, _)| worker),
        "editable": MAX_BYTES,
        "largest": engine.map_or(MAX_BYTES, |_| notation::MAX_BYTES),
        "builtins": Source::builtins().map(builtin).collect::<Result<Vec<_>, Error>>()?,
        "games": GAMES.iter().map(offer).collect::<Vec<_>>(),
    });
    let style = Style {
        language: language.unwrap_or_default(),
        linked_script: engine.is_none(),
        ..Style::default()
    };
    let app = App {
        shell: Shell::new(&style, "prunetree".into(), Bundle::App, data)?,
        module: engine.map(|(_, module)| module),
        search: [
            ("algorithm", names::<Algorithm>()),
            ("root", names::<Player>()),
            ("ties", names::<Ties>()),
            ("fail", names::<Fail>()),
            ("order", names::<Order>()),
        ],
        look: [
            ("picture", names::<View>()),
            ("labels", names::<Labels>()),
            ("shapes", names::<Shapes>()),
            ("ids", names::<Ids>()),
            ("direction", names::<Direction>()),
            ("theme", names::<Theme>()),
        ],
        scores: [("scores", names::<Scores>())],
        evaluations: [("eval", names::<Evaluation>())],
        formats: names::<Format>(),
    };
    let mut bytes = Vec::new();
    render(&app, &mut bytes).map(|()| bytes)
}
