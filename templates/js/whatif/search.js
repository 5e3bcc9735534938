// Minimax and alpha-beta.

import { INFINITY, NEG_INFINITY, larger, readNumber, smaller } from '../common/number.js';
import { betterFor, cuts } from './interval.js';
import { Recorder } from './recorder.js';

/** @import { Num } from '../common/types.js' */
/** @import { Task, Visit } from './types.js' */

/**
 * @param {Recorder} recorder @param {Visit | null} parent @param {number} node
 * @param {Num} alpha @param {Num} beta @returns {Num}
 */
function alphaBeta(recorder, parent, node, alpha, beta) {
  const { task } = recorder;
  const { rules } = task;
  const { player, children } = task.setup.nodes[node];
  const given = { alpha, beta };
  const visit = recorder.enter(parent, node, given);
  if (!player) return recorder.leave(visit, task.leaves.get(node) ?? NEG_INFINITY);

  const moves = rules.isReversed ? children.toReversed() : children;
  const keepsWindow = rules.prunes && !(rules.isAllBest && !parent);
  let value = player === 'max' ? NEG_INFINITY : INFINITY;
  for (const [nth, child] of moves.entries()) {
    value = betterFor(player)(value, alphaBeta(recorder, visit, child, alpha, beta));
    const fires = keepsWindow && cuts(task, player, value, player === 'max' ? beta : alpha);
    if (keepsWindow && !(fires && rules.testsFirst)) {
      if (player === 'max') alpha = larger(alpha, value);
      else beta = smaller(beta, value);
    }
    recorder.update(visit, player, value, { alpha, beta }, fires);
    if (fires) {
      if (nth + 1 < moves.length) recorder.cutoff(visit, player, value, moves.slice(nth + 1));
      break;
    }
  }
  if (rules.failsHard) value = smaller(larger(value, given.alpha), given.beta);
  return recorder.leave(visit, value);
}

/** @param {Task} task */
export function runSearch(task) {
  const recorder = new Recorder(task);
  const [alpha, beta] = task.rules.window.map((end) => readNumber(end));
  const value = alphaBeta(recorder, null, 0, alpha ?? NEG_INFINITY, beta ?? INFINITY);
  const root = /** @type {Visit} */ (recorder.visits.get(0));
  return { task, recorder, root, value };
}

/** @typedef {ReturnType<typeof runSearch>} Searched */
