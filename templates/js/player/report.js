// Below the figure: each cutoff with its reason, and the work with and without pruning.

import { byId, byKey, field, html, onClicks } from '../common/dom.js';
import { grouped } from '../common/messages.js';

/** @import { Stepper } from './stepper.js' */

const CUTOFFS_AT_ONCE = 100;

export class Report {
  /** @param {Stepper} stepper */
  constructor(stepper) {
    this.stepper = stepper;
    /** @type {number | null} The node whose subtree's cutoffs are listed, if the list is fresh. */
    this.top = null;
    /** @type {number[]} */
    this.cutoffs = [];
    stepper.addEventListener('spoke', () => {
      this.top = null;
      this.compare();
    });
    field('narrow').addEventListener('change', () => this.draw());
    onClicks({
      more: () => {
        const next = this.cutoffs[byId('cutoffs').children.length];
        this.listMore();
        byKey(`cutoff-${next}`)?.focus();
      },
    });
  }

  draw() {
    const { stepper } = this;
    const { film, voice, spot } = stepper;
    byId('report').hidden = !stepper.isReport();
    byId('withheld').hidden = stepper.isReport();
    if (!stepper.isReport()) return;
    const inView = spot.opened?.node ?? stepper.stage.map.top;
    byId('narrowing').hidden = !inView;
    byId('narrow-to').textContent = voice.say('page.narrow', { node: film.name(inView, voice) });
    const top = field('narrow').checked ? inView : 0;
    if (top === this.top) return;
    this.top = top;
    this.cutoffs = film.cutoffs.filter((step) => film.isWithin(film.nodeAt(step), top));
    byId('cutoffs').replaceChildren();
    this.listMore();
  }

  listMore() {
    const { film, voice } = this.stepper;
    const list = byId('cutoffs');
    const listed = list.children.length;
    for (const step of this.cutoffs.slice(listed, listed + CUTOFFS_AT_ONCE))
      list.append(html('li', {}, this.link(step), ` ${film.sentence(step, voice)}`));
    const count = this.cutoffs.length - list.children.length;
    const uncut = this.top ? voice.say('page.uncut.below') : film.tell(film.overall.uncut, voice);
    const unlisted = count ? voice.say('page.unlisted', { count: grouped(count) }) : '';
    byId('unlisted').textContent = this.cutoffs.length ? unlisted : uncut;
    byId('more').hidden = !count;
  }

  /** @param {number} step */
  link(step) {
    const attributes = { href: `#step=${step}`, 'data-key': `cutoff-${step}` };
    const link = html('a', attributes, this.stepper.voice.say('page.step', { step }));
    link.addEventListener('click', (event) => {
      event.preventDefault();
      // WebKit gives a link no focus when it is clicked, and Back returns to what had the focus.
      link.focus();
      this.stepper.leap({ step });
    });
    return link;
  }

  compare() {
    const { film, voice } = this.stepper;
    const rows = film.overall.comparison.map((row) => {
      const [name, ...cells] = row.map((cell) => film.tell(cell, voice));
      return html(
        'tr',
        {},
        html('th', { scope: 'row' }, name),
        ...cells.map((cell) => html('td', {}, cell)),
      );
    });
    byId('searches').replaceChildren(...rows);
    byId('saving').textContent = film.tell(film.overall.saving, voice);
  }
}
