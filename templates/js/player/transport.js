// Moving through the steps of any search: the buttons, the timeline, the step's number, and playing.

import { byId, field, onClicks } from '../common/dom.js';

/** @import { Voice } from '../common/messages.js' */
/** @import { Spot } from './types.js' */

/**
 * What is stepped through.
 * @typedef {object} Steppable
 * @property {Spot} spot
 * @property {Voice} voice
 * @property {() => number} lastStep
 * @property {() => boolean} isReport
 * @property {(spot: Spot) => void} go
 */

const PLAY_INTERVAL = 1600;
/** A search with fewer steps needs no means of skipping many. */
const LONG_SEARCH = 60;

/** @param {number | undefined | false} step @returns {Spot | undefined} */
export const spotAt = (step) => (step ? { step } : undefined);

export class Transport {
  /**
   * @param {Steppable} stepped
   * @param {() => Record<string, Spot | undefined>} targets Where each button leads, if anywhere.
   */
  constructor(stepped, targets) {
    this.stepped = stepped;
    this.targets = targets;
    this.timer = 0;
    byId('controls').classList.toggle('long', stepped.lastStep() >= LONG_SEARCH);
    const moves = Object.keys(targets()).map((id) => [id, () => this.move(targets()[id])]);
    onClicks({
      ...Object.fromEntries(moves),
      start: () => {
        this.move({ step: 1 });
        byId('next').focus({ preventScroll: true });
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

  /** @param {Spot | undefined} spot */
  move(spot) {
    this.pause();
    if (spot) this.stepped.go(spot);
    else this.show();
  }

  play() {
    const { stepped } = this;
    if (stepped.isReport()) stepped.go({ step: 1 });
    this.timer = window.setInterval(() => {
      stepped.go(this.targets().next ?? stepped.spot);
      // A question waits for the class.
      if (stepped.isReport() || stepped.spot.pause === 1) this.pause();
    }, PLAY_INTERVAL);
    this.show();
  }

  pause() {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = 0;
    this.show();
  }

  show() {
    const { spot, voice } = this.stepped;
    const { step } = spot;
    const last = this.stepped.lastStep();
    for (const [id, target] of Object.entries(this.targets()))
      byId(id).setAttribute('aria-disabled', String(!target));
    field('timeline').max = String(last);
    for (const id of ['timeline', 'jump']) field(id).value = String(step);
    byId('timeline').setAttribute('aria-valuetext', voice.say('caption.step', { step, last }));
    byId('play').textContent = voice.say(this.timer ? 'page.pause' : 'page.play');
  }
}
