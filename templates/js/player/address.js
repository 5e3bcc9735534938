// Keeps where the reader is in the page's address, so that a link, a reload and Back lead there.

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

/** Browsers limit how often an address may change, and dragging the timeline would pass that. */
const LEAST_INTERVAL = 350;

/** @param {Stepper} stepper */
function usualStep({ data, edits, film }) {
  return edits ? film.length : (data.step ?? film.length);
}

/** @param {Stepper} stepper @param {Tenant} tenant */
function addressOf(stepper, tenant) {
  const { data, film, voice, spot } = stepper;
  const settings = new URLSearchParams();
  if (spot.opened) settings.set('at', film.path(spot.opened.node));
  else if (spot.step !== usualStep(stepper)) settings.set('step', String(spot.step));
  if (voice.language !== data.language) settings.set('lang', voice.language);
  tenant.write(settings);
  // These may stand in an address as they are, and it is then easier to read.
  const hash = settings.toString().replace(/%(2C|2F|3A)/g, decodeURIComponent);
  return location.href.split('#')[0] + (hash && `#${hash}`);
}

/** @param {Stepper} stepper @param {URLSearchParams} settings @returns {Spot} */
function spotOf(stepper, settings) {
  const { film } = stepper;
  const path = settings.get('at');
  if (path !== null) {
    const { node, rest } = followPath(film, path);
    if (!rest && isVisited(film.data.finalMarks[node]))
      return { step: film.length, opened: { node } };
  }
  const step = Math.round(Number(settings.get('step') ?? NaN));
  return { step: step >= 1 ? step : usualStep(stepper) };
}

/** @param {Stepper} stepper @param {Tenant} tenant */
export function keepAddress(stepper, tenant) {
  let timer = 0;
  let writtenAt = -Infinity;

  function write() {
    clearTimeout(timer);
    const address = addressOf(stepper, tenant);
    if (address === location.href) return;
    history.replaceState(null, '', address);
    writtenAt = performance.now();
  }

  function read() {
    const settings = new URLSearchParams(location.hash.slice(1));
    const asked = settings.get('lang');
    const language = asked === 'en' || asked === 'zh' ? asked : stepper.data.language;
    // Drawing writes the address, and with it would go the state of this entry.
    const departure = history.state;
    const warning = tenant.read(settings) ? undefined : 'edit.address';
    if (language !== stepper.voice.language) stepper.speak(language);
    stepper.returnTo(departure ?? { spot: { ...spotOf(stepper, settings), warning }, key: null });
  }

  read();
  addEventListener('popstate', read);
  // In a frame, the address that the reader sees and the history belong to the page around it.
  if (window !== parent) return;
  stepper.addEventListener('leaping', () => {
    write();
    history.replaceState(stepper.departure, '');
    history.pushState(null, '');
  });
  stepper.addEventListener('moved', () => {
    clearTimeout(timer);
    if (performance.now() - writtenAt > LEAST_INTERVAL) write();
    else timer = window.setTimeout(write, 120);
  });
}
