//! A lesson as one deck.

use std::io::Write;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::block::Block;
use super::choices::Choice;
use super::document::{Element, Lesson};
use super::events::{Events, safe_text};
use super::explanation::{explanation, list};
use super::flow::Flow;
use super::prose;
use crate::base::error::{Error, error};
use crate::base::format::Format;
use crate::base::message::{Language, say};
use crate::draw::deck;
use crate::figure::{Slide, Style, TextBox, areas};

const MAX_SLIDES: usize = 2000;
/// The end of the footer that is kept for a slide's number.
const NUMBER_WIDTH: f64 = 48.0;

/// Writes `lesson` as PDF, PowerPoint or Beamer. It has one of the `blocks` for each fence.
pub(crate) fn write_deck(
    lesson: &Lesson,
    blocks: &[Block],
    format: Format,
    style: &Style,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let mut slides = slides(lesson, blocks, style.language)?;
    for (number, slide) in (1..).zip(&mut slides) {
        add_number(slide, number);
    }
    let style = Style {
        standalone: true,
        ..style.clone()
    };
    let name = lesson.title().unwrap_or_default();
    deck(name, slides.into_iter(), format, &style, out)
}

fn slides(lesson: &Lesson, blocks: &[Block], language: Language) -> Result<Vec<Slide>, Error> {
    let mut flow = Flow::default();
    let mut errors = Vec::new();
    for part in &lesson.parts {
        let begun = flow.begin_part(&part.heading, part.is_title);
        begun.map_err(|error| error.in_file(&lesson.name))?;
        for page in &part.pages {
            for element in page {
                errors.extend(add(&mut flow, element, lesson, blocks, language).err());
                if flow.slides.len() > MAX_SLIDES {
                    return Err(error!(Limit, "lesson.slides", most = MAX_SLIDES));
                }
            }
            flow.end_page(part.pages.len() == 1);
        }
    }
    Error::all_of(errors).map(|()| flow.slides)
}

fn add(
    flow: &mut Flow,
    element: &Element,
    lesson: &Lesson,
    blocks: &[Block],
    language: Language,
) -> Result<(), Error> {
    match element {
        Element::Note(note) => {
            flow.add_note(note);
            Ok(())
        }
        Element::Text(events, span) => add_text(flow, events).map_err(|it| lesson.at(it, span)),
        Element::Choices(choices, span) => {
            add_choices(flow, choices, language).map_err(|it| lesson.at(it, span))
        }
        Element::Block(index) => {
            add_block(flow, &blocks[*index]).map_err(|it| lesson.at_fence(it, *index))
        }
    }
}

fn add_text(flow: &mut Flow, events: &Events) -> Result<(), Error> {
    let prose = prose::read(events, Flow::width())?;
    prose.into_iter().try_for_each(|it| flow.add_prose(it))
}

fn add_block(flow: &mut Flow, block: &Block) -> Result<(), Error> {
    match block.explained(explanation)? {
        Some(events) => add_text(flow, &events),
        None => flow.add_block(block),
    }
}

/// The options end one slide, and the next has them again with their replies.
fn add_choices(flow: &mut Flow, choices: &[Choice], language: Language) -> Result<(), Error> {
    let answered = |choice: &Choice| {
        let mut events = choice.option.clone();
        if choice.is_right {
            events.insert(0, Event::Start(Tag::Strong));
            events.push(safe_text(&say!(language, "lesson.right")));
            events.push(Event::End(TagEnd::Strong));
        }
        events.extend(choice.reply.clone());
        events
    };
    let question = flow.question();
    add_text(
        flow,
        &list(None, choices.iter().map(|it| it.option.clone())),
    )?;
    flow.end_slide();
    question.map(|it| flow.add_prose(it)).transpose()?;
    add_text(flow, &list(None, choices.iter().map(answered)))
}

fn add_number(slide: &mut Slide, number: usize) {
    let footer = areas::footer();
    let small_print = footer.inset([0.0; 2], [NUMBER_WIDTH + 12.0, 0.0]);
    let shortened = |it: TextBox| TextBox::line(it.text, it.font, small_print);
    slide.footer = slide.footer.take().map(shortened);
    slide.number = Some(TextBox {
        room: footer.inset([footer.size[0] - NUMBER_WIDTH, 0.0], [0.0; 2]),
        ..TextBox::footer(number.to_string())
    });
}
