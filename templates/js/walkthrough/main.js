// Starts the page that steps through a Monte Carlo or a max^n search.

import { embedded, onClicks } from '../common/dom.js';
import { writeHashSoon } from '../common/hash.js';
import { listenToApp, tellApp } from '../common/host.js';
import { offerMore } from '../player/compact.js';
import { listenToKeys } from '../player/keys.js';
import { offerPresenting } from '../player/present.js';
import { offerSaving } from '../player/save.js';
import { Player } from './player.js';

/** @type {import('./types.js').WalkData} */
const data = embedded();
const player = new Player(data);
const usualStep = data.step ?? data.length;

function goToAddress() {
  const settings = new URLSearchParams(location.hash.slice(1));
  const language = settings.get('lang');
  const step = settings.get('step') === 'last' ? data.length : Number(settings.get('step'));
  player.speak(language === 'en' || language === 'zh' ? language : data.language);
  player.controls.move({ step: step || usualStep });
}

function writeAddress() {
  const settings = new URLSearchParams();
  if (player.spot.step !== usualStep) settings.set('step', String(player.spot.step));
  if (player.voice.language !== data.language) settings.set('lang', player.voice.language);
  writeHashSoon(settings.toString());
}

onClicks({ language: () => player.speak(player.voice.other()) });
offerMore(() => player.draw());
offerSaving(() => ({
  step: player.spot.step,
  figureSize: player.viewport.size,
  mapSize: player.telling().overview?.size ?? [1, 1],
  mapCaption: player.telling().rules,
  hasCaption: data.hasCaption,
}));
player.viewport.offerZoom();
listenToKeys();
goToAddress();
offerPresenting(player);
addEventListener('hashchange', goToAddress);
addEventListener('resize', () => player.draw());
listenToApp(
  ({ step }) => step !== undefined && player.controls.move({ step: step || data.length }),
);
player.addEventListener('moved', () => {
  tellApp({ step: player.isReport() ? 0 : player.spot.step });
  // In a frame, the address belongs to the page around it.
  if (window === parent) writeAddress();
});
