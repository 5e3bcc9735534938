// The controls that stand for options, and what they ask for.

import { languageOption, state } from './state.js';

export const GAME_OPTIONS = ['position', 'depth', 'size', 'win', 'eval', 'symmetry'];
/** `horizon` is a tree's `--depth`. It is kept apart, so that a game's cannot spoil a tree. */
export const TREE_OPTIONS = ['horizon', 'scores', 'set', 'leaf', 'search', 'players', 'playout'];

export const controls = /** @type {HTMLInputElement[]} */ ([
  ...document.querySelectorAll('[data-option]'),
]);

/** @param {HTMLInputElement} control */
export const optionOf = (control) => control.dataset.option ?? '';

export const CONVENTIONS = controls
  .filter((it) => it.closest('#conventions, #sampling'))
  .map(optionOf);

/** @param {HTMLInputElement} control */
export function valueOf(control) {
  if (control.type !== 'checkbox') return control.value;
  return control.checked ? 'on' : '';
}

/** @param {string[]} options */
export const cleared = (options) => Object.fromEntries(options.map((option) => [option, '']));

/**
 * A line's words, as a shell would part them.
 * @param {string} line
 */
function shellWords(line) {
  const words = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}

/**
 * The settings as a request has them: each control's option, and the words under "More options".
 * @param {Record<string, string>} settings
 */
export function choices(settings = state) {
  const unsuited = settings.builtin ? TREE_OPTIONS : GAME_OPTIONS;
  const options = controls.flatMap((control) => {
    const value = settings[optionOf(control)]?.trim();
    const isChosen = value && control.name && !unsuited.includes(optionOf(control));
    return isChosen ? [[control.name, control.type === 'checkbox' ? 'yes' : value]] : [];
  });
  return { options: [...options, ...languageOption()], words: shellWords(settings.more ?? '') };
}

export function showOptions() {
  for (const control of controls) {
    const value = state[optionOf(control)] ?? '';
    if (control.type === 'checkbox') control.checked = Boolean(value);
    else if (control.value !== value) control.value = value;
    // An option that came with an address should not be at work unseen.
    if (value) control.closest('details')?.setAttribute('open', '');
  }
}

/**
 * Marks the control that an error names, and no other.
 * @param {string | null | undefined} option
 */
export function markControl(option) {
  for (const control of controls) {
    const isNamed = control.name === option && Boolean(valueOf(control));
    control.setAttribute('aria-invalid', String(isNamed));
  }
}
