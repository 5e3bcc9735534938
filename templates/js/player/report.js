// Below the figure: each cutoff with its reason, and the work with and without pruning.

import { button, byId, html } from '../common/dom.js';
import { grouped } from '../common/messages.js';

/** @import { Voice } from '../common/messages.js' */
/** @import { Film } from './film.js' */

const CUTOFFS_AT_ONCE = 100;

/** @param {Film} film @param {Voice} voice @param {(step: number) => void} go */
export function fillReport(film, voice, go) {
  byId('cutoffs').replaceChildren();
  listCutoffs(film, voice, go);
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

/** @param {Film} film @param {Voice} voice @param {(step: number) => void} go */
function listCutoffs(film, voice, go) {
  const list = byId('cutoffs');
  for (const step of film.cutoffs.slice(
    list.children.length,
    list.children.length + CUTOFFS_AT_ONCE,
  )) {
    const link = html('a', { href: `#step=${step}` }, voice.say('page.step', { step }));
    link.addEventListener('click', (event) => {
      event.preventDefault();
      go(step);
      byId('panel').focus({ preventScroll: true });
      scrollTo(0, 0);
    });
    list.append(html('li', {}, link, ` ${film.sentence(step, voice)}`));
  }
  const count = film.cutoffs.length - list.children.length;
  if (count) {
    const more = button(voice.say('page.more'), () => listCutoffs(film, voice, go));
    byId('unlisted').replaceChildren(
      `${voice.say('page.unlisted', { count: grouped(count) })} `,
      more,
    );
  } else {
    byId('unlisted').textContent = film.cutoffs.length ? '' : film.tell(film.overall.uncut, voice);
  }
}
