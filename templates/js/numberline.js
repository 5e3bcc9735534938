// The α–β window on a number line. Numbers stand in order and evenly spaced, so that no labels collide.

import { svg } from './dom.js';
import { compare, pretty, same } from './number.js';
import { actionAt, standing, visitAt } from './trace.js';

/** @import { Narrator } from './narrator.js' */
/** @import { Num } from './types.js' */

/**
 * The window that the step's number is held against: for a value, the parent's just before it arrives.
 * @param {Narrator} n @param {number} step
 */
function testedAt({ trace }, step) {
  const [visit, action] = [trace.steps[step - 1], actionAt(trace, step)];
  if (action === 'cutoff') return { node: visit.node, window: standing(trace, visit, trace.steps[step - 2].first - 1).window, value: visit.cutoff?.value };
  const above = action !== 'enter' && visit.node.parent && visitAt(visit.node.parent, step);
  if (!above || above.node.turn === 'chance') return { node: visit.node, window: visit.window, value: action === 'enter' ? undefined : visit.value };
  return { node: above.node, window: visit.after.window, value: visit.value };
}

/** @param {Narrator} n @param {number} step */
export function numberLine(n, step) {
  const tested = testedAt(n, step);
  const [{ alpha, beta }, value] = [n.seenWindow(tested.node, tested.window), tested.value && n.seen(tested.node, tested.value)];
  const finite = [alpha, beta, ...(value ? [value] : [])].filter((number) => number.d).sort(compare).filter((number, at, all) => !at || !same(number, all[at - 1]));
  /** @param {Num} number */
  const x = (number) => (number.d ? 20 + (320 * (finite.findIndex((each) => same(each, number)) + 1)) / (finite.length + 1) : number.n > 0n ? 350 : 10);
  /** @param {Num} number @param {string} text @param {number} y @param {string} role */
  const label = (number, text, y, role) => svg('text', { class: role, x: x(number), y, 'font-size': 14, 'text-anchor': number.d ? 'middle' : number.n > 0n ? 'end' : 'start' }, text);
  /** @param {Num} number @param {number} inward */
  const end = (number, inward) => svg('path', { class: 'edge-open', d: number.d ? `M${x(number) + 6 * inward} 23h${-6 * inward}v18h${6 * inward}` : `M${x(number) + 8 * inward} 25l${-8 * inward} 7l${8 * inward} 7` });
  const [low, high] = [n.symbols('α'), n.symbols('β')];
  const names = same(alpha, beta) ? [label(alpha, `${low} = ${high} = ${pretty(alpha)}`, 58, 'plain')] : [label(alpha, `${low} = ${pretty(alpha)}`, 58, 'plain'), label(beta, `${high} = ${pretty(beta)}`, 58, 'plain')];
  return svg(
    'svg',
    { viewBox: '0 0 360 64', role: 'img', 'aria-label': n.say('page.window', { node: n.node(tested.node), alpha: pretty(alpha), beta: pretty(beta) }) },
    svg('path', { class: 'edge-waiting', d: 'M10 32H350' }),
    compare(alpha, beta) < 0 ? svg('path', { class: 'edge-open', d: `M${x(alpha)} 32H${x(beta)}` }) : svg('path', { class: 'edge-cut', d: `M${x(alpha)} 32H${x(beta)}` }),
    end(alpha, 1), end(beta, -1), ...names,
    value ? svg('circle', { class: 'leaf', cx: x(value), cy: 32, r: 6 }) : null,
    value ? label(value, pretty(value), 16, 'strong') : null,
  );
}
