// The fields for a set of random worksheets.

import { byId } from '../common/dom.js';
import { valueOf } from './options.js';
import { remember, state } from './state.js';

const sheetFields = /** @type {HTMLInputElement[]} */ ([
  ...document.querySelectorAll('[data-sheet]'),
]);
/** @param {HTMLInputElement} input */
const settingOf = (input) => `sheet-${input.dataset.sheet}`;

export const wantsSheets = () => state.format.startsWith('sheets ');

/**
 * A tick box may stand for a value, as `paper=letter` does.
 * @param {HTMLInputElement} input
 */
function optionsOf({ type, checked, value, dataset }) {
  const [name, ticked = 'yes'] = (dataset.sheet ?? '').split('=');
  if (type !== 'checkbox') return [[name, value || '0']];
  return checked ? [[name, ticked]] : [];
}

/** The options of `prunetree exercise` that the fields give. */
export const sheetOptions = () => [
  ...sheetFields.flatMap(optionsOf),
  ...(state.format === 'sheets tex' ? [['format', 'tex']] : []),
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
