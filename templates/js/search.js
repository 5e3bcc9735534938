// Minimax and alpha-beta, so that a reader can change a leaf with no program but the page.
// It makes the same record as src/search and src/trace do, and a test holds the two equal.

import { FULL_WINDOW, UNKNOWN, boundOf, choice, compare, larger, opponent, same, smaller } from './number.js';
import { mover, prunes } from './trace.js';

/** @import { Trace, TreeNode, Visit, Cutoff, Rules, Num, Origin, Player, Standing, Interval } from './types.js' */
/** @typedef {{alpha: Origin, beta: Origin}} Origins */
/** @typedef {{rules: Rules, steps: Visit[], cutoffs: Cutoff[], entered: number}} Run */

/**
 * Whether `best` is too good for `player` to be allowed, when the opponent is sure of `limit`.
 * @param {Rules} rules @param {Player} player @param {Num} best @param {Num} limit
 */
const cuts = (rules, player, best, limit) => compare(best, limit) * (player === 'max' ? 1 : -1) >= (rules.ties === 'prune' ? 0 : 1);

/**
 * Visits `node`, and returns the visit with the node where its value arose, and whether by clamping.
 * @param {Run} run @param {TreeNode} node @param {Standing} above The parent's standing. @param {Origins} given
 * @returns {[Visit, {leaf: TreeNode, clamped: boolean}]}
 */
function visitNode(run, node, above, given) {
  const [{ rules, steps }, player, value] = [run, mover(node), node.value ?? UNKNOWN.low];
  /** @type {Visit} */
  const visit = { node, order: ++run.entered, first: steps.length + 1, last: steps.length + 1, cutoff: null, storedAt: 0, window: above.window, value, proved: { low: value, high: value }, after: above, purpose: 'ordinary', ending: 'leaf' };
  node.visits.push(visit);
  steps.push(visit);
  if (!player) return [visit, { leaf: node, clamped: false }];

  const [own, other] = player === 'max' ? /** @type {const} */ (['alpha', 'beta']) : /** @type {const} */ (['beta', 'alpha']);
  const [pick, narrows] = [player === 'max' ? larger : smaller, prunes(rules) && !(rules.allBest && !node.parent)];
  const [origins, waiting, proofs] = [{ ...given }, rules.order === 'reversed' ? [...node.children] : node.children.toReversed(), /** @type {Interval[]} */ ([])];
  let [now, from, fires] = [/** @type {Standing} */ ({ window: above.window, best: null }), { via: node, leaf: node, clamped: false }, false];
  for (let child = waiting.pop(); child; child = fires ? undefined : waiting.pop()) {
    const [below, arisen] = visitNode(run, child, now, origins);
    const best = pick(now.best ?? below.value, below.value);
    if (!same(best, now.best)) from = { via: child, ...arisen };
    fires = narrows && cuts(rules, player, best, now.window[other]);
    const moves = narrows && !(fires && rules.testFirst) && !same(pick(now.window[own], best), now.window[own]);
    if (moves) origins[own] = { kind: 'ancestor', node, ...from };
    now = below.after = { window: moves ? { ...now.window, [own]: best } : now.window, best };
    proofs.push(below.proved);
  }
  const best = now.best ?? value;
  if (fires && waiting.length) {
    const byParent = node.parent?.turn === opponent(player) && above.best !== null && cuts(rules, player, best, above.best);
    const deep = origins[other].kind === 'ancestor' && !byParent;
    visit.cutoff = { node, step: steps.push(visit), byAlpha: player === 'min', value: best, limit: visit.window[other], origin: origins[other], deep, skipped: waiting.length };
    run.cutoffs.push(visit.cutoff);
    proofs.push(UNKNOWN);
  }
  visit.ending = visit.cutoff ? 'cutoff' : fires ? 'spent' : 'complete';
  visit.value = rules.fail === 'hard' ? smaller(larger(best, visit.window.alpha), visit.window.beta) : best;
  visit.proved = proofs.reduce((a, b) => choice(player, a, b));
  visit.last = steps.push(visit);
  return [visit, same(visit.value, best) ? { leaf: from.leaf, clamped: from.clamped } : { leaf: node, clamped: true }];
}

/**
 * The moves at `node` that are proved to reach `value`, in search order.
 * @param {TreeNode} node @param {Num} value
 */
function reaching(node, value) {
  const visits = node.children.flatMap((child) => child.visits).sort((a, b) => a.first - b.first);
  return visits.filter(({ proved }) => (node.turn === 'max' ? compare(proved.low, value) >= 0 : compare(proved.high, value) <= 0)).map((visit) => visit.node);
}

/**
 * Searches the tree of `trace` again, under `rules`, with the leaves of `values` replaced.
 * @param {Trace} trace @param {Rules} rules @param {Map<number, Num>} values @returns {Trace}
 */
export function searchAgain(trace, rules, values) {
  const unpruned = { ...rules, algorithm: 'minimax', ties: 'prune', fail: 'soft', window: FULL_WINDOW, testFirst: false, testsValue: false };
  const again = searchOnce(trace, prunes(rules) ? rules : unpruned, values);
  const other = searchOnce(trace, { ...unpruned, algorithm: prunes(rules) ? 'minimax' : 'alpha-beta', allBest: false }, values);
  return { ...again, counterpart: { algorithm: other.rules.algorithm, counts: other.solution.counts, budget: 0 } };
}

/** @param {Trace} trace @param {Rules} rules @param {Map<number, Num>} values @returns {Trace} */
function searchOnce(trace, rules, values) {
  const nodes = trace.nodes.map((node) => ({ ...node, value: values.get(node.id) ?? node.value, visits: [] }));
  for (const node of nodes) [node.parent, node.children] = [node.parent && nodes[node.parent.id], node.children.map(({ id }) => nodes[id])];
  /** @type {Run} */
  const run = { rules, steps: [], cutoffs: [], entered: 0 };
  const start = { kind: 'window', node: nodes[0], via: nodes[0], leaf: nodes[0], clamped: false };
  const [{ value, proved }] = visitNode(run, nodes[0], { window: rules.window, best: null }, { alpha: start, beta: start });
  const line = [];
  for (let [next] = reaching(nodes[0], value); next; [next] = reaching(next, value)) line.push(next);
  const { steps, cutoffs } = run;
  const [leaves, skipped] = [steps.filter((visit) => visit.ending === 'leaf').length, cutoffs.reduce((sum, cutoff) => sum + cutoff.skipped, 0)];
  const counts = { visits: run.entered, leaves, cutoffs: cutoffs.length, skipped, hits: 0, passes: 1 };
  return { ...trace, rules, nodes, steps, cutoffs, solution: { ...trace.solution, value, bound: boundOf(proved, value), counts, line, bestMoves: reaching(nodes[0], value) } };
}
