// Starts the web app.

import { byId, field, onClicks, onSubmit } from '../common/dom.js';
import { isReloaded } from '../common/storage.js';
import { startDropping } from './drop.js';
import { warmEngine } from './engine.js';
import { follow } from './files.js';
import { showGame, startGame } from './game.js';
import { showLesson, startLearning } from './learn.js';
import { startLessonFiles } from './lesson.js';
import { showMarking, startMarking } from './marks.js';
import { resendTyped, startNewTree } from './picture.js';
import { forgetStep, resumePlace } from './preview.js';
import { ensureRecent, rescueStored } from './recent.js';
import { keepInTouch } from './server.js';
import { showQuiz } from './share.js';
import { data, recall, remember, state, voice } from './state.js';
import { showTree, startTree } from './tree.js';
import { currentWork, noteChange } from './work.js';

/** @type {Record<string, { screen: string, show: () => void }>} */
const VIEWS = {
  learn: { screen: 'learn', show: showLesson },
  tree: { screen: 'tree', show: showTree },
  edit: { screen: 'tree', show: showTree },
  play: { screen: 'play', show: showGame },
  mark: { screen: 'mark', show: showMarking },
  quiz: { screen: 'quiz', show: showQuiz },
};
const TABS = Object.keys(VIEWS);

function show() {
  const name = Object.hasOwn(VIEWS, state.view) ? state.view : 'tree';
  const view = VIEWS[name];
  voice().translatePage();
  document.documentElement.dataset.theme = state.theme || 'auto';
  for (const { screen } of Object.values(VIEWS)) byId(screen).hidden = screen !== view.screen;
  for (const tab of TABS) byId(`show-${tab}`).setAttribute('aria-pressed', String(tab === name));
  // The quiz has a tab once a link has led to it.
  byId('show-quiz').hidden &&= name !== 'quiz';
  byId('sharing').hidden = view.screen !== 'tree';
  view.show();
}

/** @param {Record<string, string>} changes */
function change(changes) {
  remember(changes);
  show();
}

function startNewTreeDialog() {
  const dialog = /** @type {HTMLDialogElement} */ (byId('new-dialog'));
  const form = /** @type {HTMLFormElement} */ (byId('new-form'));
  onClicks({ new: () => dialog.showModal(), 'new-cancel': () => dialog.close() });
  onSubmit(form, () => {
    if (!form.reportValidity()) return;
    dialog.close();
    change({ view: 'edit' });
    startNewTree(field('new-branching').valueAsNumber, field('new-depth').valueAsNumber);
  });
}

startTree();
startNewTreeDialog();
startGame();
startMarking();
startLearning((view) => change({ view }));
startLessonFiles(showLesson);
startDropping((view) => change({ view }));
for (const view of TABS) onClicks({ [`show-${view}`]: () => change({ view }) });
onClicks({ language: () => change({ lang: voice().other() }) });
addEventListener('hashchange', () => {
  const before = currentWork();
  const { lang } = state;
  recall(false);
  // A link that names no language leaves the reader's.
  if (!new URLSearchParams(location.hash.slice(1)).has('lang')) remember({ lang });
  noteChange(before);
  forgetStep();
  show();
});

rescueStored();
recall(isReloaded());
resumePlace();
if (state.view !== 'quiz') ensureRecent(state.tree);
show();
if (data.worker) {
  // Unpacking holds the page up, so it waits until there is something to read.
  requestAnimationFrame(() => setTimeout(warmEngine));
} else {
  keepInTouch(follow, () => {
    resendTyped();
    show();
  });
}
