// The search of the reader's tree, drawn again after each change.

import { button, byId, field, html, onClicks } from '../common/dom.js';
import { Channel } from './channel.js';
import { goToPlace, mirror } from './editor.js';
import { isLargeFile, treeAndFile } from './files.js';
import { showPage, stepIn } from './frame.js';
import { ownProblem, showCommand, showProblem } from './notice.js';
import { markControl, optionWords } from './options.js';
import { sheetWords, wantsSheets } from './sheets.js';
import { transient, say, spoken, state } from './state.js';

/** @import { Problem } from './notice.js' */
/**
 * @typedef {object} Drawing
 * @property {string} [page]
 * @property {Problem} [error]
 * @property {Problem[]} [warnings]
 * @property {{ line: string, unsaved: boolean } | null} [command]
 * @property {import('./sheets.js').SheetConventions} [sheets]
 */

/** Typing is drawn once it pauses for this long, since each drawing loads a page. */
const DRAWING_DELAY = 120;

const drawing = new Channel();
let typingTimer = 0;
let shownPage = '';
/** Whether the next page is of the same tree as the one shown, and so opens at the same step. */
let keepsStep = false;

/** What is searched, and how. */
export function searchRequest() {
  const words = optionWords();
  if (state.builtin) return { builtin: state.builtin, words };
  return { ...treeAndFile(), leaf: state.leaf?.trim() || null, words };
}

/** The same, with what is to be downloaded. */
export function treeRequest() {
  const [format, ...kind] = wantsSheets() ? ['html'] : field('format').value.split(' ');
  return { ...searchRequest(), format, kind };
}

/** @param {boolean} isBusy */
function showBusy(isBusy) {
  byId('preview').setAttribute('aria-busy', String(isBusy));
  byId('stop').hidden = !isBusy;
}

function stepToOpen() {
  const step = transient.step || (keepsStep ? stepIn(byId('preview')) : 0);
  transient.step = 0;
  keepsStep = true;
  return step;
}

/** @param {Drawing} answer */
function showProblems({ error, warnings }) {
  // The only text that a game has is its position.
  if (state.builtin && error?.place)
    error = { ...error, place: null, file: say('app.position'), control: 'position' };
  const place = isLargeFile() ? null : error?.place;
  mirror(place);
  markControl(error?.control);
  const extras = [
    shownPage ? html('p', { class: 'minor' }, say('app.stale')) : null,
    place ? button(say('app.go'), () => goToPlace(place)) : null,
  ];
  // On the picture, a leaf with no value is one that is yet to be typed.
  const isExpected = state.view === 'edit' && error?.code.startsWith('unknown.');
  showProblem(byId('problem'), isExpected ? null : error, ...extras);
  showProblem(byId('warning'), warnings?.[0]);
}

/** @param {Drawing} answer */
function showEquivalent({ command, sheets }) {
  const words = wantsSheets() && sheets ? sheetWords(sheets) : null;
  if (words) showCommand('command', `prunetree exercise ${words.join(' ')} -o worksheets`);
  else if (command) showCommand('command', command.line);
  byId('unsaved').hidden = wantsSheets() || !command?.unsaved;
  byId('sheet-conventions').textContent = sheets ? spoken(sheets.note) : '';
}

/** @returns {Promise<Drawing | null>} */
export async function redraw() {
  clearTimeout(typingTimer);
  showBusy(true);
  /** @type {Drawing | null} */
  const answer = await drawing.ask('page', treeRequest());
  if (!answer) return null;
  showBusy(false);
  if (answer.page && (answer.page !== shownPage || transient.step)) {
    shownPage = answer.page;
    showPage(byId('preview'), shownPage, { step: stepToOpen });
  } else if (answer.page) {
    keepsStep = true;
  }
  showProblems(answer);
  showEquivalent(answer);
  return answer;
}

/** @param {boolean} goesOn Whether it is still the same tree. */
export function redrawSoon(goesOn) {
  keepsStep &&= goesOn;
  drawing.cancel();
  clearTimeout(typingTimer);
  typingTimer = window.setTimeout(redraw, DRAWING_DELAY);
}

export function startPreview() {
  onClicks({
    stop: () => {
      drawing.cancel();
      showBusy(false);
      showProblem(byId('problem'), ownProblem('app.stopped'), button(say('app.retry'), redraw));
    },
  });
}
