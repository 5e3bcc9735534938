// The screen for drawing a tree: where a tree comes from, and what follows a change to it.

import { byId, field, html, offerCopy, onClicks } from '../common/dom.js';
import { forgetDownloadProblem, startDownloads } from './downloads.js';
import { mirror, startText } from './editor.js';
import { isLargeFile, onFiles, openFile } from './files.js';
import { startGestures } from './gestures.js';
import { showProblem } from './notice.js';
import {
  CONVENTIONS,
  GAME_OPTIONS,
  TREE_OPTIONS,
  cleared,
  controls,
  optionOf,
  showOptions,
  valueOf,
} from './options.js';
import { showPicture } from './picture.js';
import { redraw, redrawSoon, startPreview } from './preview.js';
import { randomTree } from './random.js';
import { RECENT_STORE, recentTrees, summaryOf } from './recent.js';
import { forgetLink, startSharing } from './share.js';
import { showSheets, startSheets } from './sheets.js';
import { data, remember, say, spoken, state } from './state.js';
import { canRedo, canUndo, changeWork, loadTree, redo, undo, workEvents } from './work.js';

/** @type {string[]} The texts that the list of recent trees offers. */
let offeredTexts = [];

function showExamples() {
  /** @param {string} topic */
  const group = (topic) =>
    html(
      'optgroup',
      { label: say(`topic.${topic}`) },
      ...data.builtins
        .filter((builtin) => builtin.topic === topic)
        .map(({ name, title }) => html('option', { value: name }, spoken(title))),
    );
  const topics = new Set(data.builtins.map(({ topic }) => topic));
  const heading = html('option', { value: '' }, say('app.examples'));
  byId('examples').replaceChildren(heading, ...[...topics].map(group));
}

function showRecent() {
  const isShown = (/** @type {string} */ text) => text === state.tree && !byId('paper').hidden;
  offeredTexts = recentTrees()
    .map(({ text }) => text)
    .filter((text) => !isShown(text));
  byId('recent').replaceChildren(
    html('option', { value: '' }, say('app.recent')),
    ...offeredTexts.map((text, at) => html('option', { value: at }, summaryOf(text))),
  );
  field('recent').disabled = !offeredTexts.length;
}

/** Makes the controls agree with the work. */
function showWork() {
  const isLarge = isLargeFile();
  const example = data.builtins.find(({ text }) => text === state.tree && !isLarge);
  field('examples').value = state.builtin || (example?.name ?? '');
  if (field('text').value !== state.tree) field('text').value = state.tree;
  byId('paper').hidden = field('save').disabled = Boolean(state.builtin) || isLarge;
  byId('large').hidden = !isLarge;
  byId('large').textContent = isLarge ? say('app.large.open', { file: state.large }) : '';
  byId('position').hidden = !state.builtin;
  byId('values').hidden = Boolean(state.builtin);
  byId('undo-change').setAttribute('aria-disabled', String(!canUndo()));
  byId('redo-change').setAttribute('aria-disabled', String(!canRedo()));
  document.documentElement.dataset.theme = state.theme || 'auto';
  showOptions();
  showRecent();
  mirror();
  // These were about the work as it was.
  forgetDownloadProblem();
  forgetLink();
  showProblem(byId('action-problem'), null);
  showPicture();
}

/** Makes the screen agree with the state. */
export function showTree() {
  showExamples();
  for (const id of ['figures', 'slides', 'worksheets'])
    byId(id).setAttribute('label', say(`app.${id}`));
  field('format').value = state.format;
  if (!field('format').value) field('format').value = 'pdf';
  showSheets();
  byId('picture').hidden = state.view !== 'edit';
  byId('preview').classList.toggle('behind', state.view === 'edit');
  showWork();
  redraw();
}

function loadExample() {
  const chosen = data.builtins.find(({ name }) => name === field('examples').value);
  // An example shows what it is meant to only under its own conventions.
  const others = cleared([...TREE_OPTIONS, ...GAME_OPTIONS, ...CONVENTIONS]);
  if (chosen?.text) loadTree(chosen.text, {}, others);
  else changeWork({ ...others, builtin: chosen?.name ?? '', large: '' });
  // An example's tree comes after its story.
  byId('paper').scrollTop = byId('paper').scrollHeight;
}

/**
 * The browser's own undo knows only of typing, and forgets even that when the text is replaced.
 * @param {KeyboardEvent} event
 */
function onUndoKey(event) {
  const key = event.key.toLowerCase();
  const isOurs = (event.ctrlKey || event.metaKey) && !event.altKey && ['y', 'z'].includes(key);
  const isBoxes =
    event.target instanceof Element && event.target.matches('.typed, #node-name, dialog *');
  if (!isOurs || isBoxes || byId('tree').hidden) return;
  event.preventDefault();
  (key === 'y' || event.shiftKey ? redo : undo)();
}

export function startTree() {
  startText();
  startPreview();
  startDownloads();
  startSharing();
  startGestures();
  startSheets(() => {
    forgetDownloadProblem();
    redrawSoon(true);
  });
  workEvents.addEventListener('changed', (event) => {
    showWork();
    redrawSoon(/** @type {CustomEvent<boolean>} */ (event).detail);
  });
  for (const control of controls) {
    control.addEventListener('input', () => {
      const manner = { goesOn: true, isKeystroke: control.type === 'text' };
      changeWork({ [optionOf(control)]: valueOf(control) }, manner);
    });
  }
  byId('examples').addEventListener('change', loadExample);
  byId('recent').addEventListener('change', () => {
    const { value } = field('recent');
    if (value) loadTree(offeredTexts[Number(value)], {}, cleared(TREE_OPTIONS));
  });
  byId('format').addEventListener('change', () => {
    remember({ format: field('format').value });
    showTree();
  });
  addEventListener('storage', ({ key }) => key === RECENT_STORE && showRecent());
  addEventListener('keydown', onUndoKey);
  onFiles('chooser', ([file]) => openFile(file));
  onClicks({
    random: () => loadTree(randomTree(), { isRandom: true }, cleared(TREE_OPTIONS)),
    open: () => byId('chooser').click(),
    'undo-change': undo,
    'redo-change': redo,
    copy: () => offerCopy(byId('command').textContent ?? '', byId('command')),
  });
}
