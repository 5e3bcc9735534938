// The controls that stand for options, and the words that they make.

import { languageWords, state } from './state.js';

export const GAME_OPTIONS = ['position', 'depth', 'size', 'win', 'eval', 'symmetry'];
/** `horizon` is a tree's `--depth`. It is kept apart, so that a game's cannot spoil a tree. */
export const TREE_OPTIONS = ['horizon', 'scores', 'set', 'leaf', 'search'];

export const controls = /** @type {HTMLInputElement[]} */ ([
  ...document.querySelectorAll('[data-option]'),
]);

/** @param {HTMLInputElement} control */
export const optionOf = (control) => control.dataset.option ?? '';

export const CONVENTIONS = controls.filter((it) => it.closest('#conventions')).map(optionOf);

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
 * The settings as command-line words.
 * @param {Record<string, string>} settings
 */
export function optionWords(settings = state) {
  const unsuited = settings.builtin ? TREE_OPTIONS : GAME_OPTIONS;
  const words = controls.flatMap((control) => {
    const option = optionOf(control);
    const value = settings[option]?.trim();
    if (!value || unsuited.includes(option) || option === 'leaf') return [];
    if (option === 'horizon') return ['--depth', value];
    // `view` is the setting that says which tab is shown.
    if (option === 'picture') return ['--view', value];
    if (option === 'more') return shellWords(value);
    return control.type === 'checkbox' ? [`--${option}`] : [`--${option}`, value];
  });
  return [...words, ...languageWords()];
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
  const name = option === 'depth' && !state.builtin ? 'horizon' : option;
  for (const control of controls) {
    const isNamed = optionOf(control) === name && Boolean(valueOf(control));
    control.setAttribute('aria-invalid', String(isNamed));
  }
}
