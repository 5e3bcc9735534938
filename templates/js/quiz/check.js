// Holds an answer against the key, as src/practice/marking/marking.rs does.

import { written } from '../common/number.js';

/** @import { AnswerSheet } from './sheet.js' */
/** @import { Cause, Claim, Key, Mistake, Run } from './types.js' */

/** @param {Claim} claim @param {Run[number]} returned */
const agrees = ({ value, bound }, returned) =>
  returned?.[0] === written(value) && (!bound || bound === returned[1]);

/**
 * The mistakes in the order of the search, and each misconception that gives exactly this answer.
 * @param {Key} key @param {AnswerSheet} sheet @param {Map<number, Claim>} claims
 */
export function checkAnswer(key, sheet, claims) {
  const { nodes, asked } = sheet.data;
  const pruned = key.run.map((returned, node) => (asked.cuts ? sheet.isPruned(node) : !returned));
  /** @type {Mistake[]} */
  const mistakes = [];
  for (const { node, step, skipped, why } of asked.cuts ? key.cutoffs : []) {
    if (!skipped.every((child) => pruned[child]))
      mistakes.push({ kind: 'missed', node, step, why });
  }
  key.notes.forEach(({ reached: step, searched: why }, node) => {
    const { parent } = nodes[node];
    if (sheet.isCutOff(node) && !sheet.isCutOff(parent) && key.run[node])
      mistakes.push({ kind: 'extra', node, step, why });
  });
  for (const [node, claim] of claims) {
    const bound = key.run[node]?.[1] ?? 'exact';
    const isRounded = key.notes[node].roundings.some((value) => agrees(claim, [value, bound]));
    if (!agrees(claim, key.run[node]) && !isRounded)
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
    run.every((returned, node) => nodes[node].leaf === null || pruned[node] === !returned) &&
    [...claims].every(([node, claim]) => agrees(claim, run[node]));
  const fitting = key.mistaken.filter(({ run }) => mistakes.length && gives(run));
  const causes = fitting.filter(({ name }, at) => name[0] !== fitting[at - 1]?.name[0]);
  const callsExact = Number([...claims.values()].some(({ bound }) => bound === 'exact'));
  causes.sort((a, b) => a.ranks[callsExact] - b.ranks[callsExact]);
  const worse = key.worseMoves.find(({ node }) => node === sheet.move());
  if (!worse) return { mistakes, causes };
  /** @type {Cause[]} */
  const ofMove = worse.cause && !mistakes.length ? [worse.cause] : causes;
  mistakes.push({ kind: 'move', node: worse.node, step: worse.step, why: worse.why });
  return { mistakes, causes: ofMove };
}
