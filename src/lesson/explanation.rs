//! What a block says in words, as the Markdown that an author might have typed.

use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

use super::events::{Events, paragraph, safe_text};
use crate::base::error::Error;
use crate::export::{Column, ExplainFormat, Explanation};

/// `explain`: a numbered list or the trace table, and then the rules.
pub(super) fn explanation(
    explanation: &Explanation<'_>,
    format: ExplainFormat,
) -> Result<Events, Error> {
    let mut events = if format == ExplainFormat::Sentences {
        let sentences = (1..=explanation.step_count).map(&explanation.sentence);
        list(Some(1), sentences.map(|it| vec![safe_text(&it)]))
    } else {
        let alignment = |column: &Column| match column {
            Column::Number => Alignment::Right,
            Column::Words(_) => Alignment::Left,
        };
        table(
            explanation.columns.iter().map(alignment).collect(),
            (explanation.rows)(),
        )
    };
    events.extend(paragraph(&explanation.rules));
    Ok(events)
}

/// A list that is numbered from `first`, or else has bullets.
pub(super) fn list(first: Option<u64>, items: impl Iterator<Item = Events>) -> Events {
    let mut events = vec![Event::Start(Tag::List(first))];
    for item in items {
        events.push(Event::Start(Tag::Item));
        events.extend(item);
        events.push(Event::End(TagEnd::Item));
    }
    events.push(Event::End(TagEnd::List(first.is_some())));
    events
}

/// The first of the `rows` is the header.
pub(super) fn table(
    alignments: Vec<Alignment>,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> Events {
    let mut events = vec![Event::Start(Tag::Table(alignments))];
    for (nth, row) in rows.into_iter().enumerate() {
        let tag = if nth == 0 {
            Tag::TableHead
        } else {
            Tag::TableRow
        };
        events.push(Event::Start(tag.clone()));
        for cell in row {
            events.extend([
                Event::Start(Tag::TableCell),
                safe_text(&cell),
                Event::End(TagEnd::TableCell),
            ]);
        }
        events.push(Event::End(tag.to_end()));
    }
    events.push(Event::End(TagEnd::Table));
    events
}
