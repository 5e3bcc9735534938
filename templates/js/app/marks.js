// The screen for marking a class: a sheet of answers, and the problems that they answer.

import { byId, download, field, html, onClicks } from '../common/dom.js';
import { Channel } from './channel.js';
import { fileText, onFiles, refusalOf, treeAndFile } from './files.js';
import { showProblem } from './notice.js';
import { optionWords } from './options.js';
import { languageWords, say, state, voice } from './state.js';

/** @typedef {{ name: string, text: string }} TextFile */
/** @typedef {{ name: string, text?: string, base64?: string }} SheetFile */
/** @typedef {{ csv: string, gradebook: string, rows: string[][], warnings: string[] }} Marks */

/** The download has every row. */
const SHOWN_ROWS = 1000;

const marking = new Channel();
/** @type {SheetFile | null} */
let answerSheet = null;
/** @type {TextFile[]} */
let problemFiles = [];
/** Whether the one problem is the tree under Draw. */
let marksOwnTree = false;
/** @type {Marks | null} */
let shownMarks = null;

/** @param {File} file */
export const isTreeFile = (file) => /\.tree$/i.test(file.name);

/**
 * The marked sheet has several tables, with an empty row between them.
 * @param {string[][]} rows
 */
function marksTables(rows) {
  /** @type {HTMLTableElement[]} */
  const tables = [];
  let width = 0;
  for (const row of rows) {
    const isHeader = !width;
    const filled = row.findLastIndex(Boolean) + 1;
    if (isHeader || !filled) width = filled;
    if (!filled) continue;
    if (isHeader) tables.push(html('table'));
    const cells = row.slice(0, width).map((text) => html(isHeader ? 'th' : 'td', {}, text));
    tables.at(-1)?.append(html('tr', {}, ...cells));
  }
  return tables;
}

/** @param {Marks | null} marks */
function showMarks(marks) {
  const { rows = [], warnings = [] } = marks ?? {};
  shownMarks = marks;
  byId('saving-marks').hidden = byId('marks').hidden = !marks;
  byId('marks').replaceChildren(...marksTables(rows.slice(0, SHOWN_ROWS)));
  const notes = rows.length > SHOWN_ROWS ? [...warnings, say('app.marks.more')] : warnings;
  byId('mark-warnings').replaceChildren(...notes.map((text) => html('div', {}, text)));
}

/** Makes the screen agree with the files, and marks once it has both kinds. */
export async function showMarking() {
  const problems = marksOwnTree ? [{ name: '1', text: treeAndFile().text }] : problemFiles;
  const names = problemFiles.map(({ name }) => name).toSorted();
  byId('sheet-name').textContent = answerSheet?.name ?? '';
  byId('problem-names').textContent = marksOwnTree ? say('app.marks.own') : voice().list(names);
  field('use-tree').disabled = Boolean(state.builtin);
  marking.cancel();
  showMarks(null);
  showProblem(byId('mark-problem'), null);
  const isReady = Boolean(answerSheet && problems.length);
  byId('marking-now').hidden = !isReady;
  if (!isReady) return;
  const words = marksOwnTree ? optionWords({ ...state, builtin: '' }) : languageWords();
  const points = field('points').value || null;
  const columns = field('columns')
    .value.split(/\n|--column /)
    .filter((line) => line.trim());
  const request = { sheet: answerSheet, problems, words, points, columns };
  const answer = await marking.ask('mark', request);
  if (!answer) return;
  byId('marking-now').hidden = true;
  showProblem(byId('mark-problem'), answer.error);
  if (!answer.error) showMarks(answer);
}

/** @param {File} file @returns {Promise<SheetFile>} */
async function readWorkbook(file) {
  const reader = new FileReader();
  await new Promise((loaded) => {
    reader.onloadend = loaded;
    reader.readAsDataURL(file);
  });
  return { name: file.name, base64: String(reader.result).split(',')[1] ?? '' };
}

/** @param {File | undefined} sheet @param {File[]} trees */
export async function takeForMarking(sheet, trees) {
  const files = sheet ? [sheet, ...trees] : trees;
  const refusal = files.map(refusalOf).find(Boolean);
  if (refusal) return showProblem(byId('mark-problem'), refusal);
  const read = async (/** @type {File} */ file) => ({
    name: file.name,
    text: await fileText(file),
  });
  if (sheet) answerSheet = await (/\.(xlsx?|ods)$/i.test(sheet.name) ? readWorkbook : read)(sheet);
  if (trees.length) {
    problemFiles = await Promise.all(trees.map(read));
    marksOwnTree = false;
  }
  await showMarking();
}

export function startMarking() {
  onFiles('sheet-chooser', ([sheet]) => takeForMarking(sheet, []));
  onFiles('problem-chooser', (trees) => takeForMarking(undefined, trees));
  // Marking on leaving the field would hide the very button that is being clicked.
  for (const id of ['points', 'columns']) byId(id).addEventListener('input', showMarking);
  onClicks({
    'choose-sheet': () => byId('sheet-chooser').click(),
    'choose-problems': () => byId('problem-chooser').click(),
    'use-tree': () => {
      marksOwnTree = true;
      showMarking();
    },
    'stop-marking': () => {
      marking.cancel();
      byId('marking-now').hidden = true;
    },
    'save-marks': () => download(new Blob([shownMarks?.csv ?? '']), 'marks.csv'),
    'save-gradebook': () => download(new Blob([shownMarks?.gradebook ?? '']), 'gradebook.csv'),
  });
}
