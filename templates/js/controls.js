// Moving through the steps: buttons, keys, the timeline and playing.

import { byId, field, onClicks, svg } from './dom.js';
import { visitAt } from './trace.js';

/** @import { Stepper } from './stepper.js' */

const PLAY_INTERVAL = 1600;
/** The timeline has room for this many cutoff marks. */
const TICKS = 150;

/** @type {Record<string, string>} The button that each key presses. */
const KEYS = {
  ArrowRight: 'next', ArrowDown: 'next', PageDown: 'next', ' ': 'next', ArrowLeft: 'previous', ArrowUp: 'previous', PageUp: 'previous',
  Home: 'first', End: 'last', ']': 'next-cutoff', '[': 'previous-cutoff', o: 'over', u: 'out', p: 'play', f: 'present',
  '+': 'zoom-in', '=': 'zoom-in', '-': 'zoom-out', 0: 'fit', '?': 'help',
};

export class Controls {
  /** @param {Stepper} stepper */
  constructor(stepper) {
    this.stepper = stepper;
    this.timer = 0;
    const moves = Object.keys(this.targets()).map((id) => [id, () => this.move(this.targets()[id])]);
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
    const { step, trace: { steps, cutoffs } } = this.stepper;
    const [visit, going] = [steps[step - 1], step < steps.length];
    const around = visit.last > step ? visit : visit.node.parent && visitAt(visit.node.parent, step);
    return {
      first: step > 1 ? 1 : undefined,
      previous: step > 1 ? step - 1 : undefined,
      next: going ? step + 1 : undefined,
      last: going ? steps.length : undefined,
      'previous-cutoff': cutoffs.findLast((cutoff) => cutoff.step < step)?.step,
      // From the report, the tour of the cutoffs starts at the first.
      'next-cutoff': cutoffs.find((cutoff) => !going || cutoff.step > step)?.step,
      over: !going ? undefined : step === visit.first && visit.last > step ? visit.last : steps[step].first > step ? steps[step].last : step + 1,
      out: around?.last,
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
    if (!id || event.ctrlKey || event.metaKey || event.altKey || this.dialog().open || !(target instanceof Element)) return;
    // Typing, pressing a button and scrolling a text keep their own keys.
    const owner = key === ' ' ? 'input:not([type=range]), button' : /^Arrow(Up|Down)$/.test(key) ? 'input:not([type=range]), #below, #panel' : 'input[type=text], input[type=number]';
    if (target.closest(owner)) return;
    event.preventDefault();
    byId(id).click();
  }

  markCutoffs() {
    const { steps, cutoffs } = this.stepper.trace;
    const places = new Set(cutoffs.map(({ step }) => Math.round((TICKS * (step - 1)) / (steps.length - 1))));
    byId('ticks').replaceChildren(...[...places].map((place) => svg('line', { x1: `${(100 * place) / TICKS}%`, x2: `${(100 * place) / TICKS}%`, y2: 8 })));
  }

  show() {
    const { step, trace, narrator } = this.stepper;
    for (const [id, target] of Object.entries(this.targets())) byId(id).setAttribute('aria-disabled', String(target === undefined));
    for (const id of ['timeline', 'jump']) Object.assign(field(id), { max: trace.steps.length }, { value: step });
    byId('timeline').setAttribute('aria-valuetext', narrator.say('caption.step', { step, last: trace.steps.length }));
    byId('play').textContent = narrator.say(this.timer ? 'page.pause' : 'page.play');
  }
}
