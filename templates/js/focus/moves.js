// A node's moves at one step, sorted by what has become of them.

import { isVisited } from '../player/film.js';

/** @import { Film, NodeState } from '../player/film.js' */

/** @typedef {{node: number, state: NodeState}} Move */

/**
 * Those that were tried come in the order searched.
 * @param {Film} film @param {Move} parent @param {number} step
 */
export function movesOf(film, parent, step) {
  const moves = film
    .children(parent.node)
    .map((node) => ({ node, state: film.stateBelow(parent.state, node, step) }));
  if (film.overall.skipsFirst) moves.reverse();
  const tried = moves.filter(({ state }) => isVisited(state.mark));
  return {
    tried: tried.sort((a, b) => a.state.entered - b.state.entered),
    skipped: moves.filter(({ state }) => ['cut', 'unread'].includes(state.mark.status)),
    untried: moves.filter(({ state }) => ['waiting', 'beyond'].includes(state.mark.status)),
  };
}
