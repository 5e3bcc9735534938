// Moving through the steps: buttons, keys, the timeline and playing.

import { byId, field, onClicks, svg } from '../common/dom.js';

/** @import { Stepper } from './stepper.js' */

const PLAY_INTERVAL = 1600;
/** The timeline has room for this many cutoff marks. */
const TICKS = 150;

/** @type {Record<string, string>} The button that each key presses. */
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
  p: 'play',
  f: 'present',
  '+': 'zoom-in',
  '=': 'zoom-in',
  '-': 'zoom-out',
  0: 'fit',
  '?': 'help',
};

export class Controls {
  /** @param {Stepper} stepper */
  constructor(stepper) {
    this.stepper = stepper;
    this.timer = 0;
    const moves = Object.keys(this.targets()).map((id) => [
      id,
      () => this.move(this.targets()[id]),
    ]);
    onClicks({
      ...Object.fromEntries(moves),
      start: () => {
        this.move(1);
        byId('next').focus({ preventScroll: true });
      },
      play: () => (this.timer ? this.pause() : this.play()),
      help: () => this.dialog().showModal(),
      close: () => this.dialog().close(),
    });
    field('timeline').addEventListener('input', () => this.move(field('timeline').valueAsNumber));
    field('jump').addEventListener('change', () => this.move(field('jump').valueAsNumber));
    addEventListener('keydown', (event) => this.press(event));
  }

  dialog() {
    return /** @type {HTMLDialogElement} */ (byId('keys'));
  }

  /**
   * The step that each button leads to, if any.
   * @returns {Record<string, number | undefined>}
   */
  targets() {
    const { step, film } = this.stepper;
    const isGoing = step < film.length;
    const { depth } = film.frame(step);
    const depthBefore = step > 1 ? film.frame(step - 1).depth : 0;
    return {
      first: step > 1 ? 1 : undefined,
      previous: step > 1 ? step - 1 : undefined,
      next: isGoing ? step + 1 : undefined,
      last: isGoing ? film.length : undefined,
      'previous-cutoff': film.cutoffs.findLast((cutoff) => cutoff < step),
      // From the report, the tour of the cutoffs starts at the first.
      'next-cutoff': film.cutoffs.find((cutoff) => !isGoing || cutoff > step),
      over: film.nextAtDepth(step, Math.min(depth, depthBefore)),
      out: depth ? film.nextAtDepth(step, depth - 1) : undefined,
    };
  }

  /** @param {number | undefined} step */
  move(step) {
    this.pause();
    if (step !== undefined) this.stepper.go(step);
  }

  play() {
    const { stepper } = this;
    if (stepper.isReport()) stepper.go(1);
    this.timer = window.setInterval(() => {
      stepper.go(stepper.step + 1);
      if (stepper.isReport()) this.pause();
    }, PLAY_INTERVAL);
    this.show();
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.show();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { key, target } = event;
    const id = KEYS[key] ?? KEYS[key.toLowerCase()];
    if (
      !id ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      this.dialog().open ||
      !(target instanceof Element)
    )
      return;
    // Typing, pressing a button and scrolling a text keep their own keys.
    const owner =
      key === ' '
        ? 'input:not([type=range]), button'
        : /^Arrow(Up|Down)$/.test(key)
          ? 'input:not([type=range]), #below, #panel'
          : 'input[type=text], input[type=number]';
    if (target.closest(owner)) return;
    event.preventDefault();
    byId(id).click();
  }

  markCutoffs() {
    const { length, cutoffs } = this.stepper.film;
    const places = new Set(cutoffs.map((step) => Math.round((TICKS * (step - 1)) / (length - 1))));
    const shares = [...places].map((place) => `${(100 * place) / TICKS}%`);
    byId('ticks').replaceChildren(...shares.map((x) => svg('line', { x1: x, x2: x, y2: 8 })));
  }

  show() {
    const { step, film, voice } = this.stepper;
    for (const [id, target] of Object.entries(this.targets()))
      byId(id).setAttribute('aria-disabled', String(target === undefined));
    for (const id of ['timeline', 'jump']) {
      field(id).max = String(film.length);
      field(id).value = String(step);
    }
    byId('timeline').setAttribute(
      'aria-valuetext',
      voice.say('caption.step', { step, last: film.length }),
    );
    byId('play').textContent = voice.say(this.timer ? 'page.pause' : 'page.play');
  }
}
