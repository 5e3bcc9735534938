// Keeps the page's address up to date, and the way back from each leap.

import { byId, byKey, focusedKey, onClicks } from '../common/dom.js';
import { listenToApp, tellApp } from '../common/host.js';
import { addressOf, readAddress } from './address.js';

/** @import { Tenant } from './address.js' */
/** @import { Stepper } from './stepper.js' */
/** @import { Spot } from './types.js' */

/** Browsers limit how often an address may change, and dragging the timeline would pass that. */
const LEAST_INTERVAL = 350;

/**
 * The browser's history has an entry for each leap, with how many came before it and with the key
 * of what had the focus when the reader left it.
 * @param {Stepper} stepper @param {Tenant} tenant
 */
function useBrowserHistory(stepper, tenant) {
  const leaps = () => history.state?.leaps ?? 0;
  let timer = 0;
  let writtenAt = -Infinity;

  function write() {
    clearTimeout(timer);
    const address = addressOf(stepper, tenant);
    if (address === location.href) return;
    history.replaceState({ leaps: leaps() }, '', address);
    writtenAt = performance.now();
  }

  /** @param {boolean} isReturn Whether the reader has come back along the leaps. */
  function read(isReturn) {
    const key = history.state?.key ?? null;
    byId('back').hidden = !leaps();
    readAddress(stepper, tenant, isReturn);
    byKey(key)?.focus();
  }

  read(false);
  // An address that is typed or pasted has no state.
  addEventListener('popstate', ({ state }) => read(state !== null));
  onClicks({ back: () => history.back() });
  stepper.addEventListener('leaping', () => {
    write();
    history.replaceState({ leaps: leaps(), key: focusedKey() }, '');
    history.pushState({ leaps: leaps() + 1 }, '');
    byId('back').hidden = false;
  });
  stepper.addEventListener('moved', () => {
    clearTimeout(timer);
    if (performance.now() - writtenAt > LEAST_INTERVAL) write();
    else timer = window.setTimeout(write, 120);
  });
}

/**
 * In a frame, the address that the reader sees and the history belong to the page around it.
 * @param {Stepper} stepper @param {Tenant} tenant
 */
function useOwnHistory(stepper, tenant) {
  /** @type {{spot: Spot, key: string | null}[]} */
  let trail = [];
  let { film } = stepper;
  const offerBack = () => (byId('back').hidden = !trail.length);

  stepper.addEventListener('leaping', () => {
    trail.push({ spot: stepper.spot, key: focusedKey() });
    offerBack();
  });
  stepper.addEventListener('spoke', () => {
    // A spot means nothing in another search.
    if (stepper.film !== film) trail = [];
    film = stepper.film;
    offerBack();
  });
  onClicks({
    back: () => {
      const departure = trail.pop();
      offerBack();
      stepper.controls.move(departure?.spot);
      byKey(departure?.key ?? null)?.focus();
    },
  });
  stepper.addEventListener('moved', () =>
    tellApp({ step: stepper.isReport() ? 0 : stepper.spot.step }),
  );
  listenToApp(({ step }) => {
    if (step !== undefined) stepper.controls.move({ step: step || stepper.film.length });
  });
  readAddress(stepper, tenant);
  addEventListener('hashchange', () => readAddress(stepper, tenant));
}

/** @param {Stepper} stepper @param {Tenant} tenant */
export function keepHistory(stepper, tenant) {
  if (window === parent) useBrowserHistory(stepper, tenant);
  else useOwnHistory(stepper, tenant);
}
