// The marks of a picture's items at one step, in words.

/** @import { Voice } from '../common/messages.js' */
/** @import { ItemMark, Picture } from '../common/types.js' */
/** @import { Film } from './film.js' */

/**
 * An item that is not shown at this step has no mark.
 * @param {Film} film @param {Picture} picture @param {Voice} voice @param {number} step
 * @returns {(ItemMark | null)[]}
 */
export function itemMarks(film, { items }, voice, step) {
  const marks = items.map(({ node }) => film.stateOf(node, step).mark);
  const aboveCuts = new Set(
    items.filter((_, at) => marks[at].status === 'cut').map(({ parent }) => parent),
  );
  return items.map(({ node, bundle, shown }, at) => {
    const { status } = marks[at];
    if (!(status in shown)) return null;
    const mark = bundle ? film.overall.unvisited[status] : marks[at];
    const isCurrent = !bundle && step < film.length && film.nodeAt(step) === node;
    const remarks = mark.remark ? [[{ text: film.tell(mark.remark, voice) }]] : [];
    return {
      status,
      edge: isCurrent ? film.frame(step).edge : mark.edge,
      shape: mark.shape,
      ink: mark.ink,
      value: bundle ?? mark.value ?? film.nodes[node].value ?? '',
      notes: [...mark.notes, ...remarks],
      asides: [mark.order, shown[status]].filter((aside) => typeof aside === 'string'),
      reason: aboveCuts.has(at) ? mark.reason.map((line) => film.tell(line, voice)) : [],
      lit: isCurrent,
    };
  });
}
