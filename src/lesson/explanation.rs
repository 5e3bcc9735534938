//! What a block says in words, as the Markdown that an author might have typed.

use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

use super::events::{Events, paragraph, safe_text};
use crate::base::error::Error;
use crate::export::{ExplainFormat, trace_table};
use crate::figure::{Figure, Style};
use crate::trace::Trace;

/// `explain`: a numbered list or the trace table, and then the rules.
pub(super) fn explanation(
    trace: &Trace,
    format: ExplainFormat,
    style: &Style,
) -> Result<Events, Error> {
    let figure = Figure::bare(trace, style)?;
    let mut events = if format == ExplainFormat::Sentences {
        let steps = 1..=trace.step_count();
        list(
            Some(1),
            steps.map(|step| vec![safe_text(&figure.narrator.sentence(step))]),
        )
    } else {
        let [left, right] = [Alignment::Left, Alignment::Right];
        let rows = trace_table(&figure.narrator, false);
        table(vec![right, left, right, right, right, left], rows)
    };
    events.extend(paragraph(&figure.rules()));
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
