// A film, indexed so that any step can be shown at once.

import { phraseText } from './phrase.js';

/** @import { Voice } from '../common/messages.js' */
/** @import { Board } from '../common/types.js' */
/** @import { FilmData, Mark, Phrase, Route } from './types.js' */

/**
 * @typedef {{mark: Mark, entered: number}} NodeState `entered` is the step at which its visit
 *   began.
 */
/** @typedef {NodeState & {step: number}} Change */

/**
 * The last change at or before `step`.
 * @param {Change[]} changes @param {number} step
 */
function lastChange(changes, step) {
  let low = 0;
  let high = changes.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (changes[middle].step <= step) low = middle + 1;
    else high = middle;
  }
  return low ? changes[low - 1] : null;
}

export class Film {
  /** @param {FilmData} data */
  constructor(data) {
    this.data = data;
    this.nodes = data.nodes;
    this.overall = data.overall;
    this.length = data.frames.length;
    /** The root's is −1. */
    this.parents = new Int32Array(data.nodes.length).fill(-1);
    this.firstChildren = new Int32Array(data.nodes.length);
    /** @type {(Change[] | undefined)[]} Each node's marks, in the order of the steps. */
    this.changes = Array.from(data.nodes, () => undefined);
    /** @type {number[]} The steps after which the class is asked. */
    this.questions = [];
    /** @type {number[]} The steps at which moves are cut. */
    this.cutoffs = [];
    this.indexNodes();
    for (let step = 1; step <= this.length; step++) this.indexStep(step);
  }

  indexNodes() {
    let parents = 0;
    this.nodes.forEach(({ childCount }, node) => {
      if (!childCount) return;
      const first = this.data.firstChildren[parents++];
      this.firstChildren[node] = first;
      this.parents.fill(node, first, first + childCount);
    });
  }

  /** @param {number} step */
  indexStep(step) {
    const { begins, causes, pauses } = this.frame(step);
    if (causes.length) this.cutoffs.push(step);
    if (pauses.length) this.questions.push(step);
    let node = this.nodeAt(step);
    for (const mark of this.data.marks[step - 1]) {
      const changes = (this.changes[node] ??= []);
      const isEntered = begins && node === this.nodeAt(step);
      changes.push({ step, mark, entered: isEntered ? step : changes[changes.length - 1].entered });
      node = this.parents[node];
    }
  }

  /** @param {number} step */
  frame(step) {
    return this.data.frames[step - 1];
  }

  /** @param {number} step */
  nodeAt(step) {
    return this.data.stepNodes[step - 1];
  }

  /**
   * The nodes from the root down to `node`.
   * @param {number} node @returns {number[]}
   */
  lineage(node) {
    return node ? [...this.lineage(this.parents[node]), node] : [0];
  }

  /** @param {number} node */
  children(node) {
    const first = this.firstChildren[node];
    return Array.from({ length: this.nodes[node].childCount }, (_, nth) => first + nth);
  }

  /**
   * Whether `node` is `top`, or lies below it. A parent's index is lower than its children's.
   * @param {number} node @param {number} top
   */
  isWithin(node, top) {
    while (node > top) node = this.parents[node];
    return node === top;
  }

  /**
   * Which of its parent's children `node` is, from 0.
   * @param {number} node
   */
  place(node) {
    return node - this.firstChildren[this.parents[node]];
  }

  /** @param {number} node */
  path(node) {
    const steps = this.lineage(node).slice(1);
    if (this.overall.isTyped) return steps.map((step) => this.place(step) + 1).join('.');
    return steps.map((step) => this.nodes[step].label).join(' ');
  }

  /**
   * The node that `route` leads to from `node`.
   * @param {number} node @param {Route} route
   */
  follow(node, [up, ...places]) {
    const lineage = this.lineage(node);
    return places.reduce(
      (above, place) => this.firstChildren[above] + place,
      lineage[lineage.length - 1 - up],
    );
  }

  /**
   * `phrase` in words, as it is said at `node`.
   * @param {Phrase} phrase @param {Voice} voice
   */
  tell(phrase, voice, node = 0) {
    return phraseText(phrase, voice, (route) => this.path(this.follow(node, route)));
  }

  /** @param {number} step @param {Voice} voice */
  sentence(step, voice) {
    return this.tell(this.frame(step).sentence, voice, this.nodeAt(step));
  }

  /** @param {number} node @param {Voice} voice */
  name(node, voice) {
    return this.tell(this.nodes[node].name, voice, node);
  }

  /**
   * The nodes that the frame of `step` names in one of its lists.
   * @param {number} step @param {'causes' | 'pointsAt'} list
   */
  named(step, list) {
    return this.frame(step)[list].map((route) => this.follow(this.nodeAt(step), route));
  }

  /** @param {number} node @param {number} step @returns {NodeState} */
  stateOf(node, step) {
    return this.stateBelow(node ? this.stateOf(this.parents[node], step) : null, node, step);
  }

  /**
   * A node's mark at `step`. One from before its parent was last entered no longer holds.
   * @param {NodeState | null} above @param {number} node @param {number} step @returns {NodeState}
   */
  stateBelow(above, node, step) {
    const change = lastChange(this.changes[node] ?? [], step);
    if (step === this.length)
      return { mark: this.data.finalMarks[node], entered: change?.entered ?? Infinity };
    if (node >= this.horizonAt(step).firstBeyond)
      return { mark: this.overall.unvisited.beyond, entered: Infinity };
    if (change && (!above || change.entered > above.entered)) return change;
    return { mark: this.overall.unvisited[above?.mark.below ?? 'waiting'], entered: Infinity };
  }

  /** @param {number} step */
  horizonAt(step) {
    const { horizons } = this.overall;
    return horizons.findLast(({ firstStep }) => firstStep <= step) ?? horizons[0];
  }

  /**
   * The first step after `step` at which something happens at `node`.
   * @param {number} node @param {number} step
   */
  nextStepAt(node, step) {
    return this.changes[node]?.find((change) => change.step > step)?.step;
  }

  /**
   * The step at which `node` returns for the last time.
   * @param {number} node
   */
  lastStepAt(node) {
    return this.changes[node]?.findLast(({ step }) => this.nodeAt(step) === node)?.step;
  }

  /**
   * What a node shows at `step` if its mark has no value: what the tree gives it, or a sign that hides
   * it.
   * @param {number} node @param {number} step
   */
  leafText(node, step) {
    const { value } = this.nodes[node];
    const isUnread = value !== null && !lastChange(this.changes[node] ?? [], step);
    return (isUnread && this.overall.hidden) || value;
  }

  /**
   * The position at `node`, if there is a board and the search came there.
   * @param {number} node @returns {Board | null}
   */
  board(node) {
    if (!this.data.start || this.nodes[node].turn === null) return null;
    const cells = [...this.data.start];
    for (const step of this.lineage(node)) {
      for (const { cell, piece } of this.nodes[step].change) cells[cell] = piece;
    }
    const { change, won } = this.nodes[node];
    return { cells, last: change[0]?.cell ?? null, won };
  }

  /**
   * The first step after `step` that leaves at most `depth` visits under way.
   * @param {number} step @param {number} depth
   */
  nextAtDepth(step, depth) {
    for (let later = step + 1; later <= this.length; later++) {
      if (this.frame(later).depth <= depth) return later;
    }
    return undefined;
  }
}

/** @param {{status: string}} mark */
export const isVisited = ({ status }) => status === 'open' || status === 'done';
