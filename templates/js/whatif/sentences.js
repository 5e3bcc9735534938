// The sentences of each step, as in src/narrate.

import { pretty, same } from '../common/number.js';
import { boundOf, reaching, windowOf } from './interval.js';
import { amount, choices, nameOf, paragraph, phrase, reasonOf, subject } from './words.js';

/** @import { Num } from '../common/types.js' */
/** @import { Phrase } from '../player/types.js' */
/** @import { Effect, Interval, Player, Task, Visit } from './types.js' */
/** @typedef {{value: Num, proved: Interval}} Result */

/** @param {Task} task @param {Visit} visit @param {Player} player */
export function enterSentence(task, visit, player) {
  const { setup, rules } = task;
  const { parent } = visit;
  const out = [
    phrase(parent ? 'go.down' : 'go.root', {
      node: nameOf(task, visit.node),
      role: setup[player].role,
    }),
  ];
  if (!rules.prunes) return paragraph(out);
  const { alpha, beta } = windowOf(visit);
  const window = { alpha: pretty(alpha), beta: pretty(beta) };
  if (parent) {
    out.push(phrase(rules.isAllBest && !parent.parent ? 'window.fresh' : 'window.inherit', window));
  } else {
    out.push(
      phrase('window.root', window),
      phrase('window.meaning', { max: setup.max.name, min: setup.min.name }),
    );
  }
  return paragraph(out);
}

/** @param {Task} task @param {Visit} visit @param {Result} result */
function findingSentences(task, visit, result) {
  const words = { ...subject(task, visit.node), value: pretty(result.value) };
  if (!visit.best) return [phrase('leaf.read', words)];
  const returned = phrase(`return.${boundOf(result)}`, words);
  if (same(visit.best, result.value)) return [returned];
  return [phrase('return.clamped', { best: pretty(visit.best) }), returned];
}

/** @param {Task} task @param {Visit} visit @param {Result} result @param {Effect} effect */
export function returnSentence(task, visit, result, effect) {
  const { parent, player, before, best } = effect;
  const out = findingSentences(task, visit, result);
  const words = {
    player: task.setup[player].name,
    parent: nameOf(task, parent.node),
    best: pretty(best),
  };
  if (!before) out.push(phrase('best.first', words));
  else if (same(before, best)) out.push(phrase('best.kept', words));
  else out.push(phrase('best.changed', { ...words, before: pretty(before) }));
  const hasWindow = task.rules.prunes && !(task.rules.isAllBest && !parent.parent);
  return paragraph(hasWindow ? [...out, ...windowSentences(task, effect)] : out);
}

/** @param {Task} task @param {Effect} effect */
function windowSentences(
  task,
  { parent, player, before, best, hasMoved, fires, isLast, isFirstReturn },
) {
  const { alpha, beta } = windowOf(parent);
  const value = pretty(player === 'max' ? alpha : beta);
  /** @type {Phrase[]} */
  const out = [];
  if (hasMoved) out.push(phrase(player === 'max' ? 'alpha.rises' : 'beta.falls', { value }));
  else if (!same(before, best) && !fires)
    out.push(phrase(player === 'max' ? 'alpha.stays' : 'beta.stays', { value }));
  if (fires && isLast) {
    out.push(phrase('test.spent', reasonOf(task, player, best, player === 'max' ? beta : alpha)));
  } else if (task.rules.keepsTies && hasMoved && same(alpha, beta) && !isLast) {
    out.push(phrase('test.tie'));
  }
  if (isFirstReturn) out.push(phrase('return.alone'));
  return out;
}

/** @param {Task} task @param {Visit} root @param {Result} result */
export function resultSentence(task, root, result) {
  const bound = boundOf(result);
  const out = root.player && bound === 'exact' ? [] : findingSentences(task, root, result);
  out.push(phrase(`result.${bound}`, { value: amount(task, result.value) }));
  const [first, ...others] = reaching(root, result.value).map(({ node }) => node);
  if (root.player && first) {
    const words = { player: task.setup[root.player].name, move: nameOf(task, first) };
    out.push(phrase(bound === 'exact' ? 'result.move' : 'result.reach', words));
  }
  const also = bound === 'exact' ? 'result.ties' : 'result.reach.also';
  if (others.length) out.push(phrase(also, { moves: choices(task, others) }));
  return paragraph(out);
}
