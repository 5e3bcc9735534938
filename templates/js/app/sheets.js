// The fields for a set of random worksheets.

import { byId } from '../common/dom.js';
import { remember, state } from './state.js';

const sheetFields = /** @type {HTMLInputElement[]} */ ([
  ...document.querySelectorAll('[data-sheet]'),
]);
/** @param {HTMLInputElement} input */
const settingOf = (input) => `sheet-${input.dataset.sheet}`;

/** The words of `prunetree exercise`, or null if something else is to be downloaded. */
export function sheetWords() {
  const [kind, format] = state.format.split(' ');
  if (kind !== 'sheets') return null;
  const own = sheetFields.flatMap(({ type, checked, value, dataset }) =>
    type === 'checkbox'
      ? checked
        ? [`--${dataset.sheet}`]
        : []
      : [`--${dataset.sheet}`, value || '0'],
  );
  // The course's conventions hold for its worksheets too. They are read from the pickers, which
  // hold no free text.
  const shared = ['root', 'ties', 'fail', 'order', 'ids'].flatMap((option) => {
    const value = document.querySelector(`[data-option=${option}] :checked`)?.getAttribute('value');
    return value ? [`--${option}`, value] : [];
  });
  return [
    ...own,
    ...shared,
    ...(format === 'tex' ? ['--format', 'tex'] : []),
    ...(state.lang === 'zh' ? ['--lang', 'zh'] : []),
  ];
}

export function showSheets() {
  byId('sheets').hidden = !sheetWords();
  for (const input of sheetFields) {
    if (input.type === 'checkbox') input.checked = Boolean(state[settingOf(input)]);
    else input.value = state[settingOf(input)] ?? input.defaultValue;
  }
}

/** @param {() => void} changed */
export function startSheets(changed) {
  for (const input of sheetFields) {
    input.addEventListener('input', () => {
      remember({
        [settingOf(input)]: input.type === 'checkbox' ? (input.checked ? 'on' : '') : input.value,
      });
      changed();
    });
  }
}
