// Starts the page that steps through a search, and keeps its address in step.

import { byId, embedded, onClicks } from './dom.js';
import { savePicture } from './save.js';
import { Stepper } from './stepper.js';
import { unpack } from './unpack.js';

const data = embedded();
const stepper = new Stepper({ ...unpack(data.trace), counterpart: data.counterpart }, data, () => {
  clearTimeout(addressTimer);
  // Browsers limit how often an address may change, and dragging the timeline would pass that.
  if (performance.now() - addressWritten > 350) writeAddress();
  else addressTimer = window.setTimeout(writeAddress, 120);
});
const usualStep = () => data.look.step ?? stepper.trace.steps.length;
let [addressTimer, addressWritten] = [0, -Infinity];

function writeAddress() {
  const { step, narrator: { language } } = stepper;
  const hash = [step !== usualStep() && `step=${step}`, language !== data.look.language && `lang=${language}`].filter(Boolean).join('&');
  // A page inside the web app has no address of its own.
  if (window !== parent || hash === location.hash.slice(1)) return;
  history.replaceState(null, '', hash ? `#${hash}` : location.href.split('#')[0]);
  addressWritten = performance.now();
}

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [step, language] = [Math.round(Number(address.get('step') ?? NaN)), address.get('lang')];
  stepper.step = step >= 1 ? Math.min(step, stepper.trace.steps.length) : usualStep();
  stepper.question = null;
  stepper.speak(language === 'en' || language === 'zh' ? language : data.look.language);
}

/** @param {'svg' | 'png'} format */
function saveStep(format) {
  const [picture, { edition }] = [byId('figure').children[0], stepper.narrator];
  savePicture(format, `step-${stepper.step}`, picture, edition.size, edition.title, byId('sentence').textContent ?? '');
}

/** @param {boolean} on */
function present(on) {
  document.documentElement.classList.toggle('presenting', on);
  byId('present').setAttribute('aria-pressed', String(on));
  // Where full screen is not allowed, the presenting layout still fills the window.
  if (on !== Boolean(document.fullscreenElement)) (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
  if (on) byId('next').focus({ preventScroll: true });
}

onClicks({
  language: () => stepper.speak(stepper.narrator.other()),
  go: () => stepper.go(stepper.question?.step ?? stepper.step),
  'zoom-in': () => stepper.viewport.zoom(1.3),
  'zoom-out': () => stepper.viewport.zoom(1 / 1.3),
  fit: () => stepper.viewport.fit(),
  'save-svg': () => saveStep('svg'),
  'save-png': () => saveStep('png'),
  present: () => present(!document.documentElement.classList.contains('presenting')),
});
document.addEventListener('fullscreenchange', () => present(Boolean(document.fullscreenElement)));
addEventListener('hashchange', readAddress);
addEventListener('beforeprint', () => byId('figure').children[0].setAttribute('viewBox', `0 0 ${stepper.narrator.edition.size.join(' ')}`));
addEventListener('afterprint', () => stepper.viewport.apply());
readAddress();
