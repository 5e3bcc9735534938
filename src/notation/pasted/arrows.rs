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

use rustc_hash::{FxHashMap, FxHashSet};

use super::head::{Head, tail};
use super::line::{around_arrow, directives, lines};
use super::players::player;
use crate::base::error::{Error, error};
use crate::notation::item::Item;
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
        let head = Head::read(input, before)?;
        let mut children = head.tail(input, after, most)?;
        // In `B 3` the number may be B's value, or B's sibling.
        let is_unclear = |pair: &[Item]| {
            pair[0].is_reference(input) && pair[1].after_space && pair[1].is_bare_leaf(input)
        };
        if children.is_empty()
            || around_arrow(input, after).is_some()
            || children.windows(2).any(is_unclear)
        {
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
        nodes.add(input, head, children)?;
        for head in introduced {
            nodes.add(input, head, Vec::new())?;
        }
    }
    let with_children = nodes
        .all
        .into_iter()
        .filter(|(_, children)| !children.is_empty());
    let inner = with_children.map(|(head, children)| head.with_tail(input, children));
    let definitions: Vec<_> = inner.chain(leaves).collect();
    check_one_tree(input, &definitions)?;
    Ok(definitions)
}

/// Arrows never imply a root, so each node but one must have an arrow to it.
fn check_one_tree(input: Input<'_>, definitions: &[Item]) -> Result<(), Error> {
    let key = |item: &Item| item.name.map(|name| input.key(name));
    let inner: FxHashSet<_> = definitions
        .iter()
        .filter(|it| it.list.is_some())
        .filter_map(key)
        .collect();
    let mut reached = FxHashSet::default();
    for child in definitions.iter().flat_map(|node| node.and_below().skip(1)) {
        if child.is_reference(input) {
            reached.insert(input.key(child.span));
        } else if child.is_leaf(input) && key(child).is_some_and(|name| inner.contains(&name)) {
            let error = error!("pasted.inner-value", found = input.raw(child.span));
            return Err(input.point(error, child.span));
        }
    }
    let is_root = |node: &&Item| key(node).is_none_or(|name| !reached.contains(&name));
    let mut roots = definitions
        .iter()
        .filter(is_root)
        .map(|node| node.name.unwrap_or(node.span));
    let Some((first, second)) = roots.next().zip(roots.next()) else {
        return Ok(());
    };
    let error = error!(
        "pasted.roots",
        first = input.text(first),
        second = input.text(second)
    );
    Err(input.point(error, second))
}

/// Makes the child `B (MIN)` a plain `B`, and gives what it said of that node.
fn take_player(input: Input<'_>, child: &mut Item) -> Option<Head> {
    let [word] = child.children() else {
        return None;
    };
    let turn = player(input.raw(word.span))?;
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
