// A position, put together from the shapes that src/page/shapes.rs has drawn.

import { svg } from './dom.js';
import { shapeElement } from './shapes.js';

/** @import { Board, Crop, Kit, Point, Rect } from './types.js' */

/** @param {Kit} kit @returns {Crop} */
export const wholeBoard = ({ rows, columns }) => ({
  rows: { start: 0, end: rows },
  columns: { start: 0, end: columns },
});

/**
 * The part of `board` within `crop`, filling `rect`. Its coordinates stand outside that.
 * @param {Board} board @param {Kit} kit @param {Crop} crop @param {Rect} rect
 * @param {boolean} hasCoordinates
 */
export function boardElement(board, kit, crop, rect, hasCoordinates) {
  const { cell } = kit;
  const [width, height] = rect.size;
  const x = rect.centre[0] - width / 2;
  const y = rect.centre[1] - height / 2;
  const left = crop.columns.start * cell;
  const top = crop.rows.start * cell;
  const across = crop.columns.end * cell - left;
  const down = crop.rows.end * cell - top;
  const view = { x, y, width, height, viewBox: `${left} ${top} ${across} ${down}` };
  const made = svg('g', {}, svg('svg', view, ...cellElements(board, kit)));
  made.append(svg('rect', { class: 'frame', x, y, width, height }));
  if (!hasCoordinates) return made;

  // Each name moves along with the edge of the crop that it stands beside.
  const names = kit.coordinates.flatMap((name) => {
    if (name.is !== 'text') return [];
    const [column, row] = name.at;
    /** @type {Point} */
    const at = column < 0 ? [column, row - top] : [column - left, row];
    const along = Math.max(...at);
    return along > 0 && along < (column < 0 ? down : across) ? [shapeElement({ ...name, at })] : [];
  });
  made.append(svg('g', { transform: `translate(${x} ${y}) scale(${width / across})` }, ...names));
  return made;
}

/** @param {Board} board @param {Kit} kit */
function cellElements({ cells, last, won }, kit) {
  /** @param {number} at @param {number} inset @returns {Point} */
  const corner = (at, inset) => [
    ((at % kit.columns) + inset) * kit.cell,
    (Math.floor(at / kit.columns) + inset) * kit.cell,
  ];
  const elements = kit.background.map(shapeElement);
  cells.forEach((piece, at) => {
    const shapes = (at === last ? kit.lastPieces : kit.pieces)[piece];
    if (!shapes.length) return;
    const transform = `translate(${corner(at, 0)})`;
    elements.push(svg('g', { transform }, ...shapes.map(shapeElement)));
  });
  const points = won.map((at) => corner(at, 0.5));
  for (const role of points.length ? ['casing', 'won'] : [])
    elements.push(shapeElement({ is: 'path', points, role }));
  return elements;
}
