// The search as it stands at one step, as in src/walkthrough/monte_carlo/moment.rs.

/** @import { Candidate, Replay, WinCount } from './replay.js' */

export const PHASES = ['select', 'expand', 'simulate', 'back-up'];

/** One choice by the highest UCB value. */
export class Selection {
  /** @param {Replay} replay @param {number} chosen */
  constructor(replay, chosen) {
    this.parent = replay.parents[chosen];
    this.best = replay.candidate(chosen);
    this.candidates = replay.children(this.parent).map((child) => replay.candidate(child));
    this.others = this.candidates.filter(({ node }) => node !== chosen);
    const tellsApart = (/** @type {number} */ decimals) => {
      const rounded = (/** @type {Candidate} */ { total }) => Math.round(total * 10 ** decimals);
      const lower = this.others.filter(({ total }) => total !== this.best.total);
      return lower.every((other) => rounded(other) !== rounded(this.best));
    };
    this.decimals = [2, 3].find(tellsApart) ?? 4;
  }

  /** Enough for the rounded terms to add up to the rounded value. */
  decimalsOfSum() {
    const { average, bonus, total } = this.best;
    const addsUp = (/** @type {number} */ decimals) => {
      const rounded = (/** @type {number} */ value) => Math.round(value * 10 ** decimals);
      return rounded(average) + rounded(bonus) === rounded(total);
    };
    return [0, 1, 2, 3].map((more) => this.decimals + more).find(addsUp) ?? this.decimals;
  }

  /** With as many decimals as it takes to see which value is the highest. @param {number} value */
  written(value, decimals = this.decimals) {
    const parts = 10 ** decimals;
    return (Math.round(value * parts) / parts).toFixed(decimals);
  }
}

export class Moment {
  /** @param {Replay} replay @param {number} step */
  constructor(replay, step) {
    this.replay = replay;
    this.nth = Math.floor((step - 1) / 4);
    this.phase = PHASES[(step - 1) % 4];
    replay.seek(this.nth);
    this.leaf = replay.columns.leaves[this.nth];
    this.rewards = replay.columns.rewards[this.nth];
    this.path = replay.lineage(this.leaf);
    const chosen = this.path.slice(1).filter((node) => replay.visits[node] > 0);
    this.selections = chosen.map((node) => new Selection(replay, node));
    /** Where selection stops. */
    this.selected = this.path[chosen.length];
    this.pathSoFar = this.phase === 'select' ? this.path.slice(0, chosen.length + 1) : this.path;
    /** Who wins, or −1. */
    this.winner = this.rewards.indexOf(1);
  }

  /** @param {number} node */
  reward(node) {
    return this.rewards[this.replay.columns.sides[node]];
  }

  /** @param {number} node @returns {WinCount} */
  count(node) {
    const { wins, visits } = this.replay.count(node);
    if (this.phase !== 'back-up' || !this.path.includes(node)) return { wins, visits };
    return { wins: wins + this.reward(node), visits: visits + 1 };
  }
}
