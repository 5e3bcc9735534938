// Where the buttons of a search lead, and the marks of its cutoffs on the timeline.

import { byId, onClicks, svg } from '../common/dom.js';
import { Transport, spotAt } from './transport.js';

/** @import { Stepper } from './stepper.js' */
/** @import { Spot } from './types.js' */

/** The timeline has room for this many cutoff marks. */
const TICKS = 150;

/** A pause comes after its step, and before the next. @param {Spot} spot */
const orderOf = ({ step, pause = 0 }) => step + pause / (pause + 1);

/** @param {Stepper} stepper @param {Spot[]} stops @returns {Record<string, Spot | undefined>} */
function targetsOf(stepper, stops) {
  const { film } = stepper;
  const { step, pause = 0 } = stepper.spot;
  const opened = stepper.spot.opened?.node;
  // An opened position stands for the moment at which the search came to it.
  const here = opened ? film.stateOf(opened, step).entered : orderOf(stepper.spot);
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
    last: spotAt((isGoing || Boolean(stepper.spot.opened)) && film.length),
    'previous-cutoff': stops.findLast((stop) => orderOf(stop) < here),
    // From the report, the tour starts at the first.
    'next-cutoff': stops.find((stop) => !(isGoing || opened) || orderOf(stop) > here),
    over: spotAt(film.nextAtDepth(step, Math.min(depth, before?.depth ?? 0))),
    out: spotAt(depth > 0 && film.nextAtDepth(step, depth - 1)),
  };
}

export class Controls extends Transport {
  /** @param {Stepper} stepper */
  constructor(stepper) {
    const stops = { spots: /** @type {Spot[]} */ ([]) };
    super(stepper, () => targetsOf(stepper, stops.spots));
    this.stepper = stepper;
    /** What the buttons for cutoffs lead to. */
    this.stops = stops;
    // Where the class is asked, a way to the next cutoff would tell the answer.
    for (const side of stepper.film.questions.length ? ['previous', 'next'] : [])
      byId(`${side}-cutoff`).dataset.say = `page.${side}-question`;
    onClicks({
      go: () => {
        const { film, spot } = stepper;
        stepper.leap({ step: film.stateOf(spot.opened?.node ?? 0, spot.step).entered });
      },
    });
  }

  markStops() {
    const { length, cutoffs, questions } = this.stepper.film;
    const marked = questions.length ? questions : cutoffs;
    this.stops.spots = marked.map((step) => ({ step, pause: questions.length ? 1 : 0 }));
    const places = new Set(marked.map((step) => Math.round((TICKS * (step - 1)) / (length - 1))));
    // Marks all along would tell nothing.
    if (places.size > TICKS / 2) places.clear();
    const shares = [...places].map((place) => `${(100 * place) / TICKS}%`);
    byId('ticks').replaceChildren(...shares.map((x) => svg('line', { x1: x, x2: x, y2: 8 })));
  }
}
