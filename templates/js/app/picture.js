// The picture on which a tree is edited. Rust makes each edit to the text, and draws the result.

import { byId, field } from '../common/dom.js';
import { Channel } from './channel.js';
import { isLargeFile } from './files.js';
import { handleOf, pathKey, placeHandles, settle, settleAll } from './handles.js';
import { showProblem } from './notice.js';
import { TREE_OPTIONS, choices, cleared } from './options.js';
import { say, state, voice } from './state.js';
import { loadTree } from './work.js';

/** @import { Handle, PictureNode } from './handles.js' */
/** @import { Problem } from './notice.js' */
/**
 * @typedef {object} Picture
 * @property {string} svg
 * @property {[number, number]} size
 * @property {PictureNode[]} nodes
 * @property {number} unknown How many leaves have no value.
 * @property {string | null} summary
 */

const editing = new Channel();
/** @type {PictureNode[]} */
export let pictureNodes = [];
let chosenKey = '';
/** The text and the options that the picture is of. */
let pictured = '';
/** Each edit is made to the text that the one before has left, however fast they come. */
let editQueue = Promise.resolve();

/** @param {() => Promise<void>} job */
const inTurn = (job) => (editQueue = editQueue.then(job));
/** Resolves once the text has every edit that has been made so far. */
export const editsDone = () => editQueue;
const pictureSubject = () => JSON.stringify([state.tree, choices()]);

/** @param {object} question */
const askForPicture = (question) =>
  editing.ask('edit', {
    ...question,
    room: [byId('canvas').clientWidth, byId('canvas').clientHeight],
  });

/** @param {string} key */
export const nodeAt = (key) => pictureNodes.find((node) => pathKey(node.path) === key);
export const chosenNode = () => nodeAt(chosenKey) ?? pictureNodes[0];

/** @param {PictureNode} node */
export function choose(node) {
  chosenKey = pathKey(node.path);
  byId('handles').querySelector('.chosen')?.classList.remove('chosen');
  handleOf(node)?.classList.add('chosen');
  const last = node.path.at(-1);
  const hasNext = last !== undefined && nodeAt(pathKey([...node.path.slice(0, -1), last + 1]));
  const able = { remove: last !== undefined, left: Boolean(last), right: Boolean(hasNext) };
  // A disabled button would lose the keyboard's focus.
  for (const [id, on] of Object.entries(able))
    byId(`node-${id}`).setAttribute('aria-disabled', String(!on));
  if (document.activeElement !== byId('node-name')) field('node-name').value = node.name ?? '';
  field('node-turn').value = node.turn ?? '';
  field('node-turn').disabled = !node.turn;
}

/** @param {Picture} picture */
function drawPicture({ svg, size, nodes, unknown, summary }) {
  pictureNodes = nodes;
  pictured = pictureSubject();
  // Rust has escaped every text in it.
  byId('drawing').innerHTML = svg;
  byId('sheet').style.setProperty('--across', String(Math.ceil(size[0])));
  byId('sheet').style.setProperty('--down', String(Math.ceil(size[1])));
  placeHandles(nodes);
  choose(chosenNode());
  byId('picture-note').textContent = summary ?? voice().counted('app.unfilled', unknown);
  byId('canvas').inert = byId('node-tools').inert = false;
}

/** @param {string} note Why there is nothing to edit. */
function shutPicture(note) {
  pictured = '';
  byId('canvas').inert = byId('node-tools').inert = true;
  byId('picture-note').textContent = note;
}

/** Makes the picture agree with the text. */
export function showPicture() {
  inTurn(async () => {
    if (state.view !== 'edit') return;
    if (state.builtin || isLargeFile()) {
      byId('drawing').replaceChildren();
      placeHandles([]);
      return shutPicture(say('app.edit.none'));
    }
    const subject = pictureSubject();
    if (subject === pictured) return;
    const answer = await askForPicture({ text: state.tree, ...choices() });
    if (!answer || subject !== pictureSubject()) return;
    // Any other error is the search's too, and is shown as that.
    const isOwn = ['edit.large', 'edit.family'].includes(answer.error?.code);
    showProblem(byId('action-problem'), isOwn ? answer.error : null);
    if (answer.error) return shutPicture(say('app.edit.mend'));
    settleAll();
    drawPicture(answer);
  });
}

