// Boards, as in src/figure/board.rs.

/** @import { Board, Grid, Crop, Rect, Shape, Point } from './types.js' */

/** @param {Grid} grid @returns {Crop} */
export const wholeBoard = (grid) => ({
  rows: { start: 0, end: grid.rows.length },
  columns: { start: 0, end: grid.columns.length },
});

/**
 * The board within `rect`. With `coordinates`, the top row and the outer columns of `rect` are
 * margins.
 * @param {Board} board
 * @param {Grid} grid
 * @param {Crop} crop
 * @param {Rect} rect
 * @param {boolean} coordinates
 */
export function boardShapes(board, grid, crop, rect, coordinates) {
  const rows = grid.rows.slice(crop.rows.start, crop.rows.end);
  const columns = grid.columns.slice(crop.columns.start, crop.columns.end);
  const margin = Number(coordinates);
  const cell = rect.size[1] / (rows.length + margin);
  /** @param {number} x @param {number} y @returns {Point} */
  const at = (x, y) => [
    rect.centre[0] - rect.size[0] / 2 + (x + margin) * cell,
    rect.centre[1] - rect.size[1] / 2 + (y + margin) * cell,
  ];
  /** @type {Shape[]} */
  const shapes = [
    {
      is: 'outline',
      form: 'box',
      role: 'board',
      rect: {
        centre: at(columns.length / 2, rows.length / 2),
        size: [columns.length * cell, rows.length * cell],
      },
    },
  ];
  for (let y = 1; y < rows.length; y++)
    shapes.push({ is: 'path', role: 'grid', points: [at(0, y), at(columns.length, y)] });
  for (let x = 1; x < columns.length; x++)
    shapes.push({ is: 'path', role: 'grid', points: [at(x, 0), at(x, rows.length)] });
  rows.forEach((_, y) =>
    columns.forEach((_, x) => {
      const index = (y + crop.rows.start) * grid.columns.length + x + crop.columns.start;
      const centre = at(x + 0.5, y + 0.5);
      if (board.last === index)
        shapes.push({
          is: 'outline',
          form: 'box',
          role: 'last-move',
          rect: { centre, size: [cell, cell] },
        });
      shapes.push(...pieceShapes(board.cells[index], centre, cell));
    }),
  );
  /** @param {Point} point @param {string} text @returns {Shape} */
  const label = (point, text) => ({
    is: 'text',
    at: point,
    anchor: 'middle',
    size: cell * 0.62,
    line: [{ text }],
    role: 'faint',
  });
  if (coordinates)
    shapes.push(
      ...rows.map((name, y) => label(at(-0.55, y + 0.5), name)),
      ...columns.map((name, x) => label(at(x + 0.5, -0.5), name)),
    );
  return shapes;
}

/** @param {string} piece @param {Point} centre @param {number} cell @returns {Shape[]} */
export function pieceShapes(piece, centre, cell) {
  /** @param {number} share @param {string} role @returns {Shape} */
  const disc = (share, role) => ({
    is: 'outline',
    form: 'round',
    role,
    rect: { centre, size: [cell * share, cell * share] },
  });
  const [x, y] = centre;
  /** @param {number} arm @returns {Shape[]} */
  const cross = (arm) =>
    [arm, -arm].map((rise) => ({
      is: 'path',
      role: 'stroke',
      points: [
        [x - arm, y - rise],
        [x + arm, y + rise],
      ],
    }));
  switch (piece) {
    case 'empty':
      return [];
    case 'cross':
      return cross(cell * 0.27);
    case 'nought':
      return [disc(0.58, 'stroke')];
    case 'poison':
      return [disc(0.78, 'white'), ...cross(cell * 0.18)];
    default:
      return [disc(piece === 'black' ? 0.78 : 0.74, piece)];
  }
}
