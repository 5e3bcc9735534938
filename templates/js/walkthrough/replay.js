// The counts after any number of iterations, as in src/search/monte_carlo/replay.rs.

/** @import { Board } from '../common/types.js' */
/** @import { Columns } from './types.js' */

/** @typedef {{wins: number, visits: number}} WinCount */
/** @typedef {{node: number, average: number, bonus: number, total: number}} Candidate */

/** @param {WinCount} count */
export function writtenCount({ wins, visits }) {
  const parts = wins < 10 ? 100 : 10;
  return `${Math.round(wins * parts) / parts}/${visits}`;
}

export class Replay {
  /** @param {Columns} columns */
  constructor(columns) {
    this.columns = columns;
    const count = columns.turns.length;
    this.parents = new Int32Array(count).fill(-1);
    columns.firstChildren.forEach((first, node) =>
      this.parents.fill(node, first, first + columns.childCounts[node]),
    );
    this.wins = new Float64Array(count);
    this.visits = new Uint32Array(count);
    this.done = 0;
  }

  /** @param {number} done */
  seek(done) {
    const { leaves, rewards, sides } = this.columns;
    if (done < this.done) {
      this.wins.fill(0);
      this.visits.fill(0);
      this.done = 0;
    }
    for (; this.done < done; this.done++) {
      for (let node = leaves[this.done]; node >= 0; node = this.parents[node]) {
        this.wins[node] += rewards[this.done][sides[node]];
        this.visits[node]++;
      }
    }
  }

  /** @param {number} node @returns {WinCount} */
  count(node) {
    return { wins: this.wins[node], visits: this.visits[node] };
  }

  /** @param {number} node */
  children(node) {
    const { firstChildren, childCounts } = this.columns;
    return Array.from({ length: childCounts[node] }, (_, at) => firstChildren[node] + at);
  }

  /** The nodes from the root down to `node`. @param {number} node */
  lineage(node) {
    const nodes = [];
    for (let at = node; at >= 0; at = this.parents[at]) nodes.unshift(at);
    return nodes;
  }

  /** Whether `node` counts the wins of the player who does not choose it. @param {number} node */
  isReversed(node) {
    return this.columns.sides[node] !== this.columns.turns[this.parents[node]];
  }

  /** @param {number} node @returns {Candidate} */
  candidate(node) {
    const { wins, visits } = this.count(node);
    const average = this.isReversed(node) ? 1 - wins / visits : wins / visits;
    const lnParent = Math.log(this.visits[this.parents[node]]);
    const bonus = this.columns.exploration * Math.sqrt(lnParent / visits);
    return { node, average, bonus, total: average + bonus };
  }

  /** Reads a board that replay_data.rs has written. @param {string} text @returns {Board} */
  board(text) {
    const { atRoot, pieces } = this.columns;
    const numbers = [...text].map((character) => (character.codePointAt(0) ?? 0) - 48);
    const [last, ...won] = numbers.slice(0, 3).map((number) => number - 1);
    const cells = [...(atRoot ?? [])];
    for (let at = 3; at < numbers.length; at += 2) cells[numbers[at]] = pieces[numbers[at + 1]];
    return { cells, last: last < 0 ? null : last, won: won[0] < 0 ? [] : won };
  }
}
