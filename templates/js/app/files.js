// Tree files: the one that is opened or dropped, and the one that the server follows.

import { byId, field } from '../common/dom.js';
import { ownProblem, showProblem } from './notice.js';
import { TREE_OPTIONS, cleared } from './options.js';
import { transient, data, remember, say, spoken, state } from './state.js';
import { changeWork, loadTree } from './work.js';

/** @import { Followed } from './server.js' */

/** @type {Map<string, string>} The text of each file opened in this tab, by its name. */
const openedFiles = new Map();
/** @type {string | null} */
let followedText = null;

/**
 * A file's text: Unicode, or else what Chinese editions of Windows write.
 * @param {File} file
 */
export async function fileText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' }[bytes[0] * 256 + bytes[1]];
  try {
    return new TextDecoder(marked ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('gb18030').decode(bytes);
  }
}

/**
 * Calls `use` with what is picked in the file chooser `id`, even if it is the same as last time.
 * @param {string} id @param {(files: File[]) => void} use
 */
export function onFiles(id, use) {
  byId(id).addEventListener('change', () => {
    const files = [...(field(id).files ?? [])];
    field(id).value = '';
    if (files.length) use(files);
  });
}

/** @param {File} file */
export function refusalOf(file) {
  if (file.size <= data.largest) return null;
  const key = /\.(jsonl|log)$/i.test(file.name) ? 'app.large.log' : 'app.large';
  return ownProblem(key, { file: file.name, most: Math.floor(data.largest / 1000) });
}

/** @param {File} file */
export async function openFile(file) {
  const refusal = refusalOf(file);
  if (refusal) return showProblem(byId('action-problem'), refusal);
  const text = (await fileText(file)).replace(/\r\n?/g, '\n');
  openedFiles.set(file.name, text);
  const others = cleared(TREE_OPTIONS);
  if (file.size > data.editable) changeWork({ ...others, large: file.name, builtin: '' });
  else loadTree(text, {}, others);
}

/** Whether a file is drawn in place of the text. A reload brings the text back. */
export const isLargeFile = () => !state.builtin && openedFiles.has(state.large);

/** The tree's text, and the name of its file for as long as they are the same. */
export function treeAndFile() {
  if (isLargeFile()) return { text: openedFiles.get(state.large) ?? '', file: state.large };
  const file = [...openedFiles].find(([, text]) => text === state.tree)?.[0];
  return { text: state.tree, file };
}

/** @param {Followed} file */
export function follow({ name, text, error }) {
  const tree = text?.replace(/\r\n?/g, '\n');
  // After a reload, what was typed here stays until the file changes.
  if (tree !== undefined && tree !== (followedText ?? (transient.seen || null))) takeFollowed(tree);
  const key = tree === state.tree && !state.builtin ? 'app.following' : 'app.following.other';
  const note = error ? spoken(error.message) : say(key, { file: name });
  if (byId('following').textContent !== note) byId('following').textContent = note;
  byId('following').hidden = false;
  byId('following').classList.toggle('wrong', Boolean(error));
}

/** @param {string} tree The followed file, which has changed. */
function takeFollowed(tree) {
  // What was typed here since the last save stays among the recent trees.
  const goesOn = state.tree === transient.seen;
  // A tree that a link has brought stays until the file changes, unless it is an earlier version.
  const yields = followedText === null && transient.isLinked && !goesOn;
  followedText = transient.seen = tree;
  remember();
  transient.staysAtStep = !yields;
  if (!yields) loadTree(tree, { goesOn });
}
