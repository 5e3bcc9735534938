// The search of the reader's tree, drawn again after each change.

import { button, byId, field, html, onClicks } from '../common/dom.js';
import { isReloaded, storeText, storedJson } from '../common/storage.js';
import { Channel } from './channel.js';
import { goToPlace, mirror } from './editor.js';
import { isLargeFile, treeAndFile } from './files.js';
import { PageHolder } from '../frames/holder.js';
import { ownProblem, showCommand, showProblem } from './notice.js';
import { choices, markControl } from './options.js';
import { sheetOptions, wantsSheets } from './sheets.js';
import { transient, say, spoken, state } from './state.js';

/** @import { Problem } from './notice.js' */
/**
 * @typedef {object} Drawing
 * @property {string} [page]
 * @property {string} [figure] A question, which has no steps.
 * @property {Problem} [error]
 * @property {Problem[]} [warnings]
 * @property {string | null} [command] The one that makes the chosen download.
 * @property {boolean} [unsaved] Whether that needs the tree to be saved first.
 * @property {string[]} [note] Which conventions a set of worksheets follows.
 */

/** Typing is drawn once it pauses for this long, since each drawing loads a page. */
const DRAWING_DELAY = 120;

/** Where the reader is on the page outlasts a reload. */
const PLACE_STORE = 'prunetree-place';

export const preview = new PageHolder(byId('preview'), () => say('app.stepper'));
const drawing = new Channel();
let typingTimer = 0;
let shownPage = '';
/** Whether the next page is of the same tree as the one shown, and so opens at the same step. */
let keepsStep = false;
/** Whether the reader was stepping before a reload, so that the keys should go on working. */
let resumesStepping = false;

/** What is searched, and how. */
export function searchRequest() {
  if (state.builtin) return { builtin: state.builtin, ...choices() };
  return { ...treeAndFile(), leaf: state.leaf?.trim() || null, ...choices() };
}

/** The same, with what is to be downloaded. */
export function treeRequest() {
  if (wantsSheets()) return { ...searchRequest(), sheets: sheetOptions() };
  const [format, ...kind] = field('format').value.split(' --');
  return { ...searchRequest(), format, kind };
}

/** @param {boolean} isBusy */
function showBusy(isBusy) {
  byId('preview').setAttribute('aria-busy', String(isBusy));
  byId('stop').hidden = !isBusy;
}

function stepToOpen() {
  const step = transient.step || (keepsStep || transient.staysAtStep ? preview.step : 0);
  transient.step = 0;
  transient.staysAtStep = false;
  keepsStep = true;
  return step;
}

/** @param {Drawing} answer */
function showProblems({ error, warnings }) {
  // The only text that a game has is its position.
  if (state.builtin && error?.place)
    error = { ...error, place: null, file: say('option.position.label'), control: 'position' };
  const place = isLargeFile() ? null : error?.place;
  mirror(place);
  markControl(error?.control);
  const extras = [
    shownPage ? html('p', { class: 'minor' }, say('app.stale')) : null,
    place ? button(say('app.go'), () => goToPlace(place)) : null,
  ];
  // On the picture, a leaf with no value is one that is yet to be typed.
  const unlessExpected = (/** @type {Problem | undefined} */ problem) =>
    state.view === 'edit' && problem?.code.startsWith('unknown.') ? null : problem;
  showProblem(byId('problem'), unlessExpected(error), ...extras);
  showProblem(byId('warning'), unlessExpected(warnings?.[0]));
}

/** @param {Drawing} answer */
function showEquivalent({ command, unsaved, note }) {
  if (command) showCommand('command', command);
  byId('unsaved').hidden = !unsaved;
  byId('sheet-conventions').textContent = note ? spoken(note) : '';
}

export async function redraw() {
  clearTimeout(typingTimer);
  showBusy(true);
  /** @type {Drawing | null} */
  const answer = await drawing.ask('page', treeRequest());
  if (!answer) return;
  showBusy(false);
  if (answer.page && (answer.page !== shownPage || transient.step)) {
    shownPage = answer.page;
    preview.show(shownPage, { step: stepToOpen, takesFocus: resumesStepping });
    resumesStepping = false;
  } else if (answer.page) {
    keepsStep = true;
  } else if (answer.figure) {
    shownPage = answer.figure;
    preview.showFigure(shownPage);
  }
  showProblems(answer);
  showEquivalent(answer);
}

/** @param {boolean} goesOn Whether it is still the same tree. */
export function redrawSoon(goesOn) {
  keepsStep &&= goesOn;
  drawing.cancel();
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(redraw, DRAWING_DELAY);
}

/** The next page is of a tree that has nothing to do with the one shown. */
export function forgetStep() {
  keepsStep = false;
}

/** Goes back to where the reader was before a reload. */
export function resumePlace() {
  const place = isReloaded() ? storedJson('sessionStorage', PLACE_STORE) : null;
  transient.step ||= place?.step ?? 0;
  preview.isPresenting = Boolean(place?.isPresenting);
  resumesStepping = Boolean(place?.step);
}

export function startPreview() {
  addEventListener('pagehide', () => {
    const place = { step: transient.step || preview.step, isPresenting: preview.isPresenting };
    storeText('sessionStorage', PLACE_STORE, JSON.stringify(place));
  });
  onClicks({
    stop: () => {
      drawing.cancel();
      showBusy(false);
      showProblem(byId('problem'), ownProblem('app.stopped'), button(say('app.retry'), redraw));
    },
  });
}
