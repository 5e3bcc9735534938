//! Markdown as pulldown-cmark's events, made safe for every output.
//!
//! Afterwards an `Html` event is a speaker's note. All other HTML has become text.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::chinese_stress::{masked, unmasked};
use crate::base::chars::{is_wide, printable};

pub(super) type Events = Vec<Event<'static>>;
/// An event, and the bytes of the lesson that it comes from.
pub(super) type Placed = (Event<'static>, Range<usize>);

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_MATH);

/// The settings that Marp and Pandoc keep between two `---` at the top, and where they end.
pub(super) fn front_matter(text: &str) -> Option<(String, usize)> {
    let parser = Parser::new_ext(text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);
    let mut events = parser.into_offset_iter();
    let (Event::Start(Tag::MetadataBlock(_)), span) = events.next()? else {
        return None;
    };
    let settings = text[span.clone()].trim_start_matches('-').trim_start();
    let (key, _) = settings.lines().next()?.split_once(':')?;
    (!key.contains([' ', '#'])).then(|| (settings.to_owned(), span.end))
}

/// The events of `text`, from the byte `start` on.
pub(super) fn read(text: &str, start: usize) -> Vec<Placed> {
    let mut placed = Vec::new();
    let mut html = String::new();
    let masked = masked(&text[start..]);
    for (event, span) in Parser::new_ext(&masked, EXTENSIONS).into_offset_iter() {
        let span = start + span.start..start + span.end;
        let events = match event.into_static() {
            Event::Start(Tag::HtmlBlock) => continue,
            Event::Html(line) => {
                html += &line;
                continue;
            }
            Event::End(TagEnd::HtmlBlock) => html_block(&std::mem::take(&mut html)),
            Event::InlineHtml(tag) => vec![note_in(&tag).map_or(safe_text(&tag), |(it, _)| it)],
            Event::Text(words) => vec![safe_text(&words)],
            Event::Code(code) => vec![Event::Code(safe(&code).into())],
            Event::SoftBreak if is_within_chinese(text, &span) => continue,
            event => vec![event],
        };
        placed.extend(events.into_iter().map(|event| (event, span.clone())));
    }
    placed
}

/// Without the characters that would steer a terminal or break XML.
fn safe(text: &str) -> String {
    let text = unmasked(text).replace('\t', "    ").replace("\r\n", "\n");
    Vec::from_iter(text.split('\n').map(printable)).join("\n")
}

pub(super) fn safe_text(text: &str) -> Event<'static> {
    Event::Text(safe(text).into())
}

/// The comment that `html` begins with, as a note, and what follows it.
fn note_in(html: &str) -> Option<(Event<'static>, &str)> {
    let (note, rest) = html.trim_start().strip_prefix("<!--")?.split_once("-->")?;
    Some((Event::Html(safe(note.trim()).into()), rest))
}

/// Its comments as notes, and the rest as a paragraph.
fn html_block(mut html: &str) -> Events {
    let mut events = Events::new();
    let mut rest = String::new();
    while let Some((note, after)) = html.find("<!--").and_then(|at| note_in(&html[at..])) {
        rest += html.split("<!--").next().unwrap_or_default();
        events.push(note);
        html = after;
    }
    rest += html;
    if !rest.trim().is_empty() {
        events.extend(paragraph(rest.trim()));
    }
    events
}

pub(super) fn paragraph(text: &str) -> [Event<'static>; 3] {
    let [start, end] = [Event::Start(Tag::Paragraph), Event::End(TagEnd::Paragraph)];
    [start, safe_text(text), end]
}

/// Chinese sets no space where a line of the file ends.
fn is_within_chinese(text: &str, line_end: &Range<usize>) -> bool {
    let is_written = |c: &char| !c.is_whitespace() && *c != '*';
    let before = text[..line_end.start].chars().rfind(is_written);
    let after = text[line_end.end..].chars().find(is_written);
    before.is_some_and(is_wide) && after.is_some_and(is_wide)
}

/// How `event` changes the number of open tags.
pub(super) fn nesting(event: &Event<'_>) -> isize {
    match event {
        Event::Start(_) => 1,
        Event::End(_) => -1,
        _ => 0,
    }
}

/// `items` in runs, each of which is one whole element: a tag with all that is in it, or a text.
pub(super) fn elements<T>(items: &[T], event: impl Fn(&T) -> &Event<'static>) -> Vec<&[T]> {
    let mut depth = 0;
    let ends_element = |item: &T| {
        depth += nesting(event(item));
        depth == 0
    };
    items.split_inclusive(ends_element).collect()
}

/// The words of `events`, with no emphasis.
pub(super) fn plain_text<'e>(events: impl IntoIterator<Item = &'e Event<'static>>) -> String {
    let words = events.into_iter().map(|event| match event {
        Event::Text(words) | Event::Code(words) => &**words,
        Event::SoftBreak | Event::HardBreak => " ",
        _ => "",
    });
    words.collect()
}

/// What follows `prunetree`, if `event` opens a fence that begins with that word.
pub(super) fn command_of<'e>(event: &'e Event<'_>) -> Option<&'e str> {
    let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else {
        return None;
    };
    let (first, rest) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
    first.eq_ignore_ascii_case("prunetree").then_some(rest)
}
