//! A lesson's parts, pages and fences.

use std::ops::Range;

use pulldown_cmark::{Event, HeadingLevel, Tag};
use rustc_hash::FxHashMap;

use super::choices::{self, Choice};
use super::events::{self, Events, Placed, command_of, elements, front_matter, plain_text};
use super::faults::{self, Fault};
use crate::base::chars::printable;
use crate::base::error::{Error, error};
use crate::base::format::Format;

const MAX_BLOCKS: usize = 500;
const MAX_MEGABYTES: usize = 2;

pub(crate) struct Lesson {
    pub text: String,
    /// What errors call it.
    pub name: String,
    pub parts: Vec<Part>,
    pub fences: Vec<Fence>,
    fault_counts: FxHashMap<(&'static str, &'static [Format]), usize>,
}

/// What stands under one `#` or `##`.
pub(crate) struct Part {
    pub heading: String,
    /// Whether the heading is a `#`.
    pub is_title: bool,
    /// `---` begins another.
    pub(super) pages: Vec<Vec<Element>>,
    faults: Vec<Fault>,
}

pub(super) enum Element {
    /// A paragraph, a list or the like, and where it is.
    Text(Events, Range<usize>),
    Choices(Vec<Choice>, Range<usize>),
    /// For the speaker.
    Note(String),
    /// The block of the fence at this index.
    Block(usize),
}

/// A fenced block that is a command.
pub(crate) struct Fence {
    /// What follows `prunetree` on its first line.
    pub command: String,
    pub body: String,
    pub span: Range<usize>,
    /// Its first line, counted from 1.
    pub line: usize,
}

impl Part {
    fn new(heading: String, is_title: bool) -> Self {
        Self {
            heading,
            is_title,
            pages: vec![Vec::new()],
            faults: Vec::new(),
        }
    }

    /// What keeps it from being written in `formats`, but for the faults of its blocks.
    pub fn faults(&self, formats: &[Format]) -> impl Iterator<Item = Error> {
        let harms = |fault: &&Fault| formats.iter().any(|it| !fault.harmless_in.contains(it));
        self.faults.iter().filter(harms).map(|it| it.error.clone())
    }

    /// The indices of its fences.
    #[cfg(feature = "app")]
    pub fn blocks(&self) -> impl Iterator<Item = usize> {
        self.pages.iter().flatten().filter_map(|it| match it {
            Element::Block(index) => Some(*index),
            _ => None,
        })
    }
}

impl Lesson {
    /// # Errors
    /// If it is empty or too long, or has too many blocks. Its other faults wait for [`Part::faults`].
    pub fn read(text: &str, name: &str) -> Result<Self, Error> {
        if text.len() > MAX_MEGABYTES * 1_000_000 {
            return Err(error!(Limit, "lesson.length", most = MAX_MEGABYTES).in_file(name));
        }
        let text = &as_typed(text);
        let mut lesson = Self {
            text: text.into(),
            name: name.into(),
            parts: Vec::new(),
            fences: Vec::new(),
            fault_counts: FxHashMap::default(),
        };
        let (settings, start) = front_matter(text).unwrap_or_default();
        for element in elements(&events::read(text, start), |(event, _)| event) {
            lesson.add(element);
            lesson.check(element);
            if lesson.fences.len() > MAX_BLOCKS {
                return Err(error!(Limit, "lesson.blocks", most = MAX_BLOCKS).in_file(name));
            }
        }
        let title = settings.lines().find_map(|it| it.strip_prefix("title:"));
        if let Some(title) = title.filter(|_| lesson.title().is_none()) {
            let title = printable(title.trim().trim_matches(['"', '\'']));
            lesson.parts.insert(0, Part::new(title.into(), true));
        }
        if lesson.parts.is_empty() {
            return Err(error!("lesson.empty").in_file(name));
        }
        Ok(lesson)
    }

    pub fn title(&self) -> Option<&str> {
        let part = self.parts.iter().find(|part| part.is_title)?;
        Some(&part.heading)
    }

    /// Adds one element of the top level.
    fn add(&mut self, element: &[Placed]) {
        let (first, span) = element[0].clone();
        if let Some(command) = command_of(&first) {
            // Lines are counted on from the fence before.
            let last = self.fences.last();
            let (byte, line) = last.map_or((0, 1), |it| (it.span.start, it.line));
            self.fences.push(Fence {
                command: command.into(),
                body: plain_text(element.iter().map(|(event, _)| event)),
                line: line + self.text[byte..span.start].matches('\n').count(),
                span,
            });
            return self.push(Element::Block(self.fences.len() - 1));
        }
        let (notes, events): (Events, Events) = element
            .iter()
            .map(|(event, _)| event.clone())
            .partition(|event| matches!(event, Event::Html(_)));
        match first {
            Event::Start(Tag::Heading { level, .. }) if level <= HeadingLevel::H2 => {
                let heading = plain_text(&events).trim().to_owned();
                self.parts
                    .push(Part::new(heading, level == HeadingLevel::H1));
            }
            Event::Rule => self.last_part().pages.push(Vec::new()),
            _ if events.is_empty() => {}
            _ => self.push(match choices::read(&events) {
                Some(choices) => Element::Choices(choices, span),
                None => Element::Text(events, span),
            }),
        }
        for note in notes {
            if let Event::Html(note) = note {
                self.push(Element::Note(note.into_string()));
            }
        }
    }

    /// Takes note of what `element` has that some output, or every one, cannot hold.
    fn check(&mut self, element: &[Placed]) {
        // Finding a place takes a pass over the text, so only the first few of a kind are told.
        const MOST: usize = 20;
        for nth in 0..element.len() {
            let Some(fault) = faults::of(element, nth, &self.text) else {
                continue;
            };
            let count = self
                .fault_counts
                .entry((fault.error.code(), fault.harmless_in))
                .or_default();
            *count += 1;
            if *count <= MOST {
                let error = self.at(fault.error, &element[nth].1);
                self.last_part().faults.push(Fault { error, ..fault });
            }
        }
    }

    fn last_part(&mut self) -> &mut Part {
        if self.parts.is_empty() {
            self.parts.push(Part::new(String::new(), false));
        }
        let last = self.parts.len() - 1;
        &mut self.parts[last]
    }

    fn push(&mut self, element: Element) {
        if let Some(page) = self.last_part().pages.last_mut() {
            page.push(element);
        }
    }

    /// Points `error` at the bytes `span` of the lesson.
    pub fn at(&self, error: Error, span: &Range<usize>) -> Error {
        error.at(&self.text, span.clone()).in_file(&self.name)
    }

    /// Points `error` at the fence at `index`. If it has a place in another text, it keeps that.
    pub fn at_fence(&self, error: Error, index: usize) -> Error {
        let span = &self.fences[index].span;
        if error.place().is_some() || error.file().is_some() {
            self.at(error!("lesson.block"), span).followed_by(error)
        } else {
            self.at(error, span)
        }
    }
}

/// `text` with the line ends and the spaces that Markdown knows, where a word processor or a Chinese
/// keyboard has put others.
fn as_typed(text: &str) -> String {
    let mut text = text.trim_start_matches('\u{feff}').to_owned();
    if !text.contains('\n') {
        text = text.replace('\r', "\n");
    }
    for mark in ["#", "\n-", "\n*"] {
        for space in ['\u{a0}', '\u{3000}'] {
            text = text.replace(&format!("{mark}{space}"), &format!("{mark} "));
        }
    }
    text
}
