// A range and a number on a number line.

import { svg } from '../common/dom.js';

/** @import { Scale, Tick } from './types.js' */

const LINE_START = 10;
const LINE_END = 350;

/**
 * @param {Scale} scale
 * @param {boolean} isAsked Whether the class is asked about it. Then a closed range is not marked.
 */
export function numberLine({ last, low, high, labels, value }, isAsked) {
  const label = [...labels, value].flatMap((tick) => tick?.text ?? []).join(', ');
  const range = low < high || isAsked ? 'edge-open' : 'edge-cut';
  /** @param {number} place */
  const x = (place) => {
    if (place === 0) return LINE_START;
    return place === last ? LINE_END : 20 + (320 * place) / last;
  };
  /** @param {Tick} tick @param {number} y @param {string} role */
  const tickText = ({ place, text }, y, role) => {
    const anchor = { 0: 'start', [last]: 'end' }[place] ?? 'middle';
    return svg(
      'text',
      { class: role, x: x(place), y, 'font-size': 14, 'text-anchor': anchor },
      text,
    );
  };
  /**
   * A bracket, or an arrowhead at an infinity.
   * @param {number} place @param {number} inward
   */
  const end = (place, inward) => {
    const arrow = `M${x(place) + 8 * inward} 25l${-8 * inward} 7l${8 * inward} 7`;
    const bracket = `M${x(place) + 6 * inward} 23h${-6 * inward}v18h${6 * inward}`;
    return svg('path', { class: 'edge-open', d: place === 0 || place === last ? arrow : bracket });
  };
  return svg(
    'svg',
    { viewBox: '0 0 360 64', role: 'img', 'aria-label': label },
    svg('path', { class: 'edge-waiting', d: `M${LINE_START} 32H${LINE_END}` }),
    svg('path', { class: range, d: `M${x(low)} 32H${x(high)}` }),
    end(low, 1),
    end(high, -1),
    ...labels.map((tick) => tickText(tick, 58, 'plain')),
    value && svg('circle', { class: 'leaf', cx: x(value.place), cy: 32, r: 6 }),
    value && tickText(value, 16, 'strong'),
  );
}
