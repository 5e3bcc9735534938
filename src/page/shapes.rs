//! Shapes as data, which `templates/js/common/shapes.js` turns into elements.

use rustc_hash::FxHashSet;
use serde_json::{Map, Value, json};

use crate::figure::{Cells, Crop, Rect, Shape, last_piece, piece};
use crate::game::{Grid, Piece};

/// The size of a cell in a board kit.
const CELL: f64 = 20.0;

/// A page has no use for groups.
pub(crate) fn shape(shape: &Shape) -> Option<Value> {
    Some(match shape {
        Shape::Path { points, role } => json!({ "is": "path", "points": points[..], "role": role }),
        Shape::Outline { form, rect, role } => {
            json!({ "is": "outline", "form": form, "rect": rect, "role": role })
        }
        Shape::Text {
            at,
            anchor,
            size,
            line,
            role,
        } => json!({
            "is": "text",
            "at": at,
            "anchor": anchor,
            "size": size,
            "line": [{ "text": line.text }],
            "role": role,
        }),
        Shape::Tiles { rects, role } => {
            let corners = |it: &Rect| [it.start(0), it.start(1), it.end(0), it.end(1)];
            json!({ "is": "tiles", "corners": Vec::from_iter(rects.iter().map(corners)), "role": role })
        }
        Shape::Group { .. } => return None,
    })
}

/// All that a script needs to put together any position on `grid`: the empty board, its
/// coordinates, and each piece as it would stand on the top left cell. Of labels it has those in `used`.
pub(crate) fn board_kit(grid: &Grid, used: impl Iterator<Item = Piece>) -> Value {
    let kinds = FxHashSet::from_iter(used.chain(Piece::PICTURED));
    let list = |shapes: Vec<Shape>| Value::from_iter(shapes.iter().filter_map(shape));
    let size = [grid.columns.len(), grid.rows.len()].map(|cells| cells as f64 * CELL);
    let cells = Cells {
        grid,
        crop: &Crop::whole(grid),
        rect: Rect::from_corner([0.0; 2], size),
    };
    let square = Rect::from_corner([0.0; 2], [CELL; 2]);
    let drawn = |kind: &Piece| (kind.to_string(), list(piece(*kind, grid.surface, square)));
    let last = |kind: &Piece| {
        (
            kind.to_string(),
            list(last_piece(*kind, grid.surface, square)),
        )
    };
    json!({
        "cell": CELL,
        "crops": grid.crop,
        "rows": grid.rows.len(),
        "columns": grid.columns.len(),
        "background": list(cells.background()),
        "coordinates": list(cells.coordinates()),
        "pieces": Map::from_iter(kinds.iter().map(drawn)),
        "lastPieces": Map::from_iter(kinds.iter().map(last)),
    })
}
