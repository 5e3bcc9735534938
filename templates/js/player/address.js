// Where the reader is, as the page's address.

import { ownAddress } from '../common/dom.js';
import { isVisited } from './film.js';
import { followPath } from './position.js';

/** @import { Stepper } from './stepper.js' */
/** @import { Spot } from './types.js' */

/**
 * Something else that has a part of the address.
 * @typedef {object} Tenant
 * @property {(settings: URLSearchParams) => void} write
 * @property {(settings: URLSearchParams) => boolean} read It tells whether it could use its part.
 */

/** @param {Stepper} stepper */
function usualStep({ data, edits, film }) {
  return edits ? film.length : (data.step ?? film.length);
}

/** @param {Stepper} stepper @param {Tenant} tenant */
export function addressOf(stepper, tenant) {
  const { data, film, voice, spot } = stepper;
  const settings = new URLSearchParams();
  const { step, pause, opened } = spot;
  if (opened) settings.set('at', film.path(opened.node));
  else if (pause || step !== usualStep(stepper)) settings.set('step', String(step));
  if (opened?.from !== undefined) settings.set('from', String(film.place(opened.from) + 1));
  if (pause) settings.set('pause', String(pause));
  if (voice.language !== data.language) settings.set('lang', voice.language);
  tenant.write(settings);
  // These may stand in an address as they are, and it is then easier to read.
  const hash = settings.toString().replace(/%(2C|2F|3A)/g, decodeURIComponent);
  return ownAddress() + (hash && `#${hash}`);
}

/**
 * The node at `path`, opened from its move number `from` on if it has such a move.
 * @param {Stepper} stepper @param {string} path @param {number} from @returns {Spot}
 */
function spotAtPath(stepper, path, from) {
  const { film } = stepper;
  const step = film.length;
  const isSearched = (/** @type {number} */ node) => isVisited(film.data.finalMarks[node]);
  const { node, rest } = followPath(film, path);
  if (rest) return { step, warning: 'page.address' };
  if (!isSearched(node)) return stepper.answerFor(node, step);
  const first = film.children(node).find((child, at) => at + 1 === from && isSearched(child));
  return { step, opened: { node, from: first } };
}

/** @param {Stepper} stepper @param {URLSearchParams} settings @returns {Spot} */
function spotOf(stepper, settings) {
  const { film } = stepper;
  const whole = (/** @type {string} */ name) =>
    Math.max(Math.round(Number(settings.get(name))) || 0, 0);
  const path = settings.get('at');
  if (path !== null) return spotAtPath(stepper, path, whole('from'));
  const asked = settings.get('step') === 'last' ? film.length : whole('step');
  const step = Math.min(asked || usualStep(stepper), film.length);
  return { step, pause: Math.min(whole('pause'), film.frame(step).pauses.length) };
}

/**
 * Goes where the address says. A return leaves the language and the tenant's part as they are now.
 * @param {Stepper} stepper @param {Tenant} tenant
 */
export function readAddress(stepper, tenant, isReturn = false) {
  const settings = new URLSearchParams(location.hash.slice(1));
  const asked = settings.get('lang');
  const language = asked === 'en' || asked === 'zh' ? asked : stepper.data.language;
  const suits = isReturn || tenant.read(settings);
  if (!isReturn && language !== stepper.voice.language) stepper.speak(language);
  const spot = spotOf(stepper, settings);
  stepper.controls.move(suits ? spot : { ...spot, warning: 'edit.address' });
}
