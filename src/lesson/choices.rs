//! A question to the reader: a task list with a tick. A list below an item is the reply to it.
//!
//! ```markdown
//! - [ ] Bag A
//!   - You get 3 yuan.
//! - [x] Bag B
//!   - You get 6 yuan.
//! ```

use pulldown_cmark::{Event, Tag, TagEnd};

use super::events::{Events, elements};

pub(super) struct Choice {
    pub is_right: bool,
    /// The words of the option, in no paragraph.
    pub option: Events,
    /// The list below it.
    pub reply: Events,
}

/// The choices that `element` is, if it is such a list.
pub(super) fn read(element: &[Event<'static>]) -> Option<Vec<Choice>> {
    let [Event::Start(Tag::List(_)), items @ .., _] = element else {
        return None;
    };
    let items = elements(items, |it| it).into_iter();
    let choices: Vec<_> = items.map(choice).collect::<Option<_>>()?;
    // With no tick and no reply, it is only a list of things to do.
    let asks = |it: &Choice| it.is_right || !it.reply.is_empty();
    choices.iter().any(asks).then_some(choices)
}

fn choice(item: &[Event<'static>]) -> Option<Choice> {
    let inside = item.get(1..item.len() - 1)?;
    let is_list = |event: &Event<'_>| matches!(event, Event::Start(Tag::List(_)));
    let reply_begins = inside.iter().position(is_list).unwrap_or(inside.len());
    let (option, reply) = inside.split_at(reply_begins);
    // A list with blank lines in it has a paragraph in each item.
    let is_paragraph = |event: &&Event<'_>| {
        matches!(
            event,
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)
        )
    };
    let mut option = option.iter().filter(|event| !is_paragraph(event));
    let Event::TaskListMarker(is_right) = *option.next()? else {
        return None;
    };
    Some(Choice {
        is_right,
        option: option.cloned().collect(),
        reply: reply.to_vec(),
    })
}
