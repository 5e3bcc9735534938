//! A lesson as one page of notes. Each stepper or quiz is a page of its own in a frame, so it has
//! its own keys and state. The frames share one copy of each script.

use std::collections::BTreeMap;
use std::io::Write;

use askama::Template;
use pulldown_cmark::{Alignment, Event, Tag, TagEnd, html};
use serde::Serialize;

use super::block::{Block, Content};
use super::choices::Choice;
use super::document::{Element, Lesson, Part};
use super::events::Events;
use super::explanation::{explanation, table};
use crate::base::error::Error;
use crate::base::message::{Language, say};
use crate::export::escape::markup::Escaped;
use crate::export::svg;
use crate::figure::Style;
use crate::page::{self, Bundle, Shell};

#[derive(Template)]
#[template(path = "notes.html")]
struct Notes<'l> {
    shell: Shell,
    /// Each part, and its text.
    parts: Vec<(&'l Part, String)>,
}

impl Notes<'_> {
    /// The contents begin after the title.
    fn first_listed(&self) -> usize {
        usize::from(self.parts[0].0.is_title)
    }
}

/// `templates/js/frames/notes.js` describes this.
#[derive(Default, Serialize)]
struct Data {
    /// The page of each block that has one, and the name of its kit.
    pages: BTreeMap<usize, (String, &'static str)>,
    /// The style sheet and the script of each kind of page.
    kits: BTreeMap<&'static str, (String, &'static str)>,
}

/// `lesson` has one of the `blocks` for each fence.
pub(crate) fn write_notes(
    lesson: &Lesson,
    blocks: &[Block],
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut data = Data::default();
    let mut errors = Vec::new();
    let mut parts = Vec::new();
    for part in &lesson.parts {
        let mut keep_page = |index, page, bundle: Bundle| {
            let kit = || (page::style_sheet(bundle), bundle.script());
            data.kits.entry(bundle.address()).or_insert_with(kit);
            data.pages.insert(index, (page, bundle.address()));
        };
        match part_html(
            lesson,
            part,
            |it| &blocks[it],
            &mut keep_page,
            style.language,
        ) {
            Ok(html) => parts.push((part, html)),
            Err(error) => errors.push(error),
        }
    }
    Error::all_of(errors)?;
    let untitled = || say!(style.language, "lesson.untitled");
    let title = lesson.title().map_or_else(untitled, Into::into);
    let shell = Shell::new(style, title, Bundle::Notes, data)?;
    page::render(&Notes { shell, parts }, out)
}

/// The text of `part`, without its heading. The page of each of its blocks goes to `keep_page`.
pub(crate) fn part_html<'b>(
    lesson: &Lesson,
    part: &Part,
    block: impl Fn(usize) -> &'b Block,
    keep_page: &mut impl FnMut(usize, String, Bundle),
    language: Language,
) -> Result<String, Error> {
    let mut text = String::new();
    let mut errors = Vec::new();
    for page in part.pages.iter().filter(|page| !page.is_empty()) {
        text += "<div class=\"page\">\n";
        for element in page {
            match element {
                Element::Text(events, _) => text += &text_html(events),
                Element::Choices(choices, _) => text += &choices_html(choices, language),
                // It is the speaker's, and may hold the answers.
                Element::Note(_) => {}
                Element::Block(index) => match block_html(block(*index), *index, keep_page) {
                    Ok(html) => text += &html,
                    Err(error) => errors.push(lesson.at_fence(error, *index)),
                },
            }
        }
        text += "</div>\n";
    }
    Error::all_of(errors).map(|()| text)
}

fn text_html(events: &Events) -> String {
    let mut safe = Events::new();
    for mut event in events.iter().cloned() {
        match &mut event {
            Event::Start(Tag::Link { dest_url, .. }) if runs_code(dest_url) => {
                *dest_url = "".into()
            }
            Event::Start(Tag::Table(_)) => safe.push(Event::Html(SCROLLING.into())),
            // What cannot be ticked is better read as text.
            Event::TaskListMarker(true) => event = Event::Text("☑ ".into()),
            Event::TaskListMarker(false) => event = Event::Text("☐ ".into()),
            _ => {}
        }
        let ends_table = event == Event::End(TagEnd::Table);
        safe.push(event);
        safe.extend(ends_table.then(|| Event::Html("</div>\n".into())));
    }
    let mut text = String::new();
    html::push_html(&mut text, safe.into_iter());
    text
}

/// Opens a box in which something wide can be scrolled, by the keyboard too.
const SCROLLING: &str = r#"<div class="scroll" tabindex="0">"#;

/// Whether a link's `address` is anything but a place on the web, a file or an e-mail address.
fn runs_code(address: &str) -> bool {
    let scheme = address.split_once(':').map(|(it, _)| it.to_lowercase());
    scheme.is_some_and(|it| {
        !it.contains(['/', '#', '?']) && !["http", "https", "mailto"].contains(&&*it)
    })
}

/// Each option opens to show its reply, which needs no script.
fn choices_html(choices: &[Choice], language: Language) -> String {
    let mut text = "<div class=\"choices\">\n".to_owned();
    let has_answer = choices.iter().any(|choice| choice.is_right);
    for choice in choices {
        let verdict = match choice.is_right {
            true => "yes",
            false if has_answer => "no",
            false => "",
        };
        let option = text_html(&choice.option);
        text += &format!("<details class=\"{verdict}\"><summary>{option}</summary>");
        if has_answer {
            let verdict = say!(language, &format!("lesson.{verdict}"));
            text += &format!("<strong>{verdict}</strong>");
        }
        text += &format!("{}</details>\n", text_html(&choice.reply));
    }
    text + "</div>\n"
}

fn block_html(
    block: &Block,
    index: usize,
    keep_page: &mut impl FnMut(usize, String, Bundle),
) -> Result<String, Error> {
    let language = block.style.language;
    let mut text = String::new();
    block.stills(|scene| {
        let width = scene.size[0].ceil();
        let picture = svg::element(scene)?;
        text += &format!(
            "<div class=\"still scroll\" tabindex=\"0\" style=\"--width:{width}px\">{picture}</div>"
        );
        Ok(())
    })?;
    text += &words_html(block)?;
    if let Some((page, bundle)) = block.page()? {
        let kind = if matches!(bundle, Bundle::Page | Bundle::Walkthrough) {
            "stepper"
        } else {
            "quiz"
        };
        let title = say!(language, &format!("lesson.{kind}"), number = index + 1);
        let title = Escaped(&title);
        text = format!("<div class=\"live-block {kind}\" data-title=\"{title}\"></div>{text}");
        let caption = block.question().unwrap_or(block.small_print()?);
        text += &format!(
            "<figcaption class=\"{kind}-caption\">{}</figcaption>",
            Escaped(&caption)
        );
        keep_page(index, page, bundle);
    }
    Ok(format!("<figure data-block=\"{index}\">{text}</figure>\n"))
}

/// What a block says beside its pictures.
pub(super) fn words_html(block: &Block) -> Result<String, Error> {
    let events = match &block.content {
        // A phone cannot show the whole chart at once.
        Content::Comparison(comparison, _) => {
            let alignments = vec![Alignment::Left, Alignment::Right];
            table(alignments, comparison.leaves_table(block.style.language))
        }
        _ => block.explained(explanation)?.unwrap_or_default(),
    };
    Ok(text_html(&events))
}
