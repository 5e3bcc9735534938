// What each slot of a template shows at one step, as in src/walkthrough/monte_carlo/diagram.rs.

import { itemShapes } from '../common/paint.js';
import { writtenCount } from './replay.js';

/** @import { ItemMark, Place, Rect, Shape } from '../common/types.js' */
/** @import { Moment } from './moment.js' */
/** @import { Teller } from './sentences.js' */
/** @import { Slot, Template } from './types.js' */

const LONGEST_PAIR = 10;

/** @type {ItemMark} */
const UNTRIED = {
  status: 'done',
  edge: 'edge-waiting',
  shape: 'waiting',
  ink: 'faint',
  value: '',
  notes: [],
  asides: [],
  reason: [],
  lit: false,
  flow: null,
};

/**
 * The node in each slot. An excerpt has the move on the path and the most visited others, and below
 * those the end of the path.
 * @param {Template} template @param {Moment} moment @returns {(number | null)[]}
 */
export function nodesIn({ items, moves }, { replay, path, pathSoFar }) {
  if (moves === null) return items.map(({ node }) => node);
  const rank = (/** @type {number} */ node) => (node === path[1] ? 2 ** 32 : replay.visits[node]);
  const ranked = replay.children(0).sort((a, b) => rank(b) - rank(a));
  const nodes = [0, ...ranked.slice(0, moves).sort((a, b) => a - b)];
  return items.map(({ level, parent }, at) => {
    if (level < 2) return nodes[at] ?? null;
    const isOnPath = pathSoFar.length > 2 && nodes[parent ?? 0] === path[1];
    return isOnPath ? pathSoFar[pathSoFar.length - 1] : null;
  });
}

export class Marker {
  /** @param {Template} template @param {Teller} teller */
  constructor(template, teller) {
    const { moment, columns } = teller;
    this.template = template;
    this.teller = teller;
    this.moment = moment;
    this.isPlayed = moment.phase === 'simulate' || moment.phase === 'back-up';
    const end = moment.replay.lineage(moment.leaf + columns.lastNodes[moment.nth]);
    /** In a typed tree, the nodes of the playout. */
    this.trail = template.isTyped && this.isPlayed ? end.slice(moment.path.length) : [];
    this.highestUcb = Math.max(1, ...moment.selections.map(({ best }) => best.total));
  }

  /** @param {number} node */
  isKnown(node) {
    return this.moment.count(node).visits > 0 || this.moment.pathSoFar.includes(node);
  }

  /** @param {number} node */
  isLit(node) {
    const { phase, pathSoFar } = this.moment;
    if (phase === 'back-up') return pathSoFar.includes(node) && this.moment.reward(node) > 0;
    return node === (this.trail.at(-1) ?? pathSoFar.at(-1));
  }

  /** @param {number} node */
  edge(node) {
    if (this.moment.pathSoFar.includes(node)) return 'edge-open';
    if (this.trail.includes(node)) return 'edge-playout';
    return this.isKnown(node) ? 'edge' : 'edge-waiting';
  }

  /** The shapes of `slot`, if it shows anything. @param {Slot} slot @param {number | null} node */
  shapes(slot, node) {
    if (node === null)
      return slot.fixedValue
        ? itemShapes(slot.place, { ...UNTRIED, value: slot.fixedValue }, false)
        : null;
    if (!this.isKnown(node) && !this.template.isTyped) return null;
    const { moment } = this;
    const { looks, turns } = this.teller.columns;
    const [form, role] = looks[turns[node]];
    const count = writtenCount(moment.count(node));
    const { number, bars } = this.ucb(node, slot.bar);
    /** @type {ItemMark} */
    const mark = {
      ...UNTRIED,
      ...(this.isKnown(node) && { shape: role, ink: 'strong' }),
      edge: this.edge(node),
      value: slot.fixedValue ?? count,
      notes: number ? [[{ text: number }]] : [],
      lit: this.isLit(node),
      flow: moment.phase === 'back-up' && moment.path.includes(node) ? 'up' : null,
    };
    return [...itemShapes(this.place(slot, node, form, count), mark, false), ...bars];
  }

  /**
   * The slot's place, with the texts and the symbol of `node`.
   * @param {Slot} slot @param {number} node @param {string} form @param {string} count
   * @returns {Place}
   */
  place({ place, level, fixedValue }, node, form, count) {
    return {
      ...place,
      label: place.label && [place.label[0], this.wayTo(node, level)],
      symbol: place.symbol && [form, place.symbol[1]],
      name: fixedValue ? [count, ...place.name.slice(1)] : place.name,
    };
  }

  /**
   * The label of the edge into `node`. An edge that skips levels has the last two moves, if short.
   * @param {number} node @param {number} level
   */
  wayTo(node, level) {
    const lineage = this.moment.replay.lineage(node);
    const skipped = lineage.length - 1 - level;
    const last = this.teller.label(node);
    if (!skipped) return last;
    const pair = `${this.teller.label(lineage[lineage.length - 2])}, ${last}`;
    if ([...pair].length > LONGEST_PAIR) return `… ${last}`;
    return skipped > 1 ? `… ${pair}` : pair;
  }

  /** @param {number} node @param {Rect | null} room @returns {{number?: string, bars: Shape[]}} */
  ucb(node, room) {
    const { phase, selections, replay } = this.moment;
    const selection = selections.find(({ parent }) => parent === replay.parents[node]);
    if (phase !== 'select' || !selection || !room) return { bars: [] };
    const { average, bonus, total } = replay.candidate(node);
    const [first, second] = [average, bonus].map((term) => (room.size[0] * term) / this.highestUcb);
    const left = room.centre[0] - room.size[0] / 2;
    /** @param {number} start @param {number} width @param {string} role @returns {Shape} */
    const bar = (start, width, role) => ({
      is: 'outline',
      form: 'box',
      rect: { centre: [start + width / 2, room.centre[1]], size: [width, room.size[1]] },
      role,
    });
    const bars = [bar(left, first, 'searched'), bar(left + first, second, 'partly')];
    return { number: selection.written(total), bars };
  }
}
