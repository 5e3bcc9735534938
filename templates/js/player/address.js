// Keeps the step and the language in the page's address.

/** @import { Stepper } from './stepper.js' */

/** Browsers limit how often an address may change, and dragging the timeline would pass that. */
const LEAST_INTERVAL = 350;

/** @param {Stepper} stepper */
export function keepAddress(stepper) {
  const { data } = stepper;
  const usualStep = () => data.step ?? stepper.film.length;
  let timer = 0;
  let writtenAt = -Infinity;

  function write() {
    const settings = new URLSearchParams();
    // The address opens the original search, in which an edited one's step means nothing.
    const isOriginal = stepper.film === stepper.original;
    if (isOriginal && stepper.step !== usualStep()) settings.set('step', String(stepper.step));
    if (stepper.voice.language !== data.language) settings.set('lang', stepper.voice.language);
    const hash = settings.toString();
    // A page inside the web app has no address of its own.
    if (window !== parent || hash === location.hash.slice(1)) return;
    history.replaceState(null, '', hash ? `#${hash}` : location.href.split('#')[0]);
    writtenAt = performance.now();
  }

  function read() {
    const settings = new URLSearchParams(location.hash.slice(1));
    const step = Math.round(Number(settings.get('step') ?? NaN));
    const language = settings.get('lang');
    stepper.step = step >= 1 ? Math.min(step, stepper.film.length) : usualStep();
    stepper.question = null;
    stepper.speak(language === 'en' || language === 'zh' ? language : data.language);
  }

  stepper.addEventListener('moved', () => {
    clearTimeout(timer);
    if (performance.now() - writtenAt > LEAST_INTERVAL) write();
    else timer = window.setTimeout(write, 120);
  });
  addEventListener('hashchange', read);
  read();
}
