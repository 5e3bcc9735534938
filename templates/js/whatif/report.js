// The search in brief, and the work with and without pruning, as in src/narrate/summary.rs and
// src/page/report.rs.

import { grouped } from '../common/messages.js';
import { SIGNS } from '../common/number.js';
import { boundOf, reaching } from './interval.js';
import { runSearch } from './search.js';
import { amount, counted, nameOf, paragraph, phrase } from './words.js';

/** @import { Phrase } from '../player/types.js' */
/** @import { Searched } from './search.js' */

/** @param {Searched} searched */
function countsOf({ recorder }) {
  const visits = [...recorder.visits.values()];
  return {
    visits: visits.length,
    leaves: visits.filter(({ player }) => !player).length,
    cutoffs: visits.filter(({ cutoff }) => cutoff).length,
  };
}

/** @param {Searched} searched */
export const signOf = ({ root }) => (root.result ? SIGNS[boundOf(root.result)] : '');

/** @param {Searched} searched @returns {Phrase} */
export function summaryOf(searched) {
  const { task, root } = searched;
  const { leaves, cutoffs } = countsOf(searched);
  const value = phrase('summary.signed', {
    sign: signOf(searched),
    value: amount(task, searched.value),
  });
  const [best] = reaching(root, searched.value);
  const parts = [
    best
      ? phrase('summary.by', { value, move: nameOf(task, best.node) })
      : phrase('summary.value', { value }),
  ];
  if (task.leaves.size > 1)
    parts.push(phrase('summary.read', { read: grouped(leaves), total: grouped(task.leaves.size) }));
  else parts.push(counted('summary.leaves', leaves));
  if (task.rules.prunes) parts.push(counted('summary.cutoffs', cutoffs));
  return { joint: 'facts', parts };
}

/** @param {Searched} searched */
export function comparisonOf(searched) {
  const { task } = searched;
  const { prunes } = task.rules;
  const other = runSearch({ ...task, rules: { ...task.rules, prunes: !prunes, isAllBest: false } });
  const plain = countsOf(prunes ? other : searched);
  const pruned = countsOf(prunes ? searched : other);
  /** @param {Phrase} name @param {typeof plain} counts */
  const row = (name, { visits, leaves, cutoffs }) => [
    name,
    ...[visits, leaves, cutoffs].map(grouped),
  ];
  const algorithm = phrase('algorithm.alpha-beta');
  const share = Math.min(Math.round(100 * (1 - pruned.leaves / plain.leaves)), 99);
  const saves = share > 0 && !signOf(searched);
  return {
    comparison: [row(phrase('algorithm.minimax'), plain), row(algorithm, pruned)],
    uncut: phrase('page.uncut'),
    saving: paragraph(saves ? [phrase('page.saving', { algorithm, share: String(share) })] : []),
  };
}
