// The text box. A mirror behind it numbers the lines and marks an error at its place.

import { byId, field, html } from '../common/dom.js';
import { STARTER, aside, data, remember, state } from './state.js';

/** @import { Place } from './server.js' */

/** More lines than this get no numbers, which would slow typing. */
const NUMBERED_LINES = 2000;

/** @param {Place | null | undefined} place */
export function mirror(place = null) {
  const lines = field('text').value.split('\n');
  /** @param {string} line @param {number} index */
  const row = (line, index) => {
    if (place?.line !== index + 1) return html('div', {}, line);
    const letters = [...line];
    const start = place.column - 1;
    const [before, marked, after] = [
      letters.slice(0, start),
      letters.slice(start, start + place.length),
      letters.slice(start + place.length),
    ].map((part) => part.join(''));
    return html('div', { class: 'wrong' }, before, html('mark', {}, marked), after);
  };
  const numbered = lines.length <= NUMBERED_LINES;
  byId('mirror').replaceChildren(...(numbered ? lines.map(row) : [`${field('text').value}\n`]));
  byId('text').setAttribute('aria-invalid', String(Boolean(place)));
}

/** @param {Place} place */
export function goToPlace(place) {
  const box = field('text');
  const lines = field('text').value.split('\n');
  const before = [
    ...lines.slice(0, place.line - 1),
    [...(lines[place.line - 1] ?? '')].slice(0, place.column - 1).join(''),
  ].join('\n');
  box.focus();
  box.setSelectionRange(before.length, before.length);
  byId('mirror').querySelector('mark')?.scrollIntoView({ block: 'nearest' });
}

/** The last text that the app put in the box. Any other is the reader's own. */
let offered = '';

/**
 * Replaces the text, and keeps the reader's own so that it can be brought back.
 * @param {string} text
 */
export function replaceText(text) {
  const tree = text.replace(/\r\n?/g, '\n');
  const isOurs = [
    tree,
    offered,
    aside.seen,
    ...data.builtins.map((builtin) => builtin.text),
  ].includes(state.tree);
  if (!isOurs && state.tree !== STARTER) aside.replaced = state.tree;
  offered = tree;
  remember({ tree, builtin: '' });
}

/** A tree of a size that fits a slide. */
export function randomTree() {
  /** @param {number} count */
  const below = (count) => Math.floor(Math.random() * count);
  /** @param {number[]} widths @returns {string} */
  const grow = ([width, ...rest]) =>
    width ? `[${Array.from({ length: width }, () => grow(rest)).join(', ')}]` : String(below(20));
  const [width, ...rest] = [
    [3, 3],
    [3, 2, 2],
    [2, 3, 2],
    [2, 2, 3],
    [4, 3],
  ][below(5)];
  return [...'ABCD']
    .slice(0, width)
    .map((name) => `${name}: ${grow(rest)}\n`)
    .join('');
}

/**
 * A file's text: Unicode, or else what Chinese pictures of Windows write.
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
