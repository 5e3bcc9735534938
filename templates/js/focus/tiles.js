// The map of a search as tiles: a row for each ply, and a node's width shared equally among its
// moves, in search order. What is narrower than a column is merged into it.

import { isVisited } from '../player/film.js';
import { movesOf } from './moves.js';

/** @import { Film } from '../player/film.js' */
/** @import { Move } from './moves.js' */

/** @typedef {Move & {start: number, end: number}} Span A node, and the columns that it takes. */
/** @typedef {Record<string, string>} Paths The tiles of each role as path data, in cells. */
/**
 * How much of a cell's width is what. All but `searched` hold for the rows below it too.
 * @typedef {{searched: number, pruned: number, known: number, waiting: number}} Shares
 */

export const TILE_ROLES = ['pruned', 'known', 'partly', 'searched'];
/** A node this many columns wide is parted from the next by a gap. */
const PARTED = 3;
/** To bound its memory, what is remembered starts afresh at this size. */
const MOST_REMEMBERED = 20000;

/** @type {Record<string, keyof Shares>} */
const SHARE_OF = {
  open: 'searched',
  done: 'searched',
  cut: 'pruned',
  unread: 'known',
  waiting: 'waiting',
  beyond: 'waiting',
};

/** @returns {Shares} */
const noShares = () => ({ searched: 0, pruned: 0, known: 0, waiting: 0 });

/** @param {Shares[]} total @param {Shares[]} profile @param {number} row @param {number} weight */
function addProfile(total, profile, row, weight) {
  profile.forEach((shares, ply) => {
    const sum = (total[row + ply] ??= noShares());
    sum.searched += shares.searched * weight;
    sum.pruned += shares.pruned * weight;
    sum.known += shares.known * weight;
    sum.waiting += shares.waiting * weight;
  });
}

/** @param {Shares} shares */
function roleOf({ searched, pruned, known, waiting }) {
  // The rest of the width lies below leaves, where there is nothing to search.
  if (searched > 0) return searched >= pruned + known + waiting ? 'searched' : 'partly';
  if (known > pruned) return 'known';
  return pruned > 0 ? 'pruned' : null;
}

/**
 * The moves of a visited node, with the columns that they take: whole ones, if there are enough.
 * @param {Film} film @param {Span} span @param {number} step @returns {Span[]}
 */
export function spansBelow(film, span, step) {
  if (!isVisited(span.state.mark)) return [];
  const { tried, skipped, untried } = movesOf(film, span, step);
  const moves = [...tried, ...skipped, ...untried];
  const width = (span.end - span.start) / moves.length;
  /** @param {number} nth */
  const edge = (nth) =>
    width >= 1 ? Math.round(span.start + nth * width) : span.start + nth * width;
  return moves.map((move, nth) => ({ ...move, start: edge(nth), end: edge(nth + 1) }));
}

export class Tiles {
  /** @param {Film} film @param {number} rows */
  constructor(film, rows) {
    this.film = film;
    this.rows = rows;
    /** @type {Map<string, any>} What has been worked out of visits that have ended. */
    this.remembered = new Map();
    /** Whether such a visit is being worked out. Its parts are not worth keeping. */
    this.isWithinEnded = false;
  }

  /**
   * A visit that has ended looks the same at every later step but the last, which shows all visits.
   * So a step costs only what lies along its path.
   * @template T
   * @param {string} what @param {Move} move @param {number} step @param {() => T} work
   * @returns {T}
   */
  once(what, { node, state }, step, work) {
    if (state.mark.status !== 'done' || this.isWithinEnded) return work();
    const key = `${what} ${node} ${state.entered} ${step === this.film.length}`;
    if (this.remembered.size > MOST_REMEMBERED) this.remembered.clear();
    if (!this.remembered.has(key)) {
      this.isWithinEnded = true;
      this.remembered.set(key, work());
      this.isWithinEnded = false;
    }
    return this.remembered.get(key);
  }

  /**
   * The tiles of a node that is one column wide or more, and of all below it.
   * @param {Span} span @param {number} row @param {number} step @returns {Paths}
   */
  paths(span, row, step) {
    return this.once(`${span.start}-${span.end} ${row}`, span, step, () => {
      const { start, end } = span;
      const paths = Object.fromEntries(TILE_ROLES.map((role) => [role, '']));
      const below = spansBelow(this.film, span, step);
      const isParted = end - start >= PARTED && isVisited(span.state.mark);
      this.fill(
        paths,
        start,
        end - start - (isParted ? 0.5 : 0),
        row,
        this.ownProfile(span),
        !below.length,
      );
      if (row + 1 >= this.rows) return paths;
      if (below.length > end - start) this.fillColumns(paths, below, row + 1, step);
      else
        for (const child of below) {
          const more = this.paths(child, row + 1, step);
          for (const role of TILE_ROLES) paths[role] += more[role];
        }
      return paths;
    });
  }

  /**
   * Merges moves that are narrower than a column into the columns in which their middles lie.
   * @param {Paths} paths @param {Span[]} slivers @param {number} row @param {number} step
   */
  fillColumns(paths, slivers, row, step) {
    /** @type {Map<number, Shares[]>} */
    const columns = new Map();
    for (const sliver of slivers) {
      const column = Math.floor((sliver.start + sliver.end) / 2);
      const total = columns.get(column) ?? [];
      addProfile(total, this.profile(sliver, step), 0, sliver.end - sliver.start);
      columns.set(column, total);
    }
    for (const [column, profile] of columns) this.fill(paths, column, 1, row, profile, true);
  }

  /**
   * Adds a tile for each run of like cells in a `profile`, from `row` down.
   * @param {Paths} paths @param {number} x @param {number} width @param {number} row
   * @param {Shares[]} profile @param {boolean} reachesDown Whether nothing else is drawn below it.
   */
  fill(paths, x, width, row, profile, reachesDown) {
    const end = reachesDown ? this.rows : row + 1;
    const total = [noShares()];
    /** @type {(string | null)[]} */
    const roles = [];
    for (let ply = 0; row + ply < end; ply++) {
      total[0].searched = 0;
      addProfile(total, profile.slice(ply, ply + 1), 0, 1);
      roles.push(roleOf(total[0]));
    }
    let top = 0;
    roles.forEach((role, ply) => {
      if (role === roles[ply + 1]) return;
      if (role) paths[role] += `M${x} ${row + top}h${width}v${ply + 1 - top}h${-width}z`;
      top = ply + 1;
    });
  }

  /**
   * The shares of a subtree, ply by ply.
   * @param {Move} move @param {number} step @returns {Shares[]}
   */
  profile(move, step) {
    return this.once('profile', move, step, () => {
      const profile = this.ownProfile(move);
      const children = isVisited(move.state.mark) ? this.film.children(move.node) : [];
      for (const node of children) {
        const state = this.film.stateBelow(move.state, node, step);
        addProfile(profile, this.profile({ node, state }, step), 1, 1 / children.length);
      }
      return profile;
    });
  }

  /**
   * What a node alone adds to its own row, and to the next if the table has answered for its moves.
   * @param {Move} move
   */
  ownProfile({ node, state: { mark } }) {
    const profile = [{ ...noShares(), [SHARE_OF[mark.status]]: 1 }];
    if (isVisited(mark) && mark.below === 'unread' && !this.film.nodes[node].childCount)
      profile.push({ ...noShares(), known: 1 });
    return profile;
  }
}
