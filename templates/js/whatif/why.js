// Why a branch was cut, as in src/narrate/cutoff.rs.

import { pretty } from '../common/number.js';
import { cuts } from './interval.js';
import { amount, nameOf, paragraph, phrase, reasonOf, skippedMoves, subject } from './words.js';

/** @import { Cutoff, Player, Task, Visit } from './types.js' */

/** @param {Task} task @param {Visit} visit @param {Player} player @param {Cutoff} cutoff */
export function cutoffSentence(task, visit, player, cutoff) {
  const { value, limit, origin, skipped } = cutoff;
  const words = {
    ...reasonOf(task, player, value, limit),
    ...subject(task, visit.node),
    role: task.setup[player].role,
    value: amount(task, value),
  };
  const out = [
    phrase('cut.at', words),
    phrase(player === 'min' ? 'cut.most' : 'cut.least', words),
    originSentence(task, cutoff),
  ];
  if (origin?.clamped) out.push(phrase('origin.clamped', { node: nameOf(task, origin.leaf) }));
  const parentsBest = visit.parent?.player === player ? null : visit.parent?.best;
  const isByParent = parentsBest && cuts(task, player, value, parentsBest);
  if (origin && !isByParent) out.push(phrase('origin.deep'));
  const key = `cut.skip${origin ? '' : '.window'}${skipped.length === 1 ? '.one' : ''}`;
  out.push(phrase(key, { skipped: skippedMoves(task, skipped) }));
  return paragraph(out);
}

/** @param {Task} task @param {Cutoff} cutoff */
function originSentence(task, { origin, limit }) {
  if (!origin) return phrase('origin.window', { bound: pretty(limit) });
  const { ancestor, via, leaf } = origin;
  const other = ancestor.player ?? 'max';
  const move = nameOf(task, via);
  return phrase(other === 'max' ? 'origin.has' : 'origin.holds', {
    other: task.setup[other].name,
    bound: amount(task, limit),
    ancestor: nameOf(task, ancestor.node),
    via: via === leaf ? move : phrase('name.aside', { name: move, aside: nameOf(task, leaf) }),
  });
}
