//! The page that steps through a search: the finished report in plain HTML, and the film on top of
//! it.

use std::collections::BTreeSet;
use std::io::Write;

use askama::Template;
use serde::Serialize;
use serde_json::value::RawValue;

use super::assets::Bundle;
use super::film::Film;
use super::picture::{
    Coverage, Purpose, inline_svg, is_homework, legend, map_legend, pictures,
    place_in_each_language,
};
use super::report::Report;
use super::shell::{Catalogue, Shell, command, messages, render};
use super::what_if;
use crate::base::chars::{grouped, printable};
use crate::base::error::Error;
use crate::base::message::{self, Language, say};
use crate::figure::{Figure, Style, View};
use crate::narrate::Verdict;
use crate::trace::Trace;

/// The cutoffs that are listed without JavaScript.
const LISTED_CUTOFFS: usize = 100;
/// How the keys begin of all that the player says by itself.
const PLAYERS_OWN: [&str; 4] = ["page.", "edit.", "tag.", "caption.step"];

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    shell: Shell,
    summary: String,
    result: String,
    texts: Texts,
    figure: String,
    legend: Vec<(String, String)>,
    small_print: String,
    /// Each cutoff's step, the link to it, and its reason.
    cutoffs: Vec<(u32, String, String)>,
    /// What follows the list of cutoffs: how many more there are, or that there are none.
    unlisted: String,
    comparison: Vec<Vec<String>>,
    saving: String,
    command: Option<String>,
    /// Whether another program's search has findings to go to.
    has_faults: bool,
}

/// `templates/js/player/types.js` describes this.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data {
    messages: Catalogue,
    language: Language,
    /// The step to open at, unless that is the last.
    step: Option<u32>,
    has_caption: bool,
    /// The size of labels, in pixels.
    font_size: f64,
    coverage: Coverage,
    /// Whether the overview is asked for, however small it comes out.
    insists_on_overview: bool,
    /// The moves that led to the root.
    opening: Option<String>,
    /// The key of what is said about editing.
    edit_note: &'static str,
    is_homework: bool,
    /// For each language, the ways to set the tree, the roomiest first.
    pictures: Box<RawValue>,
    texts: Vec<Texts>,
    film: Film,
}

/// What stands around the figure, in one language.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Texts {
    story: Vec<String>,
    source: Option<String>,
    omissions: Vec<String>,
    map_legend: Vec<(String, String)>,
}

impl Texts {
    fn of(figure: &Figure<'_>) -> Result<Self, Error> {
        let about = figure.trace.about();
        let voice = &figure.narrator.voice;
        // The story calls the bounds α and β as its own file does, and keeps no leaf secret.
        let suits = voice.swap_names == about.swap_names && !figure.style.hide_unread;
        let story = suits.then_some(&about.story);
        let texts = std::iter::once(&about.intro)
            .chain(story)
            .filter_map(|text| text.get(voice.language));
        let verdict = figure
            .trace
            .log()
            .map(|it| Verdict::new(&it.survey, voice.language));
        let findings = verdict.iter().flat_map(|verdict| {
            let told = verdict.findings.iter();
            let told = told.map(|it| {
                voice
                    .language
                    .paragraph(&[it.heading.clone(), it.text.clone()])
            });
            told.chain(verdict.closing().cloned())
        });
        Ok(Self {
            story: texts
                .flat_map(str::lines)
                .map(|paragraph| printable(paragraph).into_owned())
                .chain(findings)
                .collect(),
            source: voice
                .authored(&about.source, 1000)
                .map(|source| say!(voice, "page.source", source = source)),
            omissions: figure.omissions(),
            map_legend: map_legend(figure)?,
        })
    }
}

pub(crate) fn write(trace: &Trace, style: &Style, out: &mut dyn Write) -> Result<(), Error> {
    let obstacle = what_if::obstacle(trace, style);
    let purpose = obstacle.map_or(Purpose::Editing, |_| Purpose::Stepping);
    let figures = place_in_each_language(trace, style, purpose)?;
    let placed = &figures[style.language as usize];
    let figure = &placed.figure;
    let narrator = &figure.narrator;
    let last = trace.step_count();
    let report = Report::of(trace);
    let film = Film::new(
        placed,
        &report,
        if obstacle.is_none() { &figures } else { &[] },
    )?;
    let keys = film.keys().chain(obstacle);
    let keys = BTreeSet::from_iter(keys.chain(trace.may_have_faults().then_some("log.go")));
    let catalogues = [message::SEARCH, message::PAGE];
    let mut messages = messages(&catalogues, keys.iter().copied(), |text| {
        narrator.voice.with_symbols(text)
    });
    // Only the editor makes sentences of its own.
    if obstacle.is_some() {
        let is_players = |key: &str| PLAYERS_OWN.iter().any(|it| key.starts_with(it));
        messages.retain(|key, _| keys.contains(key.as_str()) || is_players(key));
    }
    let data = Data {
        messages,
        language: style.language,
        step: figure.style.step,
        has_caption: style.caption,
        font_size: style.font_size,
        coverage: Coverage::of(figure),
        insists_on_overview: style.view == Some(View::Tree) || !style.unfold.is_empty(),
        opening: trace.about().opening.clone(),
        edit_note: obstacle.unwrap_or("edit.note"),
        is_homework: is_homework(figure),
        pictures: pictures(&figures, purpose)?,
        texts: figures
            .iter()
            .map(|placed| Texts::of(&placed.figure))
            .collect::<Result<_, _>>()?,
        film,
    };
    let listed = trace.cutoffs().iter().take(LISTED_CUTOFFS);
    let unlisted = trace.cutoffs().len().saturating_sub(LISTED_CUTOFFS);
    let page = Page {
        shell: Shell::new(style, figure.name(), Bundle::Page, data)?,
        summary: narrator.summary(),
        result: narrator.sentence(last),
        texts: Texts::of(figure)?,
        figure: inline_svg(placed, last)?,
        legend: legend(figure, last)?,
        small_print: if style.caption {
            figure.caption(last)[1..].join(" · ")
        } else {
            String::new()
        },
        cutoffs: listed
            .map(|it| {
                (
                    it.step,
                    say!(narrator, "page.step", step = it.step),
                    narrator.why(it),
                )
            })
            .collect(),
        unlisted: match unlisted {
            0 if trace.cutoffs().is_empty() => narrator.voice.tell(&report.uncut),
            0 => String::new(),
            count => say!(narrator, "page.unlisted", count = grouped(count as u64)),
        },
        comparison: report
            .rows
            .iter()
            .map(|row| narrator.voice.tell_each(row))
            .collect(),
        has_faults: trace.has_faults(),
        saving: narrator.voice.tell(&report.saving),
        // A command may have the whole tree in it.
        command: command(style).filter(|_| !style.hide_unread),
    };
    render(&page, out)
}
