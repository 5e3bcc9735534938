// Moving through the steps: the buttons, the timeline, the step's number, and playing.

import { byId, field, onClicks, svg } from '../common/dom.js';

/** @import { Stepper } from './stepper.js' */
/** @import { Spot } from './types.js' */

const PLAY_INTERVAL = 1600;
/** The timeline has room for this many cutoff marks. */
const TICKS = 150;
/** A search with fewer steps needs no means of skipping many. */
const LONG_SEARCH = 60;

/** @param {number | undefined | false} step @returns {Spot | undefined} */
const spotAt = (step) => (step ? { step } : undefined);

/** A pause comes after its step, and before the next. @param {Spot} spot */
const orderOf = ({ step, pause = 0 }) => step + pause / (pause + 1);

export class Controls {
  /** @param {Stepper} stepper */
  constructor(stepper) {
    this.stepper = stepper;
    this.timer = 0;
    /** @type {Spot[]} What the buttons for cutoffs lead to. */
    this.stops = [];
    // Where the class is asked, a way to the next cutoff would tell the answer.
    for (const side of stepper.film.questions.length ? ['previous', 'next'] : [])
      byId(`${side}-cutoff`).dataset.say = `page.${side}-question`;
    byId('controls').classList.toggle('long', stepper.film.length >= LONG_SEARCH);
    const moves = Object.keys(this.targets()).map((id) => [
      id,
      () => this.move(this.targets()[id]),
    ]);
    onClicks({
      ...Object.fromEntries(moves),
      start: () => {
        this.move({ step: 1 });
        byId('next').focus({ preventScroll: true });
      },
      go: () => {
        const { film, spot } = stepper;
        stepper.leap({ step: film.stateOf(spot.opened?.node ?? 0, spot.step).entered });
      },
      play: () => (this.timer ? this.pause() : this.play()),
    });
    field('timeline').addEventListener('input', () =>
      this.move({ step: field('timeline').valueAsNumber }),
    );
    field('jump').addEventListener('change', () => {
      // Full-width digits and thousands' commas are what the heading's number may be typed with.
      const digits = field('jump').value.normalize('NFKC').replace(/[\s,]/g, '');
      this.move(/^\d+$/.test(digits) ? { step: Number(digits) } : undefined);
    });
  }

  /**
   * Where each button leads, if anywhere.
   * @returns {Record<string, Spot | undefined>}
   */
  targets() {
    const { film } = this.stepper;
    const { step, pause = 0 } = this.stepper.spot;
    const opened = this.stepper.spot.opened?.node;
    // An opened position stands for the moment at which the search came to it.
    const here = opened ? film.stateOf(opened, step).entered : orderOf(this.stepper.spot);
    const isGoing = step < film.length;
    const { depth, pauses } = film.frame(step);
    const before = step > 1 ? film.frame(step - 1) : null;
    const stepBefore = before ? { step: step - 1, pause: before.pauses.length } : undefined;
    const { faults } = film.overall;
    // From one fault it is the next, and from anywhere else the gravest.
    const fault = faults[(faults.lastIndexOf(step) + 1) % faults.length];
    return {
      ...(fault ? { fault: { step: fault } } : {}),
      first: spotAt(step > 1 && 1),
      previous: pause ? { step, pause: pause - 1 } : stepBefore,
      next: pause < pauses.length ? { step, pause: pause + 1 } : spotAt(isGoing && step + 1),
      last: spotAt((isGoing || Boolean(this.stepper.spot.opened)) && film.length),
      'previous-cutoff': this.stops.findLast((stop) => orderOf(stop) < here),
      // From the report, the tour starts at the first.
      'next-cutoff': this.stops.find((stop) => !(isGoing || opened) || orderOf(stop) > here),
      over: spotAt(film.nextAtDepth(step, Math.min(depth, before?.depth ?? 0))),
      out: spotAt(depth > 0 && film.nextAtDepth(step, depth - 1)),
    };
  }

  /** @param {Spot | undefined} spot */
  move(spot) {
    this.pause();
    if (spot) this.stepper.go(spot);
    else this.show();
  }

  play() {
    const { stepper } = this;
    if (stepper.isReport()) stepper.go({ step: 1 });
    this.timer = window.setInterval(() => {
      stepper.go(this.targets().next ?? stepper.spot);
      // A question waits for the class.
      if (stepper.isReport() || stepper.spot.pause === 1) this.pause();
    }, PLAY_INTERVAL);
    this.show();
  }

  pause() {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = 0;
    this.show();
  }

  markStops() {
    const { length, cutoffs, questions } = this.stepper.film;
    const marked = questions.length ? questions : cutoffs;
    this.stops = marked.map((step) => ({ step, pause: questions.length ? 1 : 0 }));
    const places = new Set(marked.map((step) => Math.round((TICKS * (step - 1)) / (length - 1))));
    // Marks all along would tell nothing.
    if (places.size > TICKS / 2) places.clear();
    const shares = [...places].map((place) => `${(100 * place) / TICKS}%`);
    byId('ticks').replaceChildren(...shares.map((x) => svg('line', { x1: x, x2: x, y2: 8 })));
  }

  show() {
    const { spot, film, voice } = this.stepper;
    const { step } = spot;
    for (const [id, target] of Object.entries(this.targets()))
      byId(id).setAttribute('aria-disabled', String(!target));
    field('timeline').max = String(film.length);
    for (const id of ['timeline', 'jump']) field(id).value = String(step);
    byId('timeline').setAttribute(
      'aria-valuetext',
      voice.say('caption.step', { step, last: film.length }),
    );
    byId('play').textContent = voice.say(this.timer ? 'page.pause' : 'page.play');
  }
}
