// The text box. A mirror behind it numbers the lines and marks an error at its place.

import { byId, field, html } from '../common/dom.js';
import { state } from './state.js';
import { changeWork } from './work.js';

/** @import { Place } from './notice.js' */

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

/**
 * How many characters of `before` are gone in `after`, and how many are new.
 * @param {string} before @param {string} after
 */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { gone: before.length - head - tail, added: after.length - head - tail };
}

export function startText() {
  field('text').addEventListener('input', (event) => {
    const tree = field('text').value;
    const { gone, added } = difference(state.tree, tree);
    const isComposing = event instanceof InputEvent && event.isComposing;
    const isKeystroke = isComposing || gone + added <= 1;
    // Typing or pasting over a selection may be the start of another tree.
    changeWork({ tree }, { isKeystroke, goesOn: isKeystroke || gone === 0 });
  });
}
