// Starts a lesson's page of notes.

import { embedded, html } from '../common/dom.js';
import { liven } from './blocks.js';

/**
 * @typedef {object} NotesData
 * @property {Record<string, [string, string]>} pages Each block's page, and the name of its kit.
 * @property {Record<string, [string, string]>} kits A style sheet and a script.
 */

/** @type {NotesData} */
const { pages, kits } = embedded();

for (const [block, [page, kit]] of Object.entries(pages)) {
  const [css, script] = kits[kit];
  // A browser puts what follows the end of a page into its body.
  const whole = () =>
    page + html('style', {}, css).outerHTML + html('script', { type: 'module' }, script).outerHTML;
  const figure = document.querySelector(`[data-block="${block}"]`);
  if (figure) liven(figure, whole);
}

// Paper cannot be clicked, so it has every reply.
addEventListener('beforeprint', () => {
  for (const choice of document.querySelectorAll('details')) choice.open = true;
});
