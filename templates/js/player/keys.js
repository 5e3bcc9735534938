// The keyboard, and a presenter's clicker, which is one. Each key presses a button.

import { byId, isShown, onClicks } from '../common/dom.js';

/** @type {Record<string, string>} */
const KEYS = {
  ArrowRight: 'next',
  ArrowDown: 'next',
  PageDown: 'next',
  ' ': 'next',
  ArrowLeft: 'previous',
  ArrowUp: 'previous',
  PageUp: 'previous',
  Home: 'first',
  End: 'last',
  ']': 'next-cutoff',
  '[': 'previous-cutoff',
  o: 'over',
  u: 'out',
  w: 'fault',
  p: 'play',
  f: 'present',
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
  0: 'fit',
  '?': 'help',
};

/** The keys that are needed to type a step's number. */
const NUMBER_KEYS = /^(\d|ArrowLeft|ArrowRight|Home|End)$/;

/** The keys that scroll the finished page, since there is no next step, and that scroll it back. */
const DOWNWARD = ['ArrowDown', 'PageDown'];
const UPWARD = ['ArrowUp', 'PageUp'];

const BUTTONS = 'button, [role=button]';
/** The button that has the focus only because it was clicked. */
let clicked = '';

/** @param {Element | null} button */
const keyOf = (button) => button?.id || button?.getAttribute('data-key') || '';

/** @param {string} key */
function scrollsReport(key) {
  const hasReport = Boolean(document.getElementById('report')) && isShown('report');
  return hasReport && (DOWNWARD.includes(key) || (UPWARD.includes(key) && scrollY > 0));
}

/**
 * Whether `target` needs `key` for itself: to be typed in, pressed or scrolled.
 * @param {Element} target @param {string} key
 */
function keeps(target, key) {
  if (target.id === 'jump') return NUMBER_KEYS.test(key);
  if (target.matches('input[type=text]')) return !key.startsWith('Page');
  if (target.matches('input[type=checkbox]')) return key === ' ';
  // After a click, Space goes on stepping.
  if (target.matches(BUTTONS)) return key === ' ' && keyOf(target) !== clicked;
  const text = target.closest('#calls, pre');
  return Boolean(text) && (key === 'ArrowUp' || key === 'ArrowDown');
}

/**
 * The id of the button that `event` presses, if any.
 * @param {KeyboardEvent} event
 */
function buttonOf({ key, target, ctrlKey, metaKey, altKey, isComposing }) {
  const isTaken =
    ctrlKey || metaKey || altKey || isComposing || document.querySelector('dialog[open]');
  if (isTaken || !(target instanceof Element) || keeps(target, key)) return undefined;
  if (scrollsReport(key)) return undefined;
  return KEYS[key] ?? KEYS[key.toLowerCase()];
}

/** @param {KeyboardEvent} event */
function press(event) {
  const id = buttonOf(event);
  // Leaving the box goes to the step that was typed in it, and gives the keys back.
  if (event.target === byId('jump') && (id || event.key === 'Enter')) {
    event.preventDefault();
    byId('next').focus({ preventScroll: true });
  }
  if (!id) return;
  event.preventDefault();
  event.stopPropagation();
  document.getElementById(id)?.click();
}

export function listenToKeys() {
  const dialog = /** @type {HTMLDialogElement} */ (byId('keys'));
  onClicks({ help: () => dialog.showModal(), close: () => dialog.close() });
  addEventListener('pointerdown', ({ target }) => {
    clicked = target instanceof Element ? keyOf(target.closest(BUTTONS)) : '';
  });
  addEventListener('keydown', ({ key }) => key === 'Tab' && (clicked = ''));
  // These come before whatever has the focus, so that Space never does two things.
  addEventListener('keydown', press, { capture: true });
  addEventListener(
    'keyup',
    (event) => event.key === ' ' && buttonOf(event) && event.preventDefault(),
  );
}
