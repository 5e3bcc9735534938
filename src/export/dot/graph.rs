//! The statements: one for each node, and one for each edge.

use std::io::{self, Write};

use super::board::board_label;
use super::caption::{Words, write_caption};
use super::label::{holds_its_move, is_crowded, node_label, quoted, tooltip};
use super::style::{Look, edge_style, write_defaults};
use crate::figure::{
    Budget, Excerpts, Item, Legend, Mark, Plan, Role, Status, StepMarks, Storyboard,
};

/// Graphviz makes the picture as large as it needs to, so an excerpt can be generous.
const EXCERPT: Budget = Budget {
    rows: 5,
    siblings: 3,
};

pub(crate) fn write(storyboard: Storyboard<'_>, out: &mut dyn Write) -> io::Result<()> {
    let step = storyboard.cues[0].step();
    let figure = match storyboard.plan {
        Plan::Levels(mut figures) => figures.remove(0),
        _ => Excerpts::new(&storyboard.figure, step).within(EXCERPT),
    };
    let marks = StepMarks::new(&figure, step);
    writeln!(out, "digraph search {{")?;
    write_defaults(&figure, out)?;
    write_nodes(&marks, out)?;
    write_edges(&marks, out)?;
    let words = Words {
        title: figure.title(),
        legend: Legend::of(&marks),
        caption: figure.caption(step),
    };
    write_caption(&figure, words, out)?;
    writeln!(out, "}}")
}

/// The item at `index` and its mark, if it is shown.
fn shown<'f>(marks: &StepMarks<'f, '_>, index: usize) -> Option<(&'f Item, Mark)> {
    Some((&marks.figure.selection.items[index], marks.get(index)?))
}

/// Adds `index` to the group that has this `key`. Groups keep the order in which they are met.
pub(super) fn add<K: PartialEq>(groups: &mut Vec<(K, Vec<usize>)>, key: K, index: usize) {
    match groups.iter_mut().find(|(known, _)| *known == key) {
        Some((_, members)) => members.push(index),
        None => groups.push((key, vec![index])),
    }
}

fn write_nodes(marks: &StepMarks<'_, '_>, out: &mut dyn Write) -> io::Result<()> {
    let figure = marks.figure;
    let mut groups = Vec::new();
    for index in 0..figure.selection.items.len() {
        if let Some((item, mark)) = shown(marks, index) {
            add(&mut groups, Look::of(figure, item, &mark), index);
        }
    }
    let is_crowded = is_crowded(figure);
    for (look, members) in groups {
        look.open_group(figure, out)?;
        for (item, mark) in members.into_iter().filter_map(|index| shown(marks, index)) {
            let id = quoted(&[figure.path(item)]);
            let label = board_label(figure, item, &mark);
            let label = label.unwrap_or_else(|| node_label(figure, item, &mark, is_crowded));
            let tooltip = tooltip(figure, item, &mark);
            writeln!(out, "    {id} [label={label}, tooltip={tooltip}]")?;
        }
        writeln!(out, "  }}")?;
    }
    Ok(())
}

/// Graphviz draws children in the order in which their edges are written. So a node's edges stay
/// together, and join a group only if they all have its style.
fn write_edges(marks: &StepMarks<'_, '_>, out: &mut dyn Write) -> io::Result<()> {
    let figure = marks.figure;
    let mut groups = Vec::new();
    for (index, item) in figure.selection.items.iter().enumerate() {
        let mut roles = children(marks, item).map(|(_, mark)| mark.edge);
        if let Some(first) = roles.next() {
            let is_common =
                first != Role::EdgeBest && first != Role::EdgeCut && roles.all(|it| it == first);
            add(
                &mut groups,
                if is_common { first } else { Role::Edge },
                index,
            );
        }
    }
    for (role, parents) in groups {
        let style = edge_style(figure, role);
        let indent = if style.is_some() { "    " } else { "  " };
        match &style {
            Some((name, style)) => writeln!(out, "\n  subgraph {name} {{\n    edge [{style}]")?,
            None => writeln!(out)?,
        }
        for (parent, mark) in parents.iter().filter_map(|index| shown(marks, *index)) {
            for statement in edges_from(marks, parent, mark, role) {
                writeln!(out, "{indent}{statement}")?;
            }
        }
        if style.is_some() {
            writeln!(out, "  }}")?;
        }
    }
    Ok(())
}

fn children<'f>(marks: &StepMarks<'f, '_>, item: &Item) -> impl Iterator<Item = (&'f Item, Mark)> {
    item.children
        .clone()
        .filter_map(|child| shown(marks, child as usize))
}

/// The statements for the edges from `parent`, in a group that has the style of `usual`.
fn edges_from(
    marks: &StepMarks<'_, '_>,
    parent: &Item,
    mark: Mark,
    usual: Role,
) -> impl Iterator<Item = String> {
    let figure = marks.figure;
    let tail = quoted(&[figure.path(parent)]);
    // A label stands to the right of its edge, so the last cut edge has most room for the reason.
    let numbered = || children(marks, parent).enumerate();
    let cuts = numbered().filter(|(_, (_, it))| it.status == Status::Cut);
    let last_cut = mark.reason.as_ref().and_then(|_| cuts.last());
    let last_cut = last_cut.map(|(nth, _)| nth);
    numbered().map(move |(nth, (child, child_mark))| {
        let way = figure.edge_label(child);
        let mut lines = Vec::from_iter(way.filter(|_| !holds_its_move(figure, child)));
        let reason = mark.reason.as_ref().filter(|_| last_cut == Some(nth));
        lines.extend(reason.map(|reason| figure.narrator.reason(reason)));

        let style = edge_style(figure, child_mark.edge).filter(|_| child_mark.edge != usual);
        let mut attributes = Vec::from_iter(style.map(|(_, style)| style));
        if !lines.is_empty() {
            // Graphviz would let the label touch its edge.
            let lines: Vec<_> = lines.iter().map(|line| format!(" {line}")).collect();
            attributes.push(format!("label={}", quoted(&lines)));
        }
        let mut statement = format!("{tail} -> {}", quoted(&[figure.path(child)]));
        if !attributes.is_empty() {
            statement += &format!(" [{}]", attributes.join(", "));
        }
        statement
    })
}
