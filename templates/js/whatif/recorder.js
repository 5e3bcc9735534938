// Follows the search, and writes a frame at each step.

import { same } from '../common/number.js';
import { provedOf, windowOf } from './interval.js';
import { markOf } from './marks.js';
import { cutoffLines, enterLines, numberLineOf, returnLines } from './panel.js';
import { enterSentence, resultSentence, returnSentence } from './sentences.js';
import { cutoffSentence } from './why.js';
import { phrase } from './words.js';

/** @import { Num } from '../common/types.js' */
/** @import { Frame, Mark, Route } from '../player/types.js' */
/** @import { Effect, Player, Task, Visit, Window } from './types.js' */

/** @param {Visit | null} visit @returns {Visit[]} The visit, and then each one above it. */
const upFrom = (visit) => (visit ? [visit, ...upFrom(visit.parent)] : []);

export class Recorder {
  /** @param {Task} task */
  constructor(task) {
    this.task = task;
    /** @type {Map<number, Visit>} */
    this.visits = new Map();
    /** @type {number[]} */
    this.stepNodes = [];
    /** @type {Frame[]} */
    this.frames = [];
    /** @type {Mark[][]} */
    this.marks = [];
    this.hasReturned = false;
  }

  /**
   * @param {Visit} visit @param {string} action
   * @param {Pick<Frame, 'sentence' | 'code' | 'numberLine'> & Partial<Frame>} frame
   */
  step(visit, action, frame) {
    const path = upFrom(visit);
    this.stepNodes.push(visit.node);
    this.marks.push(path.map((each) => markOf(this.task, each)));
    this.frames.push({
      action: phrase(`action.${action}`),
      pass: null,
      begins: action === 'enter' || !visit.player,
      depth: path.filter(({ result }) => !result).length,
      edge: 'edge-open',
      pointsAt: [],
      causes: [],
      pauses: [],
      ...frame,
    });
  }

  /** @param {Visit | null} parent @param {number} node @param {Window} window */
  enter(parent, node, window) {
    const { task } = this;
    const { player } = task.setup.nodes[node];
    /** @type {Visit} */
    const visit = {
      node,
      parent,
      children: [],
      player,
      order: this.visits.size + 1,
      windows: [window],
      best: null,
      origins: { alpha: null, beta: null, ...parent?.origins },
      source: { leaf: node, clamped: false },
      cutoff: null,
      result: null,
    };
    this.visits.set(node, visit);
    parent?.children.push(visit);
    if (player) {
      this.step(visit, 'enter', {
        sentence: enterSentence(task, visit, player),
        code: enterLines(task, visit),
        numberLine: numberLineOf(task, visit, window, null),
      });
    }
    return visit;
  }

  /**
   * Ends `visit`, and gives back `value`. Its step is told once its parent has taken the value in.
   * @param {Visit} visit @param {Num} value
   */
  leave(visit, value) {
    const { task } = this;
    const result = {
      value,
      proved: visit.player ? provedOf(task, visit) : { low: value, high: value },
    };
    visit.result = result;
    if (visit.best && !same(visit.best, value)) visit.source = { leaf: visit.node, clamped: true };
    if (!visit.parent) {
      this.step(visit, 'result', {
        sentence: resultSentence(task, visit, result),
        code: returnLines(task, visit, value, null),
        numberLine: numberLineOf(task, visit, visit.windows[0], value, 'page.window.given'),
      });
    }
    return value;
  }

  /**
   * The last child of `parent` has returned, and left it with this `best` value and `window`.
   * @param {Visit} parent @param {Player} player @param {Num} best @param {Window} window
   * @param {boolean} fires Whether the cutoff test fires.
   */
  update(parent, player, best, window, fires) {
    const { task } = this;
    const child = parent.children[parent.children.length - 1];
    if (!child.result) return;
    const own = player === 'max' ? 'alpha' : 'beta';
    /** @type {Effect} */
    const effect = {
      parent,
      player,
      before: parent.best,
      best,
      hasMoved: !same(window[own], windowOf(parent)[own]),
      fires,
      isLast: parent.children.length === task.setup.nodes[parent.node].children.length,
      isFirstReturn: Boolean(child.player) && !this.hasReturned,
    };
    this.hasReturned ||= Boolean(child.player);
    if (!same(best, parent.best)) parent.source = child.source;
    if (effect.hasMoved)
      parent.origins[own] = { ...child.source, ancestor: parent, via: child.node };
    parent.best = best;
    parent.windows.push(window);
    this.step(child, child.player ? 'return' : 'leaf', {
      sentence: returnSentence(task, child, child.result, effect),
      code: returnLines(task, child, child.result.value, effect),
      numberLine: numberLineOf(task, parent, window, child.result.value),
    });
  }

  /** @param {Visit} visit @param {Player} player @param {Num} value @param {number[]} skipped */
  cutoff(visit, player, value, skipped) {
    const { task } = this;
    const end = player === 'max' ? 'beta' : 'alpha';
    const origin = visit.origins[end];
    const cutoff = {
      value,
      limit: visit.windows[0][end],
      origin,
      skipped: skipped.toSorted((a, b) => a - b),
    };
    visit.cutoff = cutoff;
    const causes = origin ? [visit.node, origin.ancestor.node, origin.leaf] : [visit.node];
    this.step(visit, 'cutoff', {
      sentence: cutoffSentence(task, visit, player, cutoff),
      code: cutoffLines(task, visit, value),
      numberLine: numberLineOf(task, visit, windowOf(visit), value),
      causes: causes.map((node) => this.route(visit, node)),
    });
  }

  /**
   * The way up from `visit` to the root, and down from there to `node`.
   * @param {Visit} visit @param {number} node @returns {Route}
   */
  route(visit, node) {
    const { nodes } = this.task.setup;
    const down = upFrom(this.visits.get(node) ?? null).reverse();
    const places = down
      .slice(1)
      .map((each, level) => nodes[down[level].node].children.indexOf(each.node));
    return [upFrom(visit).length - 1, ...places];
  }
}
