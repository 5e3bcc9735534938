// Starts the page that steps through a search.

import { byId, embedded, onClicks } from '../common/dom.js';
import { startEditor } from '../whatif/editor.js';
import { Film } from './film.js';
import { keepHistory } from './history.js';
import { listenToKeys } from './keys.js';
import { offerPositions } from './position.js';
import { offerPresenting } from './present.js';
import { offerSaving } from './save.js';
import { Stepper } from './stepper.js';
import { unpack } from './unpack.js';

/** @type {import('./types.js').PageData} */
const data = embedded();
const unpacked = unpack(data.film);
const stepper = new Stepper(data, new Film(unpacked.film));

onClicks({ language: () => stepper.speak(stepper.voice.other()) });
offerSaving(() => {
  const { spot, stage, voice } = stepper;
  return {
    step: spot.step,
    figureSize: stage.viewport.size,
    mapSize: stage.map.size,
    mapCaption: voice.paragraph([byId('map-caption').textContent ?? '', voice.say('page.map.key')]),
    hasCaption: data.hasCaption,
  };
});
stepper.stage.viewport.offerZoom();
listenToKeys();
offerPositions(stepper);
const editor = startEditor(stepper, unpacked.whatIf);
stepper.speak(data.language);
keepHistory(stepper, editor);
offerPresenting(stepper);
