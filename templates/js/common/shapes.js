// Shapes to SVG elements, as in src/export/svg.rs.

import { svg } from './dom.js';
import { textWidth } from './text.js';

/** @import { Shape, Line } from './types.js' */

/**
 * The size at which a line fits its room. A value that the reader typed may be longer than planned
 * for.
 * @param {Line} line @param {number} size @param {string} role @param {number | undefined} room
 */
function fittingSize(line, size, role, room) {
  const text = line.map((run) => run.text).join('');
  if (!room || text.length * size * 0.7 < room) return size;
  const width = textWidth(text, { size, isBold: role === 'strong' || role === 'reason' });
  return size * Math.min(1, (room + 1) / width);
}

/** @param {Shape} shape @returns {SVGElement} */
export function shapeElement(shape) {
  const { role } = shape;
  if (shape.is === 'path') return svg('polyline', { class: role, points: shape.points.join(' ') });
  if (shape.is === 'tiles') {
    const outlines = shape.corners.map(
      ([left, top, right, bottom]) => `M${left} ${top}H${right}V${bottom}H${left}z`,
    );
    return svg('path', { class: role, d: outlines.join('') });
  }
  if (shape.is === 'text') {
    const size = fittingSize(shape.line, shape.size, role, shape.room);
    const runs = shape.line.map(({ text, struck }) =>
      struck ? svg('tspan', { class: 'faint', 'text-decoration': 'line-through' }, text) : text,
    );
    return svg(
      'text',
      {
        class: role,
        x: shape.at[0],
        y: shape.at[1] + 0.36 * size,
        'font-size': size,
        'text-anchor': shape.anchor,
      },
      ...runs,
    );
  }
  const [x, y] = shape.rect.centre;
  const [width, height] = shape.rect.size;
  const left = x - width / 2;
  const right = x + width / 2;
  const top = y - height / 2;
  const bottom = y + height / 2;
  const corners = {
    up: [x, top, right, bottom, left, bottom],
    down: [left, top, right, top, x, bottom],
    diamond: [x, top, right, y, x, bottom, left, y],
  }[shape.form];
  if (corners) return svg('polygon', { class: role, points: corners.join(' ') });
  if (shape.form === 'round')
    return svg('ellipse', { class: role, cx: x, cy: y, rx: width / 2, ry: height / 2 });
  return svg('rect', {
    class: role,
    x: left,
    y: top,
    width,
    height,
    rx: shape.form === 'pill' && height / 2,
  });
}
