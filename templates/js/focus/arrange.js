// Sets out the cards of the focus view as a tree.

import { placeCard } from './card.js';

/** @import { Item, Place, Point } from '../common/types.js' */
/** @import { Card } from './card.js' */

const MARGIN = 12;
const BETWEEN_SIBLINGS = 14;
/** The gap between rows, where the edges run, at its least and at its most. */
const GAPS = [38, 110];
/** Spreading goes no further across than this factor. */
const MOST_SPREAD = 1.6;

/** @typedef {Item & {level: number}} RowItem */
/** @typedef {{left: number, right: number}[]} Contour How far a subtree reaches on each level. */

export class Arrangement {
  /** @param {RowItem[]} items Level by level. @param {Card[]} cards */
  constructor(items, cards) {
    this.items = items;
    this.cards = cards;
    this.sizes = cards.map((card) => placeCard(card, [0, 0]));
    /** @type {number[]} The height of each row. */
    this.bands = [];
    /** @type {number[][]} */
    this.children = items.map(() => []);
    items.forEach(({ parent, level }, at) => {
      this.bands[level] = Math.max(this.bands[level] ?? 0, this.sizes[at].bottom);
      if (parent !== null) this.children[parent].push(at);
    });
    /** How far to the right of its parent each item stands. */
    this.shifts = items.map(() => 0);
    this.pack(0);
  }

  /**
   * Sets the subtrees of item `at` as close as they go, centred under it.
   * @param {number} at @returns {Contour}
   */
  pack(at) {
    const children = this.children[at];
    /** @type {Contour} */
    const below = [];
    for (const child of children) {
      const contour = this.pack(child);
      const shared = contour.slice(0, below.length);
      const needs = shared.map(({ left }, level) => below[level].right + BETWEEN_SIBLINGS - left);
      const shift = Math.max(0, ...needs);
      this.shifts[child] = shift;
      contour.forEach(({ left, right }, level) => {
        below[level] = { left: below[level]?.left ?? left + shift, right: right + shift };
      });
    }
    const middle = children.length ? this.shifts[children[children.length - 1]] / 2 : 0;
    for (const child of children) this.shifts[child] -= middle;
    const centred = below.map(({ left, right }) => ({
      left: left - middle,
      right: right - middle,
    }));
    return [this.sizes[at], ...centred];
  }

  /**
   * Each item's axis with the tree so many times as wide, and from where to where it then reaches.
   * @param {number} spread
   */
  axes(spread) {
    /** @type {number[]} */
    const axes = [];
    this.items.forEach(({ parent }, at) =>
      axes.push(parent === null ? 0 : axes[parent] + this.shifts[at] * spread),
    );
    const left = Math.min(...axes.map((axis, at) => axis + this.sizes[at].left));
    const right = Math.max(...axes.map((axis, at) => axis + this.sizes[at].right));
    return { axes, left, right };
  }

  /** The least room that it needs. @returns {Point} */
  size() {
    const { left, right } = this.axes(1);
    const rows = this.bands.reduce((total, band) => total + band + GAPS[0], -GAPS[0]);
    return [right - left + 2 * MARGIN, rows + 2 * MARGIN];
  }

  /**
   * The places of the items, spread out in `room`.
   * @param {Point} room @returns {Place[]}
   */
  placesIn(room) {
    const [width, height] = this.size();
    const { axes, left, right } = this.axes(Math.min(room[0] / width, MOST_SPREAD));
    const gap = Math.min(GAPS[0] + (room[1] - height) / (this.bands.length - 1), GAPS[1]);
    const tops = [MARGIN];
    this.bands.forEach((band, level) => tops.push(tops[level] + band + gap));
    const x = (/** @type {number} */ at) => axes[at] + (room[0] - left - right) / 2;
    return this.items.map(({ parent, level }, at) => {
      /** @type {Point} */
      const entry = [x(at), tops[level]];
      const { place } = placeCard(this.cards[at], entry);
      if (parent === null) return place;
      /** @type {Point} */
      const fork = [x(parent), tops[level - 1] + this.bands[level - 1]];
      /** @type {Point} */
      const exit = [x(parent), tops[level - 1] + this.sizes[parent].exit];
      return { ...place, edge: [exit, fork, entry], slope: [fork, entry] };
    });
  }
}
