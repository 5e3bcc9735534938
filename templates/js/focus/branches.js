// What the focus view shows: the path to one node, the nearest siblings, and that node's moves.
// At a step this is what src/figure/select/focus.rs shows. Here a reader can also open any node.

import { movesOf } from './moves.js';

/** @import { Film } from '../player/film.js' */

/**
 * What the view is about.
 * @typedef {object} Subject
 * @property {number} node
 * @property {number[]} others Nodes that must be shown too, wherever they lie.
 * @property {number} [from] The first of the node's moves to show.
 */

/** @typedef {{rows: number, siblings: number, moves: number}} Budget */

/**
 * A node with what is shown below it, or a bundle of siblings, which goes by its first.
 * @typedef {object} Branch
 * @property {number} node
 * @property {{key: string, count: number} | null} bundle
 * @property {Branch[]} children
 */

/** Up to this many skipped moves are drawn one by one, so that a sentence can name them. */
const NAMED_SKIPS = 2;

/** @param {number} node @param {Branch[]} children @returns {Branch} */
const branchOf = (node, children = []) => ({ node, bundle: null, children });

/**
 * The `pinned` ones of `nodes`, and the rest too if they are at most `most`. Otherwise those are
 * one bundle with the words `key`, which stands where the first of them would.
 * @param {number[]} nodes @param {Map<number, Branch>} pinned @param {number} most
 * @param {string} key @returns {Branch[]}
 */
function folded(nodes, pinned, most, key) {
  const rest = nodes.filter((node) => !pinned.has(node));
  if (rest.length <= most) return nodes.map((node) => pinned.get(node) ?? branchOf(node));
  const bundle = { node: rest[0], bundle: { key, count: rest.length }, children: [] };
  return nodes.flatMap((node) => (node === rest[0] ? bundle : (pinned.get(node) ?? [])));
}

export class Branches {
  /** @param {Film} film @param {number} step @param {Subject} subject */
  constructor(film, step, subject) {
    this.film = film;
    this.step = step;
    this.subject = subject;
    this.path = film.lineage(subject.node);
    /** @type {Map<number, ReturnType<typeof movesOf>>} Every budget asks for the same ones. */
    this.known = new Map();
  }

  /** @param {number} node */
  movesAt(node) {
    const { film, step } = this;
    const moves =
      this.known.get(node) ?? movesOf(film, { node, state: film.stateOf(node, step) }, step);
    this.known.set(node, moves);
    return moves;
  }

  /**
   * A path that is too long keeps the nodes that matter most. One edge then stands for all the
   * moves between two of them.
   * @param {Budget} budget
   */
  within(budget) {
    const { film, step, subject, path } = this;
    const isExpanded =
      film.stateOf(subject.node, step).mark.isExpanded ||
      this.movesAt(subject.node).tried.length > 0;
    const forks = subject.others.map((other) => path.findLast((it) => film.isWithin(other, it)));
    const needed = new Set([subject.node, ...forks]);
    if (needed.size === 1 && subject.node) needed.add(film.parents[subject.node]);
    const wanted = [...new Set([...needed, 0, ...path.toReversed()])];
    const kept = wanted.slice(0, Math.max(budget.rows - Number(isExpanded), needed.size));

    let branch = branchOf(subject.node);
    if (isExpanded) branch.children = this.row(subject.node, null, budget.moves);
    for (const node of path.toReversed().slice(1))
      if (kept.includes(node)) branch = branchOf(node, this.row(node, branch, budget.siblings));
    return branch;
  }

  /**
   * The moves of `node` that are shown whatever the budget, each with its branch: the one on the
   * path, those that lead to the subject's other nodes, and the best line's.
   * @param {number} node @param {Branch | null} onward
   */
  pinned(node, onward) {
    const { film, subject, path } = this;
    const level = path.indexOf(node) + 1;
    /** @type {Map<number, Branch>} */
    const pinned = new Map();
    const best = this.movesAt(node).tried.find(({ state }) => state.mark.edge === 'edge-best');
    if (best && (onward || subject.from === undefined)) pinned.set(best.node, branchOf(best.node));
    for (const other of subject.others) {
      const move = film.lineage(other)[level];
      if (film.parents[move] !== node) continue;
      pinned.set(move, branchOf(move, other === move ? [] : [branchOf(other)]));
    }
    if (onward) pinned.set(path[level], onward);
    return pinned;
  }

  /**
   * The items under `node`, with `room` for so many tried moves besides the pinned ones.
   * @param {number} node @param {Branch | null} onward @param {number} room
   */
  row(node, onward, room) {
    const moves = this.movesAt(node);
    const pinned = this.pinned(node, onward);
    const tried = moves.tried.map((move) => move.node);
    const [start, end] = this.nearest(node, tried, room);
    const skipped = moves.skipped.map((move) => move.node);
    const untried = moves.untried.map((move) => move.node);
    // A game's moves are bundled alike whether or not the search will ever make them.
    const untriedRoom = this.film.overall.isTyped ? Math.max(room, 1) : 0;
    const row = [
      ...folded(tried.slice(0, start), pinned, 1, 'tag.more'),
      ...folded(tried.slice(start, end), pinned, Infinity, 'tag.more'),
      ...folded(tried.slice(end), pinned, 1, 'tag.more'),
      ...folded(skipped, pinned, NAMED_SKIPS, 'tag.skipped'),
      ...folded(untried, pinned, untriedRoom, 'tag.untried'),
    ];
    return this.film.overall.skipsFirst ? row.reverse() : row;
  }

  /**
   * From where to where the `tried` moves of `node` are shown.
   * @param {number} node @param {number[]} tried @param {number} room
   */
  nearest(node, tried, room) {
    const { film, step, subject, path } = this;
    if (node !== subject.node) {
      const onPath = tried.indexOf(path[path.indexOf(node) + 1]);
      const latest = Math.max(tried.length - room - 1, 0);
      const start = Math.min(Math.max(onPath - Math.ceil(room / 2), 0), latest);
      return [start, start + room + Number(onPath >= 0)];
    }
    // The last move is the one that has just returned, or the one that has caused a cutoff.
    const showsLast = step < film.length || this.movesAt(node).skipped.length > 0;
    const usual = showsLast ? Math.max(tried.length - room, 0) : 0;
    const start = subject.from === undefined ? usual : tried.indexOf(subject.from);
    return [start, start + room];
  }
}
