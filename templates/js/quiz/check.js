// Holds an answer against the key, as src/practice/marking.rs does.

import { written } from '../common/number.js';

/** @import { AnswerSheet } from './sheet.js' */
/** @import { Claim, Key, Mistake, Run } from './types.js' */

/** @param {Claim} claim @param {Run[number]} returned */
const agrees = ({ value, bound }, returned) =>
  returned?.[0] === written(value) && (!bound || bound === returned[1]);

/**
 * The mistakes in the order of the search, and each misconception that gives exactly this answer.
 * @param {Key} key @param {AnswerSheet} sheet @param {Map<number, Claim>} claims
 */
export function checkAnswer(key, sheet, claims) {
  const { nodes } = sheet.data;
  const pruned = nodes.map((_, node) => sheet.isPruned(node));
  /** @type {Mistake[]} */
  const mistakes = [];
  for (const { node, step, skipped, why } of key.cutoffs) {
    if (!skipped.every((child) => pruned[child]))
      mistakes.push({ kind: 'missed', node, step, why });
  }
  nodes.forEach(({ parent }, node) => {
    const { reached: step, searched: why } = key.notes[node];
    if (sheet.isCutOff(node) && !sheet.isCutOff(parent) && key.run[node])
      mistakes.push({ kind: 'extra', node, step, why });
  });
  for (const [node, claim] of claims) {
    if (!agrees(claim, key.run[node]))
      mistakes.push({
        kind: 'value',
        node,
        step: key.notes[node].settled,
        why: key.notes[node].value,
      });
  }
  mistakes.sort((a, b) => a.step - b.step);
  /** @param {Run} run */
  const gives = (run) =>
    nodes.every(({ leaf }, node) => leaf === null || pruned[node] === !run[node]) &&
    [...claims].every(([node, claim]) => agrees(claim, run[node]));
  const fitting = key.mistaken.filter(({ run }) => mistakes.length && gives(run));
  const causes = fitting.filter(({ name }, at) => name[0] !== fitting[at - 1]?.name[0]);
  const callsExact = Number([...claims.values()].some(({ bound }) => bound === 'exact'));
  causes.sort((a, b) => a.ranks[callsExact] - b.ranks[callsExact]);
  return { mistakes, causes };
}
