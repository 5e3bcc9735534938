// Starts the web app.

import { byId, onClicks } from '../common/dom.js';
import { showGame, startGame } from './game.js';
import { keepInTouch } from './server.js';
import { recall, remember, state, voice } from './state.js';
import { follow, showTree, startTree } from './tree.js';

function show() {
  const view = state.view === 'play' ? 'play' : 'tree';
  voice().translatePage();
  document.documentElement.dataset.theme = state.theme || 'auto';
  for (const id of ['tree', 'play']) {
    byId(id).hidden = id !== view;
    byId(`show-${id}`).setAttribute('aria-pressed', String(id === view));
  }
  (view === 'play' ? showGame : showTree)();
}

/** @param {Record<string, string>} changes */
function change(changes) {
  remember(changes);
  show();
}

startTree();
startGame();
onClicks({
  'show-tree': () => change({ view: 'tree' }),
  'show-play': () => change({ view: 'play' }),
  language: () => change({ lang: voice().other() }),
});
addEventListener('hashchange', () => {
  recall(false);
  show();
});
recall(
  performance
    .getEntriesByType('navigation')
    .some((entry) => 'type' in entry && entry.type === 'reload'),
);
show();
keepInTouch(follow, show);
