// What-if: the reader changes a leaf or a rule, and sees what that changes.

import { byId, field, html, offerCopy, onClicks } from './dom.js';
import { notationOf } from './notation.js';
import { SIGNS, ZERO, pretty, readNumber, same, written } from './number.js';
import { searchAgain } from './search.js';
import { leavesOf, pathOf, prunes } from './trace.js';

/** @import { Narrator } from './narrator.js' */
/** @import { Trace, Look, Num } from './types.js' */

export class WhatIf {
  /** @param {Trace} original @param {Look} look @param {(trace: Trace) => void} changed */
  constructor(original, look, changed) {
    this.original = original;
    this.trace = original;
    this.look = look;
    this.changed = changed;
    this.leaves = look.locked ? [] : leavesOf(original.nodes[0]);
    this.inputs = this.leaves.map(() => html('input', { type: 'text', autocomplete: 'off', spellcheck: 'false', size: 4 }));
    /** @type {Map<number, Num>} The leaves that differ from the original. */
    this.values = new Map();
    byId('editor').hidden = Boolean(look.locked);
    byId('leaves').replaceChildren(...this.leaves.map((leaf, at) => html('label', {}, html('span', {}, leaf.name ?? leaf.letters ?? pathOf(original, leaf)), this.inputs[at])));
    byId('editor').addEventListener('input', () => this.search());
    onClicks({
      reset: () => {
        this.fill();
        this.search();
      },
      copy: () => offerCopy(notationOf(this.trace, look.swapNames), byId('notation')),
    });
    this.fill();
  }

  fill() {
    const { rules } = this.original;
    this.leaves.forEach((leaf, at) => (this.inputs[at].value = written(leaf.value ?? ZERO)));
    [field('edit-order').checked, field('edit-ties').checked, field('edit-minimax').checked] = [rules.order === 'reversed', rules.ties === 'keep', !prunes(rules)];
    // A figure of plain minimax has no room for windows and reasons.
    field('edit-minimax').disabled = field('edit-ties').disabled = !prunes(rules);
  }

  /** A leaf that is not a number, perhaps only half typed, keeps its last value. */
  search() {
    this.leaves.forEach((leaf, at) => {
      const value = readNumber(this.inputs[at].value);
      this.inputs[at].setAttribute('aria-invalid', String(!value));
      if (value && same(value, leaf.value)) this.values.delete(leaf.id);
      else if (value) this.values.set(leaf.id, value);
    });
    const { rules } = this.original;
    const [order, ties, algorithm] = [field('edit-order').checked ? 'reversed' : 'given', field('edit-ties').checked ? 'keep' : 'prune', field('edit-minimax').checked ? 'minimax' : 'alpha-beta'];
    const untouched = !this.values.size && order === rules.order && ties === rules.ties && algorithm === rules.algorithm;
    field('edit-ties').disabled = algorithm === 'minimax';
    byId('notation').hidden = true;
    this.trace = untouched ? this.original : searchAgain(this.original, { ...rules, order, ties, algorithm }, this.values);
    this.changed(this.trace);
  }

  /**
   * The leaves that are read now and were not before, or the other way round.
   * @param {boolean} read
   */
  switched(read) {
    return this.leaves.filter((leaf) => leaf.visits.length > 0 !== read).map(({ id }) => this.trace.nodes[id]).filter((leaf) => leaf.visits.length > 0 === read);
  }

  /** The nodes to point out in the figure. */
  affected() {
    return [...[...this.values.keys()].map((id) => this.trace.nodes[id]), ...this.switched(true), ...this.switched(false)];
  }

  /** @param {Narrator} n */
  describe(n) {
    byId('edit-note').textContent = n.say(this.look.locked ?? 'edit.note');
    const invalid = this.leaves.filter((_, at) => !readNumber(this.inputs[at].value));
    const out = invalid.slice(0, 1).map((leaf) => n.say('edit.invalid', { node: n.subject(leaf).Node }));
    if (this.trace !== this.original) {
      const [before, after] = [this.original, this.trace].map(({ solution }) => SIGNS[solution.bound] + pretty(solution.value));
      const [[move], skipped, read] = [this.trace.solution.bestMoves, this.switched(false), this.switched(true)];
      out.push(before === after ? n.say('edit.same', { value: after }) : n.say('edit.value', { before, after }));
      if (move && move.id !== this.original.solution.bestMoves[0]?.id) out.push(n.say('edit.move', { move: n.choice(move) }));
      if (skipped.length) out.push(n.say('edit.skipped', { nodes: n.choices(skipped) }));
      if (read.length) out.push(n.say('edit.read', { nodes: n.choices(read) }));
      if (!skipped.length && !read.length) out.push(n.say('edit.alike'));
    }
    byId('changes').textContent = n.paragraph(out);
  }
}
