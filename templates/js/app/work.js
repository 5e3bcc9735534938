// The tree and its options. Every change goes through here, so that it can be undone.

import { controls, optionOf } from './options.js';
import { addRecent, ensureRecent } from './recent.js';
import { remember, state } from './state.js';
import { storeText, storedJson } from '../common/storage.js';

/** @typedef {Record<string, string>} Work */
/**
 * @typedef {object} Manner How a change came about.
 * @property {boolean} [goesOn] The text is the next version of the same tree.
 * @property {boolean} [isKeystroke] It is undone together with those just before it.
 * @property {boolean} [isRandom]
 */

const UNDO_STORE = 'prunetree-undo';
/** A pause of this many milliseconds ends a run of keystrokes. */
const TYPING_PAUSE = 1000;
/** So much of the past outlasts a reload, and leaves room for the work itself. */
const STORED_LETTERS = 1e6;

/** `large` names an opened file that is too large for the text box, and is drawn in its place. */
const WORK_SETTINGS = ['tree', 'builtin', 'large', ...controls.map(optionOf)];

/** @type {{ past: Work[], future: Work[] }} Each has its nearest work last. */
const timeline = { past: [], future: [], ...storedJson('sessionStorage', UNDO_STORE) };
let lastKeystroke = { setting: '', time: 0 };
/** @type {string | null} The text that the last change made, if that went on with the same tree. */
let lastVersion = null;
/** The text before the present run of deletions. */
let beforeDeleting = '';

/** It sends `changed`, whose detail tells whether the same tree goes on. */
export const workEvents = new EventTarget();

/** @returns {Work} */
export const currentWork = () =>
  Object.fromEntries(WORK_SETTINGS.map((name) => [name, state[name] ?? '']));

export const canUndo = () => timeline.past.length > 0;
export const canRedo = () => timeline.future.length > 0;

function storeTimeline() {
  /** @param {Work[]} works */
  const nearest = (works) => {
    let letters = 0;
    const tooFar = works.findLastIndex(
      ({ tree }) => (letters += tree.length + 500) > STORED_LETTERS,
    );
    return works.slice(tooFar + 1);
  };
  const kept = { past: nearest(timeline.past), future: nearest(timeline.future) };
  storeText('sessionStorage', UNDO_STORE, JSON.stringify(kept));
}

/**
 * Records that the work was `before` until just now.
 * @param {Work} before @param {Manner} manner
 */
export function noteChange(before, { goesOn = false, isKeystroke = false, isRandom = false } = {}) {
  const setting = WORK_SETTINGS.find((name) => before[name] !== (state[name] ?? ''));
  if (!setting) return;
  const time = performance.now();
  const isSameRun = lastKeystroke.setting === setting && time - lastKeystroke.time < TYPING_PAUSE;
  lastKeystroke = { setting: isKeystroke ? setting : '', time };
  if (!isKeystroke || !isSameRun) {
    timeline.past.push(before);
    timeline.future = [];
    storeTimeline();
  }
  if (before.tree !== state.tree) listAsRecent(before.tree, goesOn, isRandom);
}

/**
 * Each version of a tree takes the place of the one before, but not of the one that was loaded,
 * nor of one that is being deleted.
 * @param {string} earlier @param {boolean} goesOn @param {boolean} isRandom
 */
function listAsRecent(earlier, goesOn, isRandom) {
  const text = state.tree;
  const supersedes = goesOn && earlier === lastVersion;
  if (!supersedes) ensureRecent(earlier);
  addRecent({ text, isRandom }, supersedes ? earlier : undefined);
  lastVersion = goesOn ? text : null;
  beforeDeleting = goesOn && text.length < earlier.length ? beforeDeleting || earlier : '';
  if (text.length < beforeDeleting.length / 2) ensureRecent(beforeDeleting);
}

/** @param {boolean} goesOn */
const announce = (goesOn) =>
  workEvents.dispatchEvent(new CustomEvent('changed', { detail: goesOn }));

/** @param {Work} changes @param {Manner} manner */
export function changeWork(changes, manner = {}) {
  const before = currentWork();
  remember(changes);
  noteChange(before, manner);
  announce(Boolean(manner.goesOn));
}

/**
 * Puts another text in the box.
 * @param {string} text @param {Manner} manner @param {Work} others What changes with it.
 */
export function loadTree(text, manner = {}, others = {}) {
  changeWork({ ...others, tree: text.replace(/\r\n?/g, '\n'), builtin: '', large: '' }, manner);
}

/** @param {Work[]} from @param {Work[]} to */
function travel(from, to) {
  const work = from.pop();
  if (!work) return;
  // A new change would end what can be redone, so the list of recent trees has it too.
  ensureRecent(state.tree);
  to.push(currentWork());
  lastKeystroke.setting = '';
  storeTimeline();
  remember(work);
  announce(false);
}

export const undo = () => travel(timeline.past, timeline.future);
export const redo = () => travel(timeline.future, timeline.past);
