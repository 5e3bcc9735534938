// The fields for a set of random worksheets.

import { byId } from '../common/dom.js';
import { valueOf } from './options.js';
import { languageWords, remember, state } from './state.js';

/**
 * @typedef {{ words: string[], note: string[] }} SheetConventions Those on the screen that a set
 *   can follow, and what to say of them.
 */

const sheetFields = /** @type {HTMLInputElement[]} */ ([
  ...document.querySelectorAll('[data-sheet]'),
]);
/** @param {HTMLInputElement} input */
const settingOf = (input) => `sheet-${input.dataset.sheet}`;

export const wantsSheets = () => state.format.startsWith('sheets ');

/** @param {HTMLInputElement} input */
function fieldWords({ type, checked, value, dataset }) {
  if (type !== 'checkbox') return [`--${dataset.sheet}`, value || '0'];
  return checked ? [`--${dataset.sheet}`] : [];
}

/**
 * The words of `prunetree exercise`.
 * @param {SheetConventions} conventions
 */
export const sheetWords = (conventions) => [
  ...sheetFields.flatMap(fieldWords),
  ...conventions.words,
  ...(state.format === 'sheets tex' ? ['--format', 'tex'] : []),
  ...languageWords(),
];

export function showSheets() {
  byId('sheets').hidden = !wantsSheets();
  for (const input of sheetFields) {
    if (input.type === 'checkbox') input.checked = Boolean(state[settingOf(input)]);
    else input.value = state[settingOf(input)] ?? input.defaultValue;
  }
}

/** @param {() => void} changed */
export function startSheets(changed) {
  for (const input of sheetFields) {
    input.addEventListener('input', () => {
      remember({ [settingOf(input)]: valueOf(input) });
      changed();
    });
  }
}
