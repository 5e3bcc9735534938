// Starts the page that steps through a search.

import { byId, embedded, onClicks } from '../common/dom.js';
import { startEditor } from '../whatif/editor.js';
import { Film } from './film.js';
import { keepHistory } from './history.js';
import { listenToKeys } from './keys.js';
import { offerPositions } from './position.js';
import { offerPresenting } from './present.js';
import { saveStep } from './save.js';
import { Stepper } from './stepper.js';
import { unpack } from './unpack.js';

/** @type {import('./types.js').PageData} */
const data = embedded();
const unpacked = unpack(data.film);
const stepper = new Stepper(data, new Film(unpacked.film));
const { viewport } = stepper.stage;

onClicks({
  language: () => stepper.speak(stepper.voice.other()),
  'zoom-in': () => viewport.zoom(1.3),
  'zoom-out': () => viewport.zoom(1 / 1.3),
  fit: () => viewport.fit(),
  'save-svg': () => saveStep(stepper, 'svg'),
  'save-png': () => saveStep(stepper, 'png'),
  'close-saved': () => /** @type {HTMLDialogElement} */ (byId('saved')).close(),
});
addEventListener('beforeprint', () => viewport.showAll());
addEventListener('afterprint', () => viewport.apply());
listenToKeys();
offerPositions(stepper);
const editor = startEditor(stepper, unpacked.whatIf);
stepper.speak(data.language);
keepHistory(stepper, editor);
offerPresenting(stepper);
