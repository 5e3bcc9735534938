//! The whole tree at a glance: a row for each ply, in which a node is as wide as its share of the
//! visits.

use petgraph::graph::NodeIndex;

use super::monte_carlo::MonteCarlo;
use crate::figure::{Anchor, Font, Form, Rect, Role, Shape};
use crate::search::monte_carlo::{Replay, root};

/// A narrower node is drawn with its narrow siblings, as one lighter tile.
const NARROWEST: f64 = 1.5;
const MOST_ROWS: usize = 14;

/// A node's stretch of its row.
#[derive(Clone, Copy)]
struct Tile {
    row: usize,
    start: f64,
    width: f64,
    node: Option<NodeIndex>,
}

impl MonteCarlo<'_> {
    /// The map after `done` iterations, in `room`, with the root's moves named above it. It has so
    /// many `rows`, or as many as it needs.
    pub(crate) fn map(&self, done: usize, room: Rect, rows: Option<usize>) -> Vec<Shape> {
        let font = Font::plain(17.4);
        let plot = room.inset([0.0, font.leading() + 2.0], [0.0; 2]);
        let mut tiles = Vec::new();
        let whole = Tile {
            row: 0,
            start: plot.start(0),
            width: plot.size[0],
            node: Some(root()),
        };
        let best = self.after(done, |counts| {
            self.add_tiles(whole, counts, &mut tiles);
            let top = &self.record.graph()[root()];
            self.record
                .rules()
                .best_children(top, |it| counts.count(it))
        });
        let rows =
            rows.unwrap_or_else(|| tiles.iter().map(|tile| tile.row + 1).fold(1, usize::max));
        tiles.retain(|tile| tile.row < rows);
        let height = plot.size[1] / rows as f64;
        let rect = |tile: &Tile| {
            let gap = if tile.width >= 4.0 { 1.0 } else { 0.0 };
            let corner = [tile.start, plot.start(1) + tile.row as f64 * height];
            Rect::from_corner(corner, [tile.width - gap, height - 1.0])
        };
        let mut shapes = Vec::new();
        for (role, is_one_node) in [(Role::Searched, true), (Role::Partly, false)] {
            let rects = Vec::from_iter(
                tiles
                    .iter()
                    .filter(|it| it.node.is_some() == is_one_node)
                    .map(rect),
            );
            shapes.extend((!rects.is_empty()).then_some(Shape::Tiles { rects, role }));
        }
        shapes.push(Shape::outline(Form::Box, plot, Role::Frame));
        for (tile, node) in tiles
            .iter()
            .filter(|it| it.row == 1)
            .filter_map(|it| Some((it, it.node?)))
        {
            let name = self.label(node);
            let role = if best.first() == Some(&node) {
                Role::Strong
            } else {
                Role::Plain
            };
            let at = [rect(tile).centre[0], room.start(1) + font.leading() / 2.0];
            if Font::bold(font.size).width(&name) + 3.0 <= tile.width {
                shapes.push(Shape::text(at, Anchor::Middle, font.size, name, role));
            }
        }
        shapes
    }

    fn add_tiles(&self, tile: Tile, counts: &Replay<'_>, tiles: &mut Vec<Tile>) {
        let Tile {
            row,
            mut start,
            width,
            node,
        } = tile;
        tiles.push(tile);
        let Some(node) = node.filter(|_| row + 1 < MOST_ROWS) else {
            return;
        };
        let per_visit = width / f64::from(counts.count(node).visits.max(1));
        let mut narrow = 0.0;
        for child in self.record.graph()[node].children() {
            let width = per_visit * f64::from(counts.count(child).visits);
            if width < NARROWEST {
                narrow += width;
                continue;
            }
            self.add_tiles(
                Tile {
                    row: row + 1,
                    start,
                    width,
                    node: Some(child),
                },
                counts,
                tiles,
            );
            start += width;
        }
        if narrow >= NARROWEST / 2.0 {
            tiles.push(Tile {
                row: row + 1,
                start,
                width: narrow,
                node: None,
            });
        }
    }
}
