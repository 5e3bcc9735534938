// What is written on each item at one step, as in src/figure/marks.rs.

import { grouped } from './messages.js';
import { SIGNS, negated, pretty } from './number.js';
import { isLeaf, prunes, standing } from './trace.js';
import { kindAndInequality } from './why.js';

/** @import { Narrator } from './narrator.js' */
/** @import { Moment } from './replay.js' */
/** @import { Mark, State, TreeNode, Visit, Line, Num, Bound } from './types.js' */

/**
 * The mark of each item. A game's positions have none until the search gets to them.
 * @param {Narrator} n @param {Moment} moment @returns {(Mark | null)[]}
 */
export function marksAt(n, moment) {
  const [{ trace, look }, { items }, { step }] = [n, n.edition, moment];
  /** @type {State[]} */
  const states = [];
  for (const { node, parent } of items) states.push(parent === null ? moment.state(trace.nodes[node]) : moment.stateBelow(states[parent], trace.nodes[node]));
  const aboveCuts = new Set(items.filter((_, at) => states[at].is === 'cut').map((item) => item.parent));
  return items.map(({ node: id, kind, folded }, at) => {
    const [node, state, isNode] = [trace.nodes[id], states[at], kind.is === 'node'];
    if (!trace.typed && step > 0 && at > 0 && (state.is === 'waiting' || state.is === 'unread')) return null;
    const visit = isNode ? state.visit : undefined;
    const asides = [visit && look.visitOrder && `#${visit.order}`, folded > 0 && (trace.typed || state.is === 'done') && `+${grouped(folded)}`];
    const cutoff = visit?.cutoff && visit.cutoff.step <= step && look.labels !== 'none' && aboveCuts.has(at) && kindAndInequality(n, visit.cutoff);
    return {
      state,
      edge: edgeRole(moment, node, state, isNode),
      shape: shapeRole(node, state, isNode),
      value: isNode ? valueText(n, moment, node, state) : n.say(`tag.${kind.is}`, { count: grouped(kind.count ?? 0) }),
      notes: visit ? notesOf(n, moment, visit) : [],
      asides: asides.filter((aside) => typeof aside === 'string'),
      reason: !cutoff ? [] : n.edition.twoLines ? [cutoff.kind, cutoff.inequality] : [n.say('cut.reason', cutoff)],
      lit: isNode && step > 0 && !moment.isFinal && trace.steps[step - 1].node === node,
    };
  });
}

/** @param {Moment} moment @param {TreeNode} node @param {State} state @param {boolean} isNode */
function edgeRole(moment, node, { is, visit }, isNode) {
  if (isNode && moment.isFinal && moment.trace.solution.line.includes(node)) return 'edge-best';
  if (!visit) return `edge-${is}`;
  if (!isNode) return 'edge';
  if (visit.purpose !== 'ordinary') return visit.purpose === 'probe' ? 'edge-probe' : 'edge-research';
  return visit.last >= moment.step ? 'edge-open' : 'edge';
}

/** @param {TreeNode} node @param {State} state @param {boolean} isNode */
function shapeRole(node, { is, visit }, isNode) {
  if (is === 'cut' || is === 'unread') return 'unread';
  if (!visit || !isNode) return 'waiting';
  return isLeaf(visit) || visit.ending === 'hit' ? visit.ending : String(node.turn);
}

/** @param {Narrator} n @param {Moment} moment @param {TreeNode} node @param {State} state */
export function valueText(n, moment, node, { is, visit }) {
  if (node.value) return pretty(node.value);
  if (visit && isLeaf(visit)) return (visit.ending === 'estimate' ? '≈' : '') + pretty(visit.value);
  if (!visit || n.look.labels === 'none') return '';
  /** @param {Bound} bound @param {Num} value */
  const shown = (bound, value) => SIGNS[n.seenBound(node, bound)] + n.shown(node, value);
  const reading = is === 'done' && moment.reading(node);
  if (reading) return shown(reading.bound, reading.value);
  const proved = moment.proved(node);
  const end = node.turn === 'min' ? proved.high : proved.low;
  return node.turn !== 'chance' && end.d ? shown(node.turn === 'min' ? 'upper' : 'lower', end) : '';
}

/** @param {Narrator} n @param {Moment} moment @param {Visit} visit @returns {Line[]} */
function notesOf(n, moment, visit) {
  if (isLeaf(visit)) return [];
  const [{ labels }, remark] = [n.look, n.remark(visit)];
  const notes = (labels === 'window' || labels === 'history') && prunes(n.trace.rules) ? windowNotes(n, visit, moment.step) : [];
  if (labels === 'interval') {
    const { low, high } = moment.proved(visit.node);
    const ends = n.side(visit.node) === 'max' ? [low, high] : [negated(high), negated(low)];
    notes.push([{ text: `[${ends.map(pretty).join(', ')}]` }]);
  }
  return remark ? [...notes, [{ text: remark }]] : notes;
}

/** @param {Narrator} n @param {Visit} visit @param {number} step @returns {Line[]} */
function windowNotes(n, visit, step) {
  let windows = [standing(n.trace, visit, step).window];
  if (n.look.labels === 'history') {
    const ended = visit.node.children.flatMap((child) => child.visits).filter(({ last }) => last >= visit.first && last <= Math.min(step, visit.last));
    windows = [visit.window, ...ended.sort((a, b) => a.last - b.last).map((child) => child.after.window)];
  }
  return /** @type {const} */ ([['α', 'alpha'], ['β', 'beta']]).map(([symbol, end]) => {
    const values = windows.map((window) => pretty(n.seenWindow(visit.node, window)[end])).filter((text, at, all) => text !== all[at - 1]);
    const earlier = values.slice(0, -1).slice(-3).flatMap((text) => [{ text, struck: true }, { text: ' ' }]);
    return [{ text: `${n.symbols(symbol)} = ${values.length > 4 ? '… ' : ''}` }, ...earlier, { text: values[values.length - 1] }];
  });
}
