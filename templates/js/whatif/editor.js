// What-if: the reader changes a leaf or a rule, and sees what that changes.

import { byId, field, html, offerCopy, onClicks } from '../common/dom.js';
import { pretty, readNumber, written } from '../common/number.js';
import { reaching } from './interval.js';
import { notationOf } from './notation.js';
import { signOf } from './report.js';
import { filmOf } from './rerun.js';
import { runSearch } from './search.js';
import { editedLeaves, hasEdits, readSettings, writeSettings } from './settings.js';
import { choices, nameOf, paragraph, phrase } from './words.js';

/** @import { Num } from '../common/types.js' */
/** @import { Tenant } from '../player/address.js' */
/** @import { Stepper } from '../player/stepper.js' */
/** @import { Phrase } from '../player/types.js' */
/** @import { Searched } from './search.js' */
/** @import { Setup, Task } from './types.js' */

/**
 * @param {Stepper} stepper @param {Setup | null} setup Null if the leaves cannot be edited.
 * @returns {Tenant}
 */
export function startEditor(stepper, setup) {
  const editor = setup && new Editor(stepper, setup);
  byId('editor').hidden = !editor;
  stepper.addEventListener('spoke', () => {
    byId('edit-note').textContent = stepper.voice.say(stepper.data.editNote);
    if (editor) byId('changes').textContent = stepper.film.tell(editor.changes(), stepper.voice);
  });
  return editor ?? { write: () => {}, read: (settings) => !hasEdits(settings) };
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

/** What tells of the edits while stepping lists no more leaves than this. */
const LISTED_EDITS = 3;

/**
 * Runs `change`, and keeps what the reader is typing in where it is on the screen.
 * @param {() => void} change
 */
function holdingStill(change) {
  const top = () => byId('leaves').getBoundingClientRect().top;
  const before = top();
  // The words above the editor keep the room that they had, until the window changes.
  byId('told').style.setProperty('--held', `${byId('told').getBoundingClientRect().height}px`);
  change();
  scrollBy(0, top() - before);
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
    byId('editor').addEventListener('input', () => holdingStill(() => this.search(this.typed())));
    addEventListener('resize', () => this.release());
    onClicks({
      reset: () => holdingStill(() => this.show(this.original.task)),
      copy: () => {
        byId('copied').hidden = !offerCopy(notationOf(this.current.task), byId('notation'));
      },
    });
    this.fill(this.original.task);
  }

  /** Lets the words above the editor take the room that they need. */
  release() {
    // A phone's keyboard resizes the window too.
    if (!byId('editor').contains(document.activeElement))
      byId('told').style.removeProperty('--held');
  }

  /** @param {URLSearchParams} settings */
  write(settings) {
    writeSettings(settings, this.stepper.original, this.original.task, this.current.task);
  }

  /**
   * Shows the search that `settings` describe, and tells whether they suit this tree.
   * @param {URLSearchParams} settings
   */
  read(settings) {
    const asked = readSettings(settings, this.stepper.original, this.original.task);
    const task = asked ?? this.original.task;
    const { task: shown } = this.current;
    if (task.rules !== shown.rules || editedLeaves(shown, task).length) this.show(task);
    return Boolean(asked);
  }

  /** @param {Task} task */
  show(task) {
    this.fill(task);
    this.search(task);
  }

  /** @param {Task} task */
  fill({ leaves, rules }) {
    for (const { node, input } of this.fields) {
      const value = leaves.get(node);
      input.value = value ? written(value) : '';
      input.removeAttribute('aria-invalid');
    }
    field('edit-order').checked = rules.isReversed;
    field('edit-ties').checked = rules.keepsTies;
    field('edit-minimax').checked = !rules.prunes;
    field('edit-ties').disabled = !rules.prunes;
    field('edit-minimax').disabled = !this.original.task.rules.prunes;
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

  /** What the reader has typed and ticked. @returns {Task} */
  typed() {
    // A leaf that is not a number, perhaps only half typed, keeps its last value.
    const leaves = new Map(this.current.task.leaves);
    for (const { node, input } of this.fields) {
      const value = readNumber(input.value);
      input.setAttribute('aria-invalid', String(!value));
      if (value) leaves.set(node, value);
    }
    return { setup: this.setup, rules: this.chosenRules(), leaves };
  }

  /** @param {Task} task */
  search(task) {
    const { stepper, original } = this;
    field('edit-ties').disabled = !task.rules.prunes;
    byId('notation').hidden = true;
    byId('copied').hidden = true;
    const edited = editedLeaves(original.task, task).map(([node]) => node);
    if (!edited.length && task.rules === original.task.rules) {
      this.current = original;
      return stepper.load(stepper.original, null);
    }
    this.current = runSearch(task);
    // The first of these is the one to show, if not all can be.
    const typedIn = this.fields.filter(({ input }) => input === document.activeElement);
    const latest = typedIn.map(({ node }) => node).filter((node) => edited.includes(node));
    const changed = [...latest, ...edited, ...this.nowRead(), ...this.nowSkipped()];
    stepper.load(filmOf(stepper.original, this.current), { summary: this.summary(), changed });
  }

  /** What has been edited, in a line. */
  summary() {
    const { task } = this.current;
    const usual = this.original.task.rules;
    const film = this.stepper.original;
    const leaves = editedLeaves(this.original.task, task).map(
      ([node, value]) => `${film.nodes[node].label ?? film.path(node)} = ${pretty(value)}`,
    );
    /** @type {Phrase[]} */
    const parts = leaves.length > LISTED_EDITS ? [...leaves.slice(0, LISTED_EDITS), '…'] : leaves;
    if (task.rules !== usual) parts.push(phrase('edit.rules'));
    return phrase('edit.edited', { edits: { joint: 'list', parts } });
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
