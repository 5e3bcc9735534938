// Marks and places to shapes, as in src/figure/paint.rs.

/** @import { Block, ItemMark, Line, Place, Shape } from './types.js' */

/**
 * @param {Block} block
 * @param {number} nth
 * @param {Line | string} line
 * @param {string} role
 * @returns {Shape}
 */
function setLine({ rect: { centre, size: room }, anchor, size }, nth, line, role) {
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

/**
 * One item: the edge into it, its shape and its labels.
 * @param {Place} place
 * @param {ItemMark} mark
 * @param {boolean} reversed Whether skipped moves come first.
 */
export function itemShapes(place, mark, reversed) {
  const { form, shape: rect, tag, notes, reasons, label, board, symbol } = place;
  const faded = mark.shape === 'unread';
  /** @type {Shape[]} */
  const shapes = place.edge.length ? [{ is: 'path', points: place.edge, role: mark.edge }] : [];
  if (mark.status === 'cut')
    for (const points of place.bars ?? []) shapes.push({ is: 'path', points, role: 'cut-mark' });
  if (mark.lit) shapes.push({ is: 'outline', form, rect, role: 'halo' });
  if (mark.lit && board) shapes.push({ is: 'outline', form: 'box', rect: board, role: 'halo' });
  shapes.push({ is: 'outline', form, rect, role: mark.shape });
  if (symbol) shapes.push({ is: 'outline', form: symbol[0], rect: symbol[1], role: mark.shape });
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
