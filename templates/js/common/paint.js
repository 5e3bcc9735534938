// Marks and places to shapes, as in src/figure/layout/paint.rs.

/** @import { Block, ItemMark, Line, Place, Point, Shape } from './types.js' */

/**
 * @param {Block} block
 * @param {number} nth
 * @param {Line | string} line
 * @param {string} role
 * @returns {Shape}
 */
export function setLine({ rect: { centre, size: room }, anchor, size }, nth, line, role) {
  const x = centre[0] + (anchor === 'middle' ? 0 : (anchor === 'start' ? -room[0] : room[0]) / 2);
  const y = centre[1] - room[1] / 2 + (nth + 0.5) * 1.25 * size;
  return {
    is: 'text',
    at: [x, y],
    anchor,
    size,
    role,
    room: room[0],
    line: typeof line === 'string' ? [{ text: line }] : line,
  };
}

/** How far down an edge its cut mark stands. */
const MARK_AT = 0.56;

/**
 * The point so far `along` an edge from its mark, and so far `across` it.
 * @param {[Point, Point]} slope @param {number} along @param {number} across @returns {Point}
 */
function nearMark([from, to], along, across) {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const length = Math.hypot(dx, dy);
  return [
    from[0] + dx * MARK_AT + (dx * along - dy * across) / length,
    from[1] + dy * MARK_AT + (dy * along + dx * across) / length,
  ];
}

/**
 * The edge into an item, with the arrow of a bound or the bars of a cut.
 * @param {Place} place @param {ItemMark} mark
 */
function edgeShapes({ edge: toNotes, slope, pastNotes }, mark) {
  const edge = pastNotes && !mark.notes.length ? [...toNotes, pastNotes] : toNotes;
  /** @type {Shape[]} */
  const shapes = [];
  if (!slope) return shapes;
  if (mark.flow) shapes.push({ is: 'path', points: edge, role: 'flow' });
  shapes.push({ is: 'path', points: edge, role: mark.edge });
  if (mark.flow) {
    const tip = mark.flow === 'down' ? 4.5 : -4.5;
    const points = [nearMark(slope, -tip, -8), nearMark(slope, tip, 0), nearMark(slope, -tip, 8)];
    shapes.push({ is: 'path', points, role: 'arrow' });
  }
  for (const along of mark.status === 'cut' ? [-3, 3] : []) {
    const points = [nearMark(slope, along, -8), nearMark(slope, along, 8)];
    shapes.push({ is: 'path', points, role: 'cut-mark' });
  }
  return shapes;
}

/**
 * One item: the edge into it, its shape and its labels.
 * @param {Place} place
 * @param {ItemMark} mark
 * @param {boolean} reversed Whether skipped moves come first.
 */
export function itemShapes(place, mark, reversed) {
  const { form, shape: rect, tag, notes, reasons, label, board, symbol } = place;
  const faded = ['unread', 'beyond'].includes(mark.shape);
  const shapes = edgeShapes(place, mark);
  if (mark.lit) shapes.push({ is: 'outline', form, rect, role: 'halo' });
  if (mark.lit && board) shapes.push({ is: 'outline', form: 'box', rect: board, role: 'halo' });
  shapes.push({ is: 'outline', form, rect, role: mark.shape });
  // A fault's heavy outline would blot out so small a shape.
  const role = ['wrong', 'waste'].includes(mark.shape) ? 'leaf' : mark.shape;
  if (symbol) shapes.push({ is: 'outline', form: symbol[0], rect: symbol[1], role });
  if (mark.value) shapes.push(setLine(place.value, 0, mark.value, mark.ink));
  if (label) shapes.push(setLine(label[0], 0, label[1], faded ? 'faint' : 'plain'));
  if (tag)
    shapes.push(
      ...[...place.name, ...mark.asides].map((line, nth) =>
        setLine(tag, nth, line, faded || nth >= place.name.length ? 'faint' : 'strong'),
      ),
    );
  if (notes) shapes.push(...mark.notes.map((line, nth) => setLine(notes, nth, line, 'plain')));
  if (reasons)
    shapes.push(
      ...mark.reason.map((line, nth) => setLine(reasons[Number(reversed)], nth, line, 'reason')),
    );
  return shapes;
}
