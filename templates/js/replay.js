// The search as it stands at one step, as in src/trace/replay.rs.

import { UNKNOWN, ZERO, boundOf, choice, intersection, larger, plus, smaller, times } from './number.js';
import { lineage, mover, passAt, visitAt } from './trace.js';

/** @import { Trace, TreeNode, State, Interval } from './types.js' */

export class Moment {
  /** @param {Trace} trace @param {number} step */
  constructor(trace, step) {
    this.trace = trace;
    this.step = step;
    this.isFinal = step === trace.steps.length;
    this.epoch = trace.passes[passAt(trace, step)].epoch;
    /** @type {Map<TreeNode, Interval>} What is proved of each node that the search is in. */
    this.open = new Map();
    for (const node of step ? lineage(trace.steps[step - 1].node).reverse() : []) {
      if ((visitAt(node, step)?.last ?? 0) > step) this.open.set(node, this.derive(node));
    }
  }

  /** @param {TreeNode} node @returns {State} */
  state(node) {
    return this.stateBelow(node.parent && this.state(node.parent), node);
  }

  /** @param {State | null} parent @param {TreeNode} node @returns {State} */
  stateBelow(parent, node) {
    if (parent && !parent.visit) return { is: parent.is === 'waiting' ? 'waiting' : 'unread' };
    const above = parent?.visit;
    const visit = visitAt(node, this.step);
    if (visit && visit.first >= (above && !this.isFinal ? above.first : this.epoch)) return { is: visit.last > this.step ? 'open' : 'done', visit };
    if (above?.cutoff && above.cutoff.step <= this.step) return { is: 'cut', cutoff: above.cutoff };
    return { is: above?.ending === 'hit' ? 'unread' : 'waiting' };
  }

  /**
   * What the finished visits to `node` at this depth limit say together.
   * @param {TreeNode} node
   */
  reading(node) {
    const visits = node.visits.filter((visit) => visit.first >= this.epoch && visit.last <= this.step);
    if (!visits.length) return null;
    const proved = visits.map((visit) => visit.proved).reduce(intersection);
    const returned = visits[visits.length - 1].value;
    const value = visits.length > 1 ? smaller(larger(returned, proved.low), proved.high) : returned;
    return { value, proved, bound: boundOf(proved, value) };
  }

  /** @param {TreeNode} node @returns {Interval} */
  proved(node) {
    return this.open.get(node) ?? this.reading(node)?.proved ?? UNKNOWN;
  }

  /** @param {TreeNode} node */
  derive(node) {
    const player = mover(node);
    if (player) return intersection(node.children.map((child) => this.proved(child)).reduce((a, b) => choice(player, a, b)), this.proved(node));
    let [low, high] = [ZERO, ZERO];
    for (const child of node.children) {
      const [outcome, odds] = [intersection(this.proved(child), this.trace.rules.bounds ?? UNKNOWN), child.odds?.value ?? ZERO];
      [low, high] = [plus(low, times(odds, outcome.low)), plus(high, times(odds, outcome.high))];
    }
    return intersection({ low, high }, this.proved(node));
  }
}
