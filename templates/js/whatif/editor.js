// What-if: the reader changes a leaf or a rule, and sees what that changes.

import { byId, field, html, offerCopy, onClicks } from '../common/dom.js';
import { pretty, readNumber, same } from '../common/number.js';
import { reaching } from './interval.js';
import { notationOf } from './notation.js';
import { signOf } from './report.js';
import { filmOf } from './rerun.js';
import { runSearch } from './search.js';
import { choices, nameOf, paragraph, phrase } from './words.js';

/** @import { Num } from '../common/types.js' */
/** @import { Stepper } from '../player/stepper.js' */
/** @import { Phrase } from '../player/types.js' */
/** @import { Searched } from './search.js' */
/** @import { Setup } from './types.js' */

/** @param {Stepper} stepper @param {Setup | null} setup Null if the leaves cannot be edited. */
export function startEditor(stepper, setup) {
  const editor = setup && new Editor(stepper, setup);
  byId('editor').hidden = !editor;
  stepper.addEventListener('spoke', () => {
    byId('edit-note').textContent = stepper.voice.say(stepper.data.editNote);
    if (editor) byId('changes').textContent = stepper.film.tell(editor.changes(), stepper.voice);
  });
}

/**
 * The leaves below `node` with their values, in written order.
 * @param {Setup} setup @returns {[number, Num][]}
 */
export function leavesOf(setup, node = 0) {
  const { children, value } = setup.nodes[node];
  const number = value === null ? null : readNumber(value, Infinity);
  return number ? [[node, number]] : children.flatMap((child) => leavesOf(setup, child));
}

/** @param {Searched} searched */
const bestMove = ({ root, value }) => reaching(root, value).at(0)?.node;

class Editor {
  /** @param {Stepper} stepper @param {Setup} setup */
  constructor(stepper, setup) {
    this.stepper = stepper;
    this.setup = setup;
    this.original = runSearch({
      setup,
      rules: setup.variants[0],
      leaves: new Map(leavesOf(setup)),
    });
    this.current = this.original;
    const film = stepper.original;
    this.fields = [...this.original.task.leaves.keys()].map((node) => {
      const input = html('input', {
        type: 'text',
        autocomplete: 'off',
        spellcheck: 'false',
        size: 4,
      });
      byId('leaves').append(
        html('label', {}, html('span', {}, film.nodes[node].label ?? film.path(node)), input),
      );
      return { node, input };
    });
    byId('editor').addEventListener('input', () => this.search());
    onClicks({
      reset: () => {
        this.fill();
        this.search();
      },
      copy: () => offerCopy(notationOf(this.current.task), byId('notation')),
    });
    this.fill();
  }

  fill() {
    const { prunes, keepsTies, isReversed } = this.original.task.rules;
    for (const { node, input } of this.fields) input.value = this.setup.nodes[node].value ?? '';
    field('edit-order').checked = isReversed;
    field('edit-ties').checked = keepsTies;
    field('edit-minimax').checked = !prunes;
    field('edit-ties').disabled = !prunes;
    field('edit-minimax').disabled = !prunes;
  }

  chosenRules() {
    const prunes = !field('edit-minimax').checked;
    const keepsTies = prunes && field('edit-ties').checked;
    const isReversed = field('edit-order').checked;
    const { variants } = this.setup;
    return (
      variants.find(
        (it) => it.prunes === prunes && it.keepsTies === keepsTies && it.isReversed === isReversed,
      ) ?? variants[0]
    );
  }

  search() {
    // A leaf that is not a number, perhaps only half typed, keeps its last value.
    const leaves = new Map(this.current.task.leaves);
    for (const { node, input } of this.fields) {
      const value = readNumber(input.value);
      input.setAttribute('aria-invalid', String(!value));
      if (value) leaves.set(node, value);
    }
    const rules = this.chosenRules();
    field('edit-ties').disabled = !rules.prunes;
    byId('notation').hidden = true;
    const edited = [...this.original.task.leaves].filter(
      ([node, value]) => !same(value, leaves.get(node) ?? null),
    );
    if (!edited.length && rules === this.original.task.rules) {
      this.current = this.original;
      return this.stepper.load(this.stepper.original, []);
    }
    this.current = runSearch({ setup: this.setup, rules, leaves });
    const changed = [...edited.map(([node]) => node), ...this.nowRead(), ...this.nowSkipped()];
    this.stepper.load(filmOf(this.stepper.original, this.current), changed);
  }

  /**
   * The leaves that one search reads and the other does not.
   * @param {Searched} one @param {Searched} other
   */
  readOnlyBy(one, other) {
    const leaves = this.fields.map(({ node }) => node);
    return leaves.filter(
      (node) => one.recorder.visits.has(node) && !other.recorder.visits.has(node),
    );
  }

  nowRead() {
    return this.readOnlyBy(this.current, this.original);
  }

  nowSkipped() {
    return this.readOnlyBy(this.original, this.current);
  }

  /** What the edits have changed. */
  changes() {
    const { original, current } = this;
    const { task } = current;
    /** @type {Phrase[]} */
    const out = [];
    const invalid = this.fields.find(({ input }) => !readNumber(input.value));
    if (invalid) out.push(phrase('edit.invalid', { node: this.setup.nodes[invalid.node].capital }));
    if (current === original) return paragraph(out);

    const [before, after] = [original, current].map(
      (searched) => signOf(searched) + pretty(searched.value),
    );
    out.push(
      before === after
        ? phrase('edit.same', { value: after })
        : phrase('edit.value', { before, after }),
    );
    const move = bestMove(current);
    if (move && move !== bestMove(original))
      out.push(phrase('edit.move', { move: nameOf(task, move) }));
    const skipped = this.nowSkipped();
    const read = this.nowRead();
    if (skipped.length) out.push(phrase('edit.skipped', { nodes: choices(task, skipped) }));
    if (read.length) out.push(phrase('edit.read', { nodes: choices(task, read) }));
    if (!skipped.length && !read.length) out.push(phrase('edit.alike'));
    return paragraph(out);
  }
}
