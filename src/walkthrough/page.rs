//! The page that steps through a walkthrough. It has the shapes and the words of each step, or of a
//! long search only of the result, with the record that its script makes the others from.

use std::io::Write;

use askama::Template;
use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::monte_carlo::Columns;
use super::pictures::{check_size, has_overview};
use super::walkthrough::Walkthrough;
use crate::base::chars::printable;
use crate::base::error::Error;
use crate::base::format::Format;
use crate::base::message::{self, Language, say};
use crate::export::svg;
use crate::figure::{Part, PlacedDiagram, Point, Rect, Scene, Shape, Style};
use crate::page::{self, Bundle, Catalogue, Shell, legend_entries, pooled, shape};

const OVERVIEW: Point = [1100.0, 200.0];
/// The messages of other catalogues that the script says.
const BORROWED: [&str; 5] = [
    "caption.step",
    "name.root",
    "name.aside",
    "action.result",
    "figure.untitled",
];

#[derive(Template)]
#[template(path = "walkthrough.html")]
struct Page {
    shell: Shell,
    figure: String,
    overview: Option<String>,
    result: String,
    story: Vec<String>,
    legend: Vec<(String, String)>,
    small_print: String,
    has_iterations: bool,
    pseudocode: Vec<(&'static str, String)>,
    command: Option<String>,
}

/// `templates/js/walkthrough/types.js` describes this.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data {
    messages: Catalogue,
    language: Language,
    step: Option<u32>,
    length: u32,
    has_caption: bool,
    /// What depends on the language, for each language.
    tellings: Box<RawValue>,
    columns: Option<Columns>,
}

/// `walks` has the walkthrough in each language.
pub(super) fn write(
    walks: [&dyn Walkthrough; 2],
    columns: Option<Columns>,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let walk = walks[style.language as usize];
    let last = walk.step_count();
    let first = if columns.is_none() { 1 } else { last };
    check_size(walk, (first..=last).count(), Format::Html)?;
    let tellings = walks.iter().map(|walk| telling(*walk, first));
    let mut messages = page::messages(&[message::PAGE, message::WALKTHROUGH], BORROWED, |it| {
        it.into()
    });
    messages.retain(|key, _| !key.starts_with("edit.") && !key.starts_with("maxn."));
    let has_iterations = last > 4 && walk.tag(1) == "select";
    let data = Data {
        messages,
        language: style.language,
        step: style.step.map(|_| walk.chosen_step()).transpose()?,
        length: last,
        has_caption: style.caption,
        tellings: pooled(tellings.collect::<Result<_, _>>()?),
        columns,
    };
    let tree = PlacedDiagram::roomy(walk.diagram(last));
    let picture = |size, parts: Vec<Part>| {
        svg::element(Scene {
            size,
            title: walk.name(),
            description: walk.sentence(last),
            parts: Box::new(parts.into_iter()),
        })
    };
    let overview = overview(walk).map(|shapes| picture(OVERVIEW, vec![Part::new("map", shapes)]));
    let page = Page {
        shell: Shell::new(style, walk.name(), Bundle::Walkthrough, data)?,
        figure: picture(tree.size(), tree.parts([0.0; 2]))?,
        overview: overview.transpose()?,
        result: walk.sentence(last),
        story: story(walk),
        legend: legend_entries(walk.legend(Some(last)))?,
        small_print: if style.caption {
            walk.rules()
        } else {
            String::new()
        },
        has_iterations,
        pseudocode: walk.pseudocode(),
        command: page::command(style),
    };
    page::render(&page, out)
}

fn overview(walk: &dyn Walkthrough) -> Option<Vec<Shape>> {
    let last = walk.step_count();
    let room = Rect::from_corner([0.0; 2], OVERVIEW).grown(-2.0);
    has_overview(walk, last).then(|| walk.overview(last, room))
}

fn story(walk: &dyn Walkthrough) -> Vec<String> {
    let voice = walk.voice();
    let about = voice.about();
    let texts = [&about.intro, &about.story].map(|it| it.get(voice.language));
    let paragraphs = texts.into_iter().flatten().flat_map(str::lines);
    let source = voice
        .authored(&about.source, 1000)
        .map(|it| say!(voice, "page.source", source = it));
    paragraphs
        .map(|it| printable(it).into_owned())
        .chain(source)
        .collect()
}

/// The walkthrough in one language, with a frame for each step from `first` on.
fn telling(walk: &dyn Walkthrough, first: u32) -> Result<Value, Error> {
    let shapes = |shapes: &[Shape]| Value::from_iter(shapes.iter().filter_map(shape));
    let frame = |step| {
        let tree = PlacedDiagram::roomy(walk.diagram(step));
        let lit = tree.diagram().shown().filter(|(.., node)| node.is_lit);
        json!({
            "size": tree.size(),
            "parts": Value::from_iter(tree.parts([0.0; 2]).iter().map(|it| shapes(&it.shapes))),
            "lit": Vec::from_iter(lit.map(|(index, ..)| tree.place(index, [0.0; 2]).parts.shape)),
            "action": walk.action(step),
            "sentence": walk.sentence(step),
            "tag": walk.tag(step),
            "omission": walk.omission(step),
        })
    };
    Ok(json!({
        "title": walk.name(),
        "story": story(walk),
        "rules": walk.rules(),
        "legend": legend_entries(walk.legend((walk.step_count() == 1).then_some(1)))?,
        "frames": Vec::from_iter((first..=walk.step_count()).map(frame)),
        "overview": overview(walk).map(|it| json!({ "size": OVERVIEW, "shapes": shapes(&it) })),
        "templates": walk.replay_data(),
    }))
}
