// The lit pseudocode and the number line, as in src/narrate/code.rs and src/page/number_line.rs.

import { INFINITY, NEG_INFINITY, compare, pretty, same } from '../common/number.js';
import { windowOf } from './interval.js';
import { nameOf, phrase } from './words.js';

/** @import { Num } from '../common/types.js' */
/** @import { Frame, Tagged } from '../player/types.js' */
/** @import { Effect, Task, Visit, Window } from './types.js' */

/** @param {Task} task @param {Visit} visit */
function windowValues({ setup, rules }, visit) {
  const { alpha, beta } = windowOf(visit);
  return rules.prunes ? `${setup.alpha} = ${pretty(alpha)}, ${setup.beta} = ${pretty(beta)}` : '';
}

/** @param {Task} task @param {Visit} visit @returns {Tagged[]} */
export function enterLines(task, visit) {
  const entered = { tag: 'enter', text: windowValues(task, visit) };
  if (!visit.parent) return [entered];
  return [
    { tag: task.rules.isAllBest && !visit.parent.parent ? 'fresh-call' : 'call', text: '' },
    entered,
  ];
}

/** @param {Task} task @param {Visit} visit @param {Num} value @returns {Tagged[]} */
export function cutoffLines(task, visit, value) {
  const tested = task.rules.testsFirst ? `v = ${pretty(value)}, ` : '';
  return [{ tag: `${visit.player}-cutoff`, text: tested + windowValues(task, visit) }];
}

/** @param {Task} task @param {Visit} visit @param {Num} value @param {Effect | null} effect */
export function returnLines({ setup }, visit, value, effect) {
  const lines = [{ tag: visit.player ? 'return' : 'leaf', text: pretty(value) }];
  if (!effect) return lines;
  const best = pretty(effect.best);
  if (effect.player === 'max') {
    lines.push({ tag: 'maximize', text: `v = ${best}` });
    if (effect.hasMoved) lines.push({ tag: 'raise-alpha', text: `${setup.alpha} = ${best}` });
  } else {
    lines.push({ tag: 'minimize', text: `v = ${best}` });
    if (effect.hasMoved) lines.push({ tag: 'lower-beta', text: `${setup.beta} = ${best}` });
  }
  return lines;
}

/**
 * `value` held against a `window` of `visit`.
 * @param {Task} task @param {Visit} visit @param {Window} window @param {Num | null} value
 * @param {string} caption The key of what the window is called.
 * @returns {Frame['numberLine']}
 */
export function numberLineOf(task, visit, { alpha, beta }, value, caption = 'page.window') {
  const { setup, rules } = task;
  if (!rules.prunes) return null;
  const sorted = [NEG_INFINITY, INFINITY, alpha, beta, value ?? alpha].sort(compare);
  const numbers = sorted.filter((number, at) => at === 0 || !same(number, sorted[at - 1]));
  /** @param {Num} number */
  const place = (number) => numbers.findIndex((other) => same(other, number));
  /** @param {Num} number @param {string} name */
  const tick = (number, name) => ({ place: place(number), text: name + pretty(number) });
  const labels = same(alpha, beta)
    ? [tick(alpha, `${setup.alpha} = ${setup.beta} = `)]
    : [tick(alpha, `${setup.alpha} = `), tick(beta, `${setup.beta} = `)];
  return {
    label: phrase(caption, { node: nameOf(task, visit.node) }),
    scale: {
      last: numbers.length - 1,
      low: place(alpha),
      high: place(beta),
      labels,
      value: value && tick(value, ''),
    },
  };
}
