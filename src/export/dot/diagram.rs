//! The statements for a diagram.

use std::io::{self, Write};

use super::board::{board_table, table};
use super::caption::{Words, write_caption};
use super::graph::add;
use super::label::{html, quoted};
use super::style::{Look, edge_style, write_defaults};
use crate::figure::{Diagram, Drawable, Item, Weight};

pub(crate) fn write(diagram: &Diagram, words: Words, out: &mut dyn Write) -> io::Result<()> {
    let items = &diagram.selection().items;
    let id = |item: &Item| quoted(&[diagram.path(item)]);
    writeln!(out, "digraph search {{")?;
    write_defaults(diagram, out)?;
    let mut groups = Vec::new();
    for (index, _, node) in diagram.shown() {
        add(&mut groups, Look::of_diagram(node), index);
    }
    for (look, members) in groups {
        look.open_group(diagram, out)?;
        for item in members.into_iter().map(|index| &items[index]) {
            writeln!(out, "    {} [label={}]", id(item), label(diagram, item))?;
        }
        writeln!(out, "  }}")?;
    }
    writeln!(out)?;
    for (_, item, node) in diagram.shown() {
        let Some(parent) = item.parent else { continue };
        let style = edge_style(diagram, node.edge).map(|(_, style)| format!(" [{style}]"));
        let tail = id(&items[parent as usize]);
        writeln!(out, "  {tail} -> {}{}", id(item), style.unwrap_or_default())?;
    }
    write_caption(diagram, words, out)?;
    writeln!(out, "}}")
}

/// A row each for the UCB value, the move, the board, the value, the name and the player.
fn label(diagram: &Diagram, item: &Item) -> String {
    let node = diagram.node(item);
    let ucb = node.bar.as_ref().map(|(number, _)| format!("UCB {number}"));
    let mut cells = Vec::from_iter(ucb.iter().chain(&node.label).map(|line| html(line)));
    cells.extend(board_table(diagram, item));
    cells.push(match &node.scores {
        None if node.is_badge => format!("{} {}", node.form.symbol(), html(&node.value)),
        None => html(&node.value),
        Some(scores) => {
            let written = |(nth, number): (usize, &String)| match scores.marked {
                _ if number.is_empty() => "__".to_owned(),
                Some((at, Weight::Chosen)) if at == nth => {
                    format!("<b><u>{}</u></b>", html(number))
                }
                Some((at, _)) if at == nth => format!("<u>{}</u>", html(number)),
                _ => html(number),
            };
            let numbers = Vec::from_iter(scores.numbers.iter().enumerate().map(written));
            format!("({})", numbers.join(", "))
        }
    });
    cells.extend(node.name.iter().map(|line| html(line)));
    cells.extend(
        diagram
            .player(item)
            .map(|it| format!("<i>{}</i>", html(&it))),
    );
    table(&cells)
}
