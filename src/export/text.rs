//! The tree for a terminal: one line a node.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::base::message::say;
use crate::figure::{Diagram, Drawable, Figure, Item, Kind, Line, Mark, Role, Status, StepMarks};

pub(crate) fn write(figure: &Figure<'_>, out: &mut dyn Write) -> io::Result<()> {
    let items = &figure.selection.items;
    let step = figure.chosen_step();
    if let Some(title) = figure.title() {
        writeln!(out, "{title}\n")?;
    }
    if let Some((board, grid)) = figure
        .trace
        .board(items[0].node)
        .zip(figure.trace.about().grid.as_ref())
    {
        writeln!(out, "{}\n", board.lines(grid).join("\n"))?;
    }
    let marks = StepMarks::new(figure, step);
    let row = |index: usize| {
        let mark = marks.get(index)?;
        Some((mark.edge, line(figure, &items[index], mark)))
    };
    write_outline(figure, row, out)?;
    if figure.style.caption {
        writeln!(out, "\n{}", figure.caption(step).join("\n"))?;
    }
    Ok(())
}

pub(crate) fn write_diagram(diagram: &Diagram, out: &mut dyn Write) -> io::Result<()> {
    let items = &diagram.selection().items;
    if let Some((board, (grid, _))) = diagram.board(&items[0]).zip(diagram.surface()) {
        writeln!(out, "{}\n", board.lines(grid).join("\n"))?;
    }
    let row = |index: usize| {
        let node = Some(diagram.node(&items[index])).filter(|it| !it.is_hidden)?;
        let label = node.label.as_ref().filter(|it| !it.is_empty());
        let mut words = Vec::from_iter(label.map(|label| format!("{label}:")));
        words.extend(node.is_badge.then(|| node.form.symbol().to_owned()));
        words.push(node.text());
        let mut columns = vec![words.join(" ")];
        columns.extend(node.name.iter().filter(|it| !it.is_empty()).cloned());
        columns.extend(diagram.player(&items[index]));
        columns.extend(node.bar.as_ref().map(|(number, _)| format!("UCB {number}")));
        columns.extend(node.is_lit.then(|| "◀".to_owned()));
        Some((node.edge, columns.join("   ")))
    };
    write_outline(diagram, row, out)
}

/// `row` gives the role of the edge into an item and the item's line, if it is shown.
fn write_outline(
    figure: &dyn Drawable,
    row: impl Fn(usize) -> Option<(Role, String)>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let items = &figure.selection().items;
    // The indent, and where each level's part of it begins.
    let mut indent = String::new();
    let mut starts = vec![0];
    for index in figure.selection().preorder() {
        let item = &items[index];
        let Some((edge, line)) = row(index) else {
            continue;
        };
        let end = item
            .parent
            .map_or(0, |parent| items[parent as usize].children.end as usize);
        let is_last = (index + 1..end).all(|sibling| figure.is_only_room(&items[sibling]));
        starts.truncate(item.level as usize + 1);
        indent.truncate(starts[item.level as usize]);
        let (branches, colour) = match edge {
            _ if index == 0 => (["", ""], Style::new()),
            Role::EdgeBest => (["┝━━ ", "┕━━ "], AnsiColor::Green.on_default().bold()),
            Role::EdgeCut => (["├╌✗ ", "└╌✗ "], AnsiColor::Red.on_default()),
            Role::EdgeUnread => (["├╌╌ ", "└╌╌ "], Style::new().dimmed()),
            Role::EdgeBeyond | Role::EdgePlayout => (["├·· ", "└·· "], Style::new().dimmed()),
            _ => (["├── ", "└── "], Style::new()),
        };
        let branch = branches[usize::from(is_last)];
        let colour = if figure.style().is_coloured {
            colour
        } else {
            Style::new()
        };
        writeln!(out, "{indent}{colour}{branch}{line}{colour:#}")?;
        if index > 0 {
            indent += ["│   ", "    "][usize::from(is_last)];
        }
        starts.push(indent.len());
    }
    Ok(())
}

fn line(figure: &Figure<'_>, item: &Item, mark: Mark) -> String {
    let trace = figure.trace;
    let narrator = &figure.narrator;
    let is_node = item.kind == Kind::Node;
    let mover = figure.turn(item).filter(|_| figure.is_inner(item));
    let mut words: Vec<_> = figure
        .edge_label(item)
        .map(|label| format!("{label}:"))
        .into_iter()
        .collect();
    words.extend(mover.map(|turn| {
        format!(
            "{} {}",
            figure.form(item).symbol(),
            narrator.voice.turn(turn)
        )
    }));
    words.extend(figure.tag(item.node).filter(|_| is_node));
    if !mark.value.is_empty() {
        let is_equal = mover.is_some() || (is_node && figure.tag(item.node).is_some());
        words.push(if is_equal && !mark.value.starts_with(['≤', '≥', '≈']) {
            format!("= {}", mark.value)
        } else {
            mark.value
        });
    }
    let mut columns = vec![words.join(" ")];
    let notes: Vec<_> = mark.notes.iter().map(Line::with_arrows).collect();
    columns.extend((!notes.is_empty()).then(|| notes.join(", ")));
    columns.extend(mark.reason.map(|reason| narrator.reason(&reason)));
    columns.extend(figure.estimate(item.node).filter(|_| is_node));
    columns.extend(mark.asides);
    match mark.shape {
        Role::Wrong => columns.push(format!("({})", say!(narrator, "log.legend.wrong"))),
        Role::Waste => columns.push(format!("({})", say!(narrator, "log.legend.waste"))),
        _ => {}
    }
    match mark.status {
        Status::Cut => columns.push(format!("({})", say!(narrator, "text.skipped"))),
        Status::Unread if mover.is_none() => {
            columns.push(format!("({})", say!(narrator, "legend.unread")))
        }
        Status::Beyond if mover.is_none() => {
            columns.push(format!("({})", say!(narrator, "legend.beyond")))
        }
        _ => {}
    }
    let board = trace.about().grid.as_ref().filter(|grid| {
        figure.turn(item).is_some()
            && item.parent.is_some()
            && grid.rows.len() * grid.columns.len() <= 25
    });
    columns.extend(board.and_then(|grid| Some(trace.board(item.node)?.rows(grid).join("/"))));
    columns.extend(mark.is_current.then(|| "◀".to_owned()));
    columns.join("   ")
}
