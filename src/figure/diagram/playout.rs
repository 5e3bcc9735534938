//! A playout that leaves the drawn tree: a trail along the bottom, to its final board at the right.

use serde::Serialize;

use crate::figure::board::{Cells, Crop};
use crate::figure::scene::{Anchor, Block, Font, Point, Rect, Role, Shape};
use crate::game::{Board, Grid};

/// How far below the tree the trail runs, and how far right of it the board stands.
const GAP: f64 = 8.0;
const LEAST_WIDTH: f64 = 104.0;
const LONGEST_SIDE: f64 = 132.0;

#[derive(Clone)]
pub(crate) struct Playout {
    /// The path of the node that it starts from.
    pub from: String,
    /// How many moves it has.
    pub length: String,
    /// How it ends, in at most two lines.
    pub outcome: [String; 2],
    pub board: Option<Board>,
}

/// Where the parts of a playout stand, whichever node it starts from.
#[derive(Serialize)]
pub(crate) struct PlayoutPlace {
    /// Where the trail ends.
    end: Point,
    board: Rect,
    length: Block,
    outcome: Block,
}

fn board_size(grid: Option<&Grid>, font: Font) -> Point {
    let cells = grid.map_or([0.0; 2], |it| {
        [it.columns.len() as f64, it.rows.len() as f64]
    });
    let cell = (LONGEST_SIDE / cells[0].max(cells[1])).min(28.0) * font.size / 16.0;
    cells.map(|count| count * cell)
}

impl PlayoutPlace {
    /// What it needs to the right of the tree, and below it.
    pub(super) fn room(grid: Option<&Grid>, font: Font) -> Point {
        let width = board_size(grid, font)[0].max(LEAST_WIDTH * font.size / 16.0);
        [width + 2.0 * GAP, font.leading() + GAP]
    }

    pub(super) fn least_height(grid: Option<&Grid>, font: Font) -> f64 {
        board_size(grid, font)[1] + 2.0 * font.leading() + 2.0 * GAP
    }

    /// Beside and below a tree that ends at `corner`.
    pub(super) fn new(corner: Point, grid: Option<&Grid>, font: Font) -> Self {
        let width = Self::room(grid, font)[0] - 2.0 * GAP;
        let size = board_size(grid, font);
        let middle = corner[0] + GAP + width / 2.0;
        let y = corner[1] + 2.0;
        let bottom = y + font.leading();
        let board = Rect::from_corner([middle - size[0] / 2.0, bottom - size[1]], size);
        let mut outcome = Block::new([width, 2.0 * font.leading()], font);
        outcome.hang(
            [middle, board.start(1) - 2.0 * font.leading() - 2.0],
            Anchor::Middle,
        );
        let end = [
            if grid.is_some() {
                board.start(0)
            } else {
                corner[0] + GAP
            },
            y,
        ];
        let mut length = Block::new([corner[0], font.leading()], font);
        length.hang([corner[0], y + 3.0], Anchor::End);
        Self {
            end,
            board,
            length,
            outcome,
        }
    }

    pub(super) fn shapes(
        &self,
        playout: &Playout,
        start: Point,
        grid: Option<&Grid>,
    ) -> Vec<Shape> {
        let trail = [start, [start[0], self.end[1]], self.end];
        let mut shapes = vec![
            Shape::path(&trail, Role::EdgePlayout),
            self.length
                .set(0, playout.length.clone().into(), Role::Faint),
        ];
        for (nth, line) in playout
            .outcome
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.is_empty())
        {
            shapes.push(self.outcome.set(nth, line.clone().into(), Role::Strong));
        }
        if let Some((board, grid)) = playout.board.as_ref().zip(grid) {
            let crop = &Crop::whole(grid);
            shapes.extend(
                Cells {
                    grid,
                    crop,
                    rect: self.board,
                }
                .shapes(board),
            );
        }
        shapes
    }
}
