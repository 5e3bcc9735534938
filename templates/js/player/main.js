// Starts the page that steps through a search.

import { byId, embedded, onClicks } from '../common/dom.js';
import { startEditor } from '../whatif/editor.js';
import { keepAddress } from './address.js';
import { Film } from './film.js';
import { savePicture } from './save.js';
import { Stepper } from './stepper.js';
import { unpack } from './unpack.js';

/** @type {import('./types.js').PageData} */
const data = embedded();
const unpacked = unpack(data.film);
const stepper = new Stepper(data, new Film(unpacked.film));

/** @param {'svg' | 'png'} format */
function saveStep(format) {
  const { size, title } = stepper.picture();
  savePicture(
    format,
    `step-${stepper.step}`,
    byId('figure').children[0],
    size,
    title,
    byId('sentence').textContent ?? '',
  );
}

/** @param {boolean} on */
function present(on) {
  document.documentElement.classList.toggle('presenting', on);
  byId('present').setAttribute('aria-pressed', String(on));
  // Where full screen is not allowed, the presenting layout still fills the window.
  if (on !== Boolean(document.fullscreenElement))
    (on ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(
      () => {},
    );
  if (on) byId('next').focus({ preventScroll: true });
}

onClicks({
  language: () => stepper.speak(stepper.voice.other()),
  go: () => stepper.go(stepper.question?.step ?? stepper.step),
  'zoom-in': () => stepper.viewport.zoom(1.3),
  'zoom-out': () => stepper.viewport.zoom(1 / 1.3),
  fit: () => stepper.viewport.fit(),
  'save-svg': () => saveStep('svg'),
  'save-png': () => saveStep('png'),
  present: () => present(!document.documentElement.classList.contains('presenting')),
});
document.addEventListener('fullscreenchange', () => present(Boolean(document.fullscreenElement)));
addEventListener('beforeprint', () =>
  byId('figure').children[0].setAttribute('viewBox', `0 0 ${stepper.picture().size.join(' ')}`),
);
addEventListener('afterprint', () => stepper.viewport.apply());
startEditor(stepper, unpacked.whatIf);
keepAddress(stepper);
