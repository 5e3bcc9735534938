//! What a lesson's text may have that some output, or every one, cannot hold.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::events::{Placed, command_of};
use crate::base::error::{Error, error};
use crate::base::format::Format;

/// A lesson's Markdown is its text.
const MARKDOWN: Format = Format::Text;

pub(super) struct Fault {
    pub error: Error,
    /// The formats that can hold it all the same.
    pub harmless_in: &'static [Format],
}

/// The fault of the `nth` event of a top-level `element` of the lesson `text`, if it has one.
pub(super) fn of(element: &[Placed], nth: usize, text: &str) -> Option<Fault> {
    let (event, span) = &element[nth];
    let source = &text[span.clone()];
    let is_heading = matches!(element[0].0, Event::Start(Tag::Heading { .. }));
    let is_code = matches!(element[0].0, Event::Start(Tag::CodeBlock(_)));
    let (error, harmless_in): (_, &[Format]) = match event {
        _ if command_of(event).is_some() && nth > 0 => (error!("lesson.nested"), &[]),
        _ if command_of(event).is_some() && is_left_open(source) => (error!("lesson.open"), &[]),
        _ if command_of(event).is_some() => return None,
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if is_meant_as_block(info) => {
            (error!("lesson.command"), &[])
        }
        // A comment that is never closed takes all the rest of the file, and is left as text.
        Event::Text(words)
            if !is_code && words.starts_with("<!--") && source.trim_start().starts_with("<!--") =>
        {
            (error!("lesson.comment"), &[])
        }
        Event::InlineMath(_) | Event::DisplayMath(_) => match is_heading {
            true => (error!("lesson.formula"), &[MARKDOWN]),
            false => (error!("lesson.formula"), &[MARKDOWN, Format::Tex]),
        },
        Event::Start(Tag::Image { .. }) => (error!("lesson.picture"), &[MARKDOWN]),
        _ => return None,
    };
    Some(Fault { error, harmless_in })
}

/// Whether a `fence` runs on to the end of the file, or into the next block.
fn is_left_open(fence: &str) -> bool {
    let is_fence = |line: &&str| ["```", "~~~"].iter().any(|it| line.trim().starts_with(it));
    fence.lines().filter(is_fence).count() != 2
}

/// Whether `info` is nearly a block's command, as `draw bags` and `{prunetree draw}` are.
fn is_meant_as_block(info: &str) -> bool {
    let mut words = info.split(|c: char| !c.is_alphanumeric());
    let first = words.find(|word| !word.is_empty()).unwrap_or_default();
    let names = ["prunetree", "draw", "compare", "vary", "explain"];
    names.iter().any(|name| name.eq_ignore_ascii_case(first))
}
