// Presenting: the figure and the sentence, large, on the whole screen.

import { byId, onClicks } from '../common/dom.js';
import { isInApp, listenToApp, tellApp } from '../common/host.js';
import { isReloaded, storeText, storedText } from '../common/storage.js';

/** @import { Transport } from './transport.js' */

/** A talk outlasts a reload. In the app, the app sees to that. */
const TALK_STORE = 'prunetree-talk';

export const isPresenting = () => document.documentElement.classList.contains('presenting');

/** @param {{draw: () => void, isReport: () => boolean, controls: Transport}} stepper */
export function offerPresenting(stepper) {
  /** @param {boolean} on */
  function layOut(on) {
    document.documentElement.classList.toggle('presenting', on);
    byId('present').setAttribute('aria-pressed', String(on));
    if (window === parent) storeText('sessionStorage', TALK_STORE, on ? location.pathname : '');
    stepper.draw();
    if (on) byId('next').focus({ preventScroll: true });
  }

  /** @param {boolean} on */
  function present(on) {
    if (on === isPresenting()) return;
    // A talk must not open on its own ending.
    if (on && stepper.isReport()) stepper.controls.move({ step: 1 });
    layOut(on);
    // The app sees to the screen, so that the talk outlasts a new page.
    if (isInApp) return tellApp({ isPresenting: on });
    // Where full screen is not allowed, the presenting layout still fills the window.
    if (on && document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => {});
    if (!on && document.fullscreenElement) document.exitFullscreen();
  }

  onClicks({ present: () => present(!isPresenting()) });
  listenToApp((order) => order.isPresenting !== undefined && layOut(order.isPresenting));
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || present(false));
  addEventListener('keydown', (event) => {
    if (event.key === 'Escape' && !document.querySelector('dialog[open]')) present(false);
    // Many clickers send F5 to start a talk.
    if (event.key === 'F5' && isPresenting()) event.preventDefault();
  });
  if (isReloaded() && storedText('sessionStorage', TALK_STORE) === location.pathname) layOut(true);
}
