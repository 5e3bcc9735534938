// The marks of a picture's items at one step, in words.

/** @import { Voice } from '../common/messages.js' */
/** @import { Item, ItemMark, Place } from '../common/types.js' */
/** @import { Film } from './film.js' */

/**
 * The way that a bound takes to the cutoff at `step`, if there is one: up from the lowest of the
 * `drawn` nodes that it came through, and down from the node that set it.
 * @param {Film} film @param {number} step @param {number[]} drawn
 */
function boundFlow(film, step, drawn) {
  const [cut, setter, source = setter] = film.named(step, 'causes');
  // A table hit has its value from the node that stored it.
  const stored = step < film.length ? film.named(step, 'pointsAt') : [];
  if (setter === undefined) return { rising: [], falling: [], lit: stored };
  /** @param {number} node */
  const between = (node) => film.lineage(node).slice(film.lineage(setter).length);
  const rising = between(source).filter((node) => drawn.includes(node));
  return { rising, falling: between(cut), lit: [setter, ...rising.slice(-1)] };
}

/**
 * An item that is not shown at this step has no mark.
 * @param {Film} film @param {(Item & {place?: Place})[]} items @param {Voice} voice @param {number} step
 * @returns {(ItemMark | null)[]}
 */
export function itemMarks(film, items, voice, step) {
  const marks = items.map(({ node }) => film.stateOf(node, step).mark);
  const aboveCuts = new Set(
    items.filter((_, at) => marks[at].status === 'cut').map(({ parent }) => parent),
  );
  const drawn = items.filter(({ bundle }) => !bundle).map(({ node }) => node);
  const { rising, falling, lit } = boundFlow(film, step, drawn);
  /** @param {number} node */
  const flowInto = (node) => {
    if (rising.includes(node)) return 'up';
    return falling.includes(node) ? 'down' : null;
  };
  return items.map(({ node, bundle, shown, isBystander, place }, at) => {
    const { status } = marks[at];
    if (shown && !(status in shown)) return null;
    const mark = bundle ? film.overall.unvisited[status] : marks[at];
    const isCurrent = !bundle && step < film.length && film.nodeAt(step) === node;
    const remarks = mark.remark ? [[{ text: film.tell(mark.remark, voice) }]] : [];
    const hasNotes = !place?.notesInMargin || isCurrent || status === 'open';
    return {
      status,
      edge: isCurrent ? film.frame(step).edge : mark.edge,
      shape: mark.shape,
      ink: mark.ink,
      value: bundle ?? mark.value ?? film.leafText(node, step) ?? '',
      notes: hasNotes ? [...(isBystander ? [] : mark.notes), ...remarks] : [],
      asides: [mark.order, shown?.[status]].filter((aside) => typeof aside === 'string'),
      reason: aboveCuts.has(at) ? mark.reason.map((line) => film.tell(line, voice)) : [],
      lit: isCurrent || (!bundle && lit.includes(node)),
      flow: bundle ? null : flowInto(node),
    };
  });
}
