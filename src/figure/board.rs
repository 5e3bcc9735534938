//! Small boards. `templates/js/common/board.js` draws the same on the page.

use std::ops::Range;

use serde::Serialize;

use super::scene::{Anchor, Form, Point, Rect, Shape};
use super::theme::Role;
use super::view::{Kind, View};
use crate::game::{Board, Grid, Piece};
use crate::trace::Trace;

/// The part of the board that every picture in a figure shows.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Crop {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Crop {
    pub(super) fn of(trace: &Trace, view: &View) -> Option<Self> {
        let grid = trace.about().grid.as_ref()?;
        let height = grid.rows.len();
        let width = grid.columns.len();
        let top = trace.board(view.items[0].node).filter(|_| grid.crop);
        let standing = top.iter().flat_map(|board| {
            (0..board.cells.len()).filter(|cell| board.cells[*cell] != Piece::Empty)
        });
        let drawn = view
            .items
            .iter()
            .filter(|item| grid.crop && item.kind == Kind::Node);
        let cells: Vec<_> = standing
            .chain(
                drawn
                    .flat_map(|item| trace.change(item.node))
                    .map(|(cell, _)| usize::from(*cell)),
            )
            .collect();
        let around = |place: &dyn Fn(&usize) -> usize, size: usize| match cells
            .iter()
            .map(place)
            .min()
            .zip(cells.iter().map(place).max())
        {
            Some((low, high)) => low.saturating_sub(1)..(high + 2).min(size),
            None => 0..size,
        };
        Some(Self {
            rows: around(&|cell| cell / width, height),
            columns: around(&|cell| cell % width, width),
        })
    }
}

/// The board within `rect`. With `coordinates`, the top row and the outer columns of `rect` are
/// margins.
pub(super) fn shapes(
    board: &Board,
    grid: &Grid,
    crop: &Crop,
    rect: Rect,
    coordinates: bool,
) -> Vec<Shape> {
    let margin = f64::from(u8::from(coordinates));
    let rows = crop.rows.len() as f64;
    let columns = crop.columns.len() as f64;
    let cell = rect.size[1] / (rows + margin);
    let at = |column: f64, row: f64| {
        [
            rect.start(0) + (column + margin) * cell,
            rect.start(1) + (row + margin) * cell,
        ]
    };
    let frame = Rect::from_corner(at(0.0, 0.0), [columns * cell, rows * cell]);
    let mut shapes = vec![Shape::Outline {
        form: Form::Box,
        rect: frame,
        role: Role::Board,
    }];
    shapes.extend(
        (1..crop.rows.len())
            .map(|row| Shape::segment(at(0.0, row as f64), at(columns, row as f64), Role::Grid)),
    );
    shapes.extend(
        (1..crop.columns.len()).map(|column| {
            Shape::segment(at(column as f64, 0.0), at(column as f64, rows), Role::Grid)
        }),
    );
    for (y, row) in crop.rows.clone().enumerate() {
        for (x, column) in crop.columns.clone().enumerate() {
            let index = row * grid.columns.len() + column;
            let centre = at(x as f64 + 0.5, y as f64 + 0.5);
            if board.last == Some(index) {
                shapes.push(Shape::Outline {
                    form: Form::Box,
                    rect: Rect {
                        centre,
                        size: [cell; 2],
                    },
                    role: Role::LastMove,
                });
            }
            piece(board.cells[index], centre, cell, &mut shapes);
        }
    }
    if coordinates {
        let label = |at, name: &String| {
            Shape::text(at, Anchor::Middle, cell * 0.62, name.as_str(), Role::Faint)
        };
        shapes.extend(
            grid.rows[crop.rows.clone()]
                .iter()
                .enumerate()
                .map(|(y, name)| label(at(-0.55, y as f64 + 0.5), name)),
        );
        shapes.extend(
            grid.columns[crop.columns.clone()]
                .iter()
                .enumerate()
                .map(|(x, name)| label(at(x as f64 + 0.5, -0.5), name)),
        );
    }
    shapes
}

fn piece(piece: Piece, centre: Point, cell: f64, shapes: &mut Vec<Shape>) {
    let disc = |share: f64, role| Shape::Outline {
        form: Form::Round,
        rect: Rect {
            centre,
            size: [cell * share; 2],
        },
        role,
    };
    let cross = |share: f64| {
        let [x, y] = centre;
        let arm = cell * share;
        [arm, -arm]
            .map(|rise| Shape::segment([x - arm, y - rise], [x + arm, y + rise], Role::Stroke))
    };
    match piece {
        Piece::Empty => {}
        Piece::Cross => shapes.extend(cross(0.27)),
        Piece::Nought => shapes.push(disc(0.58, Role::Stroke)),
        Piece::Black => shapes.push(disc(0.78, Role::Black)),
        Piece::White => shapes.push(disc(0.74, Role::White)),
        Piece::Token => shapes.push(disc(0.74, Role::Token)),
        Piece::Poison => shapes.extend([disc(0.78, Role::White)].into_iter().chain(cross(0.18))),
    }
}
