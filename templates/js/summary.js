// The result in brief and the rules in force, as in src/narrate/summary.rs.

import { grouped } from './messages.js';
import { FULL_WINDOW, SIGNS, pretty, sameWindow } from './number.js';
import { prunes } from './trace.js';

/** @import { Narrator } from './narrator.js' */

/** @param {Narrator} n */
export function summaryOf(n) {
  const { solution, rules, nodes } = n.trace;
  const { counts, bestMoves } = solution;
  const value = SIGNS[solution.bound] + n.amount(solution.value);
  const out = [bestMoves.length ? n.say('summary.by', { value, move: n.choice(bestMoves[0]) }) : n.say('summary.value', { value })];
  if (solution.estimatedAt) out.push(n.say('summary.estimate'));
  const leaves = n.trace.typed ? nodes.filter((node) => node.value) : [];
  if (leaves.length > 1) {
    const read = leaves.filter((leaf) => leaf.visits.length).length;
    out.push(n.say('summary.read', { read: grouped(read), total: grouped(leaves.length) }));
    if (counts.leaves > read) out.push(n.say('summary.reread', { count: grouped(counts.leaves) }));
  } else {
    out.push(n.counted('summary.leaves', counts.leaves));
  }
  if (prunes(rules)) out.push(n.counted('summary.cutoffs', counts.cutoffs));
  if (rules.table) out.push(n.counted('summary.hits', counts.hits));
  if (counts.passes > 1) out.push(n.counted('summary.passes', counts.passes));
  return out.join(' · ');
}

/** @param {Narrator} n */
export function rulesOf(n) {
  const { rules } = n.trace;
  const { window, bounds, depth } = rules;
  const turned = n.look.direction === 'right' && ['given', 'reversed'].includes(rules.order) ? '.right' : '';
  const test = !rules.testsValue ? '' : bounds ? '.chance' : rules.algorithm === 'negamax' ? '.own' : '.value';
  const out = [
    n.say(`algorithm.${rules.algorithm}`),
    n.say(prunes(rules) ? `rule.${rules.ties}${test}` : 'rule.unpruned'),
    n.say(`rule.${rules.order}${turned}`),
    rules.firstMove && n.say('rule.first', { name: rules.firstMove }),
    !sameWindow(window, FULL_WINDOW) && n.say('rule.window', { alpha: pretty(window.alpha), beta: pretty(window.beta) }),
    depth && n.say('rule.depth', { depth }),
    bounds && prunes(rules) && n.say(rules.boundsFound ? 'rule.bounds.found' : 'rule.bounds', { low: pretty(bounds.low), high: pretty(bounds.high) }),
    rules.fail === 'hard' && n.say('rule.hard'),
    rules.allBest && prunes(rules) && n.say('rule.all-best'),
    rules.testFirst && n.say('rule.test-first'),
    rules.deepen && n.say('rule.deepen'),
    rules.table && n.say('rule.table'),
    rules.algorithm === 'negamax' && n.say('rule.negamax'),
    ['pvs', 'mtdf'].includes(rules.algorithm) && n.say('rule.merged'),
    n.swapNames && prunes(rules) && n.say('rule.swapped'),
  ];
  return out.filter(Boolean).join(' · ');
}
