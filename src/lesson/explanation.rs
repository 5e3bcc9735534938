//! What a block says in words, as the Markdown that an author might have typed.

use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

use super::events::{Events, paragraph, safe_text};
use crate::base::error::Error;
use crate::export::{ExplainFormat, trace_table};
use crate::figure::{Figure, Style};
use crate::trace::Trace;

/// `explain`: the rules, and then a numbered list or the trace table.
pub(super) fn explanation(
    trace: &Trace,
    format: ExplainFormat,
    style: &Style,
) -> Result<Events, Error> {
    let figure = Figure::bare(trace, style)?;
    let mut events = Events::from(paragraph(&figure.rules()));
    if format != ExplainFormat::Sentences {
        let [left, right] = [Alignment::Left, Alignment::Right];
        let rows = trace_table(&figure.narrator, false);
        events.extend(table(vec![right, left, right, right, right, left], rows));
        return Ok(events);
    }
    events.push(Event::Start(Tag::List(Some(1))));
    for step in 1..=trace.step_count() {
        let sentence = safe_text(&figure.narrator.sentence(step));
        events.extend([Event::Start(Tag::Item), sentence, Event::End(TagEnd::Item)]);
    }
    events.push(Event::End(TagEnd::List(true)));
    Ok(events)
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