/**
 * Asks for `question`, takes its text as the reader's, and gives the answer.
 * @param {object} question @param {import('./work.js').Manner} manner
 * @param {Record<string, string>} others The options that change with it.
 */
async function rewrite(question, manner, others = {}) {
  const subject = pictureSubject();
  const chosen = choices({ ...state, ...others, builtin: '' });
  const answer = await askForPicture({ ...question, ...chosen });
  if (!answer || subject !== pictureSubject()) return null;
  // The new text says by itself how its leaves are grouped.
  const more = (state.more ?? '').replace(/\s*--branching[ =]\s*\d+/, '');
  if (!answer.error) loadTree(answer.text, manner, { ...others, more });
  return answer;
}

/**
 * Shows why the edit was refused, if it was.
 * @param {{ error?: Problem } | null} answer
 */
function isRefused(answer) {
  showProblem(byId('action-problem'), answer?.error);
  // The notice has moved the picture.
  if (answer?.error) document.activeElement?.scrollIntoView({ block: 'nearest' });
  return Boolean(answer?.error ?? !answer);
}

/**
 * Gives the leaf at `path` what is typed in its box.
 * @param {number[]} path @param {Handle} box
 * @param {boolean} isFinal If not, it may be half a number, which is no mistake.
 */
export function setValue(path, box, isFinal) {
  const { value } = box;
  const before = box.dataset.before ?? '';
  /** @param {string} text */
  const write = (text) =>
    rewrite({ text: state.tree, edit: { path, change: { value: text } } }, { goesOn: true });
  inTurn(async () => {
    const answer = await write(value);
    if (answer?.error && !isFinal) return;
    // The text may have the first half of what is refused, so the leaf goes back to what it was.
    const accepted = answer?.error ? await write(before) : answer;
    if (accepted && !accepted.error) {
      if (box.value === value) settle(box);
      drawPicture(accepted);
    }
    isRefused(answer);
  });
}

/** Sends the values that were typed while the server was gone. */
export function resendTyped() {
  for (const node of pictureNodes) {
    const box = handleOf(node);
    if (box?.classList.contains('typed')) setValue(node.path, box, box !== document.activeElement);
  }
}

/**
 * Each keystroke renames the node in the text that was there `before` the first, since half a name
 * may clash with another and change more than the name.
 * @param {number[]} path @param {string} name @param {Promise<string>} before
 */
export function rename(path, name, before) {
  inTurn(async () => {
    const question = { text: await before, edit: { path, change: { name } } };
    const answer = await rewrite(question, { goesOn: true, isKeystroke: true });
    if (!isRefused(answer)) drawPicture(answer);
  });
}

/**
 * Changes the tree at the chosen node. A leaf that was being typed in may be another afterwards.
 * @param {(node: PictureNode) => string | null} changeOf Null if there is nothing to do.
 */
export function reshape(changeOf) {
  inTurn(async () => {
    const node = chosenNode();
    const change = node && changeOf(node);
    if (!change) return;
    // The picker would overrule the text.
    const setsRoot = !node.path.length && ['max', 'min'].includes(change);
    const question = { text: state.tree, edit: { path: node.path, change } };
    const answer = await rewrite(question, { goesOn: true }, setsRoot ? { root: '' } : {});
    if (!answer?.error) settleAll();
    if (isRefused(answer)) return choose(node);
    const hadFocus = byId('handles').contains(document.activeElement);
    chosenKey = pathKey(answer.chosen);
    drawPicture(answer);
    const handle = handleOf(chosenNode());
    if (hadFocus) handle?.focus();
    else handle?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  });
}

/**
 * Starts a tree with no values, at its first leaf.
 * @param {number} branching @param {number} depth
 */
export function startNewTree(branching, depth) {
  inTurn(async () => {
    const answer = await rewrite({ new: { branching, depth } }, {}, cleared(TREE_OPTIONS));
    if (!answer?.error) settleAll();
    if (isRefused(answer)) return;
    chosenKey = pathKey(answer.chosen);
    drawPicture(answer);
    handleOf(chosenNode())?.focus();
  });
}
