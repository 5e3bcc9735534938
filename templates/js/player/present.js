// Presenting: the figure and the sentence, large, on the whole screen.

import { byId, onClicks } from '../common/dom.js';

/** @import { Stepper } from './stepper.js' */

export const isPresenting = () => document.documentElement.classList.contains('presenting');

/** @param {Stepper} stepper */
export function offerPresenting(stepper) {
  /** @param {boolean} on */
  function present(on) {
    if (on === isPresenting()) return;
    document.documentElement.classList.toggle('presenting', on);
    byId('present').setAttribute('aria-pressed', String(on));
    // A talk must not open on its own ending.
    if (on && stepper.isReport()) stepper.controls.move({ step: 1 });
    else stepper.draw();
    if (on) byId('next').focus({ preventScroll: true });
    // The app, if the page is in it, sees to the screen.
    if (!document.dispatchEvent(new Event('presenting', { cancelable: true }))) return;
    // Where full screen is not allowed, the presenting layout still fills the window.
    if (on && document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(() => {});
    if (!on && document.fullscreenElement) document.exitFullscreen();
  }

  onClicks({ present: () => present(!isPresenting()) });
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || present(false));
  addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && !document.querySelector('dialog[open]')) present(false);
  });
}
