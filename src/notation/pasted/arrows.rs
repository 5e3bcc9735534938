//! A line for each node, with an arrow to its children:
//!
//! ```text
//! A (MAX) -> B, C
//! B -> 3, 5
//! C -> F
//! C -> G
//! F = 2, G = 9
//! ```

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::line::{Head, around_arrow, directives, lines, tail};
use crate::base::error::{Error, error};
use crate::notation::item::{Item, written_turn};
use crate::notation::lexer::{Input, Kind, Span};
use crate::notation::limits::too_many;
use crate::notation::parser::Parsed;

pub(super) fn read(input: Input<'_>, most: u32) -> Option<Result<Parsed, Error>> {
    around_arrow(input, lines(input).next()?)?;
    Some(definitions(input, most).map(|items| Parsed::of(items, directives(input))))
}

/// The nodes that arrows leave, each with its children so far.
#[derive(Default)]
struct Nodes<'a> {
    all: Vec<(Head, Vec<Item>)>,
    by_name: FxHashMap<Cow<'a, str>, usize>,
}

impl<'a> Nodes<'a> {
    /// Adds to what earlier lines have said of the node.
    fn add(&mut self, input: Input<'a>, head: Head, children: Vec<Item>) -> Result<(), Error> {
        let new = self.all.len();
        let place = head.name.map_or(new, |name| {
            *self.by_name.entry(input.key(name)).or_insert(new)
        });
        let Some((known, earlier)) = self.all.get_mut(place) else {
            self.all.push((head, children));
            return Ok(());
        };
        if known
            .turn
            .zip(head.turn)
            .is_some_and(|(one, other)| one != other)
        {
            return Err(input.point(error!("pasted.players"), head.span));
        }
        known.turn = known.turn.or(head.turn);
        known.estimate = known.estimate.or(head.estimate);
        earlier.extend(children);
        Ok(())
    }
}

fn definitions(input: Input<'_>, most: u32) -> Result<Vec<Item>, Error> {
    let mut nodes = Nodes::default();
    let mut leaves = Vec::new();
    let mut count = 0;
    for statement in lines(input).flat_map(|line| statements(input, line)) {
        let Some([before, after]) = around_arrow(input, statement) else {
            let items = tail(input, statement, most)?;
            if items.iter().any(|item| item.name.is_none()) {
                return Err(input.point(error!("pasted.arrows"), statement));
            }
            leaves.extend(items);
            continue;
        };
        let mut children = tail(input, after, most)?;
        if children.is_empty() || around_arrow(input, after).is_some() {
            return Err(input.point(error!("pasted.arrows"), statement));
        }
        count += children.len();
        if count > most as usize {
            return Err(too_many(most));
        }
        let introduced: Vec<_> = children
            .iter_mut()
            .filter_map(|it| take_player(input, it))
            .collect();
        nodes.add(input, Head::read(input, before)?, children)?;
        for head in introduced {
            nodes.add(input, head, Vec::new())?;
        }
    }
    let with_children = nodes
        .all
        .into_iter()
        .filter(|(_, children)| !children.is_empty());
    let inner = with_children.map(|(head, children)| head.with_tail(input, children));
    Ok(inner.chain(leaves).collect())
}

/// Makes the child `B (MIN)` a plain `B`, and gives what it said of that node.
fn take_player(input: Input<'_>, child: &mut Item) -> Option<Head> {
    let [word] = child.children() else {
        return None;
    };
    let turn = written_turn(input.raw(word.span))?;
    let name = child.name?;
    *child = Item {
        span: name,
        ..Item::default()
    };
    Some(Head {
        span: name,
        name: Some(name),
        turn: Some(turn),
        estimate: None,
    })
}

/// The parts of `line` between its semicolons.
fn statements(input: Input<'_>, line: Span) -> impl Iterator<Item = Span> {
    let semicolons = input
        .within(line)
        .tokens()
        .filter(|token| token.kind == Kind::Semicolon);
    let gaps = semicolons.map(|token| token.span).chain([Span {
        start: line.end,
        ..line
    }]);
    gaps.scan(line.start, |start, gap| {
        Some(Span {
            start: std::mem::replace(start, gap.end),
            end: gap.start,
        })
    })
}
