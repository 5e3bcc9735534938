// The trees that the reader has worked on, the latest first. Every tab adds to the same list.

import { STARTER, data, lastStored } from './state.js';
import { storeText, storedJson } from '../common/storage.js';

/** @typedef {{ text: string, isRandom?: boolean }} Recent A random one has not been touched yet. */

export const RECENT_STORE = 'prunetree-recent';
const MOST_RECENT = 100;
/** Pressing Random many times must not push out the reader's own trees. */
const MOST_RANDOM = 5;

/** @returns {Recent[]} */
export function recentTrees() {
  const list = storedJson('localStorage', RECENT_STORE);
  return Array.isArray(list) ? list.filter((entry) => typeof entry?.text === 'string') : [];
}

/** @param {string} text */
const isWorthKeeping = (text) =>
  text.trim() && text !== STARTER && !data.builtins.some((builtin) => builtin.text === text);

/**
 * Puts `tree` first in the list.
 * @param {Recent} tree @param {string} [earlier] The text of which it is the next version.
 */
export function addRecent(tree, earlier) {
  const others = recentTrees().filter(({ text }) => text !== tree.text && text !== earlier);
  const all = isWorthKeeping(tree.text) ? [tree, ...others] : others;
  const spare = all.filter(({ isRandom }) => isRandom).slice(MOST_RANDOM);
  const kept = all.filter((entry) => !spare.includes(entry)).slice(0, MOST_RECENT);
  while (kept.length && !storeText('localStorage', RECENT_STORE, JSON.stringify(kept))) kept.pop();
}

/**
 * Adds `text`, unless it has its place in the list already.
 * @param {string | null | undefined} text
 */
export function ensureRecent(text) {
  if (text && !recentTrees().some((entry) => entry.text === text)) addRecent({ text });
}

/** Saves what is stored from being overwritten, whichever version of the app stored it. */
export function rescueStored() {
  const { settings, replaced } = lastStored();
  ensureRecent(replaced);
  ensureRecent(new URLSearchParams(settings).get('tree'));
}

/**
 * A line by which to know a tree: its title, or else its beginning.
 * @param {string} text
 */
export function summaryOf(text) {
  const title = /^\s*@title\S*\s+(.+)/m.exec(text)?.[1];
  const tree = text.replace(/^\s*[@#].*$/gm, '').trim() || text;
  const line = [title, tree.slice(0, 200).replace(/\s+/g, ' ')].filter(Boolean).join(' · ');
  const letters = [...line];
  return letters.length > 60 ? `${letters.slice(0, 60).join('')}…` : line;
}
