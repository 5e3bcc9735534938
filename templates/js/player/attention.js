// What the figure is about, wherever the reader is.

import { isVisited } from './film.js';

/** @import { Subject } from '../focus/branches.js' */
/** @import { Film } from './film.js' */
/** @import { Stepper } from './stepper.js' */

/**
 * The nodes to light, besides those that the step's marks do.
 * @param {Stepper} stepper
 */
export function pointedAt(stepper) {
  const { spot, edits } = stepper;
  const node = stepper.currentNode();
  if (node === null) return edits?.changed ?? [];
  return spot.opened || spot.pause ? [node] : [];
}

/**
 * The highest node with a cut move, or else the root.
 * @param {Film} film
 */
function highestCut(film) {
  const cut = film.cutoffs.filter((at) => film.data.finalMarks[film.nodeAt(at)].below === 'cut');
  /** @param {number} one @param {number} other */
  const higher = (one, other) => (film.frame(other).depth < film.frame(one).depth ? other : one);
  return cut.length ? film.nodeAt(cut.reduce(higher)) : 0;
}

/**
 * What the focus view must show.
 * @param {Stepper} stepper @returns {Subject}
 */
export function subjectOf(stepper) {
  const { film, spot, edits } = stepper;
  const { step, opened } = spot;
  const node = stepper.currentNode();
  if (opened) return { ...opened, others: [] };
  // If the search has pruned, its picture shows a pruned branch.
  if (node === null) return { node: edits?.changed[0] ?? highestCut(film), others: [] };
  const named = spot.pause ? [] : [...film.named(step, 'causes'), ...film.named(step, 'pointsAt')];
  return { node, others: named.filter((other) => isVisited(film.stateOf(other, step).mark)) };
}
