// An edited tree as a part of the page's address: `leaves=3.1:7,2.1:1/3&ties=keep`.

import { readNumber, same, written } from '../common/number.js';
import { followPath } from '../player/position.js';

/** @import { Num } from '../common/types.js' */
/** @import { Film } from '../player/film.js' */
/** @import { Task, Variant } from './types.js' */

/**
 * Each rule that the reader can change, in the words of the command's options.
 * @param {Variant} rules
 */
const wordsOf = ({ prunes, keepsTies, isReversed }) => ({
  algorithm: prunes ? 'alpha-beta' : 'minimax',
  ties: keepsTies ? 'keep' : 'prune',
  order: isReversed ? 'reversed' : 'given',
});

/** @param {URLSearchParams} settings */
export const hasEdits = (settings) =>
  ['leaves', 'algorithm', 'ties', 'order'].some((name) => settings.has(name));

/**
 * The leaves to which `task` gives another value than `original` does.
 * @param {Task} original @param {Task} task
 */
export const editedLeaves = (original, task) =>
  [...task.leaves].filter(([node, value]) => !same(value, original.leaves.get(node) ?? null));

/**
 * Writes how `task` differs from `original`.
 * @param {URLSearchParams} settings @param {Film} film @param {Task} original @param {Task} task
 */
export function writeSettings(settings, film, original, task) {
  const leaves = editedLeaves(original, task).map(
    ([node, value]) => `${film.path(node)}:${written(value)}`,
  );
  if (leaves.length) settings.set('leaves', leaves.join(','));
  const usual = Object.values(wordsOf(original.rules));
  for (const [name, word] of Object.entries(wordsOf(task.rules)))
    if (!usual.includes(word)) settings.set(name, word);
}

/**
 * The task that `settings` describe, unless they do not suit this tree.
 * @param {URLSearchParams} settings @param {Film} film @param {Task} original
 * @returns {Task | null}
 */
export function readSettings(settings, film, original) {
  const { setup } = original;
  /** @type {Map<number, Num>} */
  const leaves = new Map(original.leaves);
  for (const edit of settings.get('leaves')?.split(',') ?? []) {
    const [path, number = ''] = edit.split(':');
    const { node, rest } = followPath(film, path);
    const value = readNumber(number);
    if (rest || !value || !leaves.has(node)) return null;
    leaves.set(node, value);
  }
  const usual = Object.entries(wordsOf(original.rules));
  const wanted = usual.map(([name, word]) => settings.get(name) ?? word).join();
  const rules = setup.variants.find((it) => Object.values(wordsOf(it)).join() === wanted);
  return rules ? { setup, rules, leaves } : null;
}
