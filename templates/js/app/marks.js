// The screen for marking a class: a sheet of answers, and the problems that they answer.

import { byId, download, field, html, onClicks } from '../common/dom.js';
import { storeText, storedJson } from '../common/storage.js';
import { Channel } from './channel.js';
import { fileText, onFiles, refusalOf, treeAndFile } from './files.js';
import { ownProblem, showProblem } from './notice.js';
import { choices } from './options.js';
import { languageOption, say, state, voice } from './state.js';

/** @typedef {{ name: string, text: string }} TextFile */
/** @typedef {{ name: string, text?: string, base64?: string }} SheetFile */
/**
 * @typedef {object} Marks
 * @property {string} csv
 * @property {string} gradebook
 * @property {string[][]} rows
 * @property {string[][]} grades
 * @property {string[]} warnings
 */
/**
 * @typedef {object} Given What the lecturer has given.
 * @property {SheetFile | null} sheet
 * @property {SheetFile | null} like The course site's own export.
 * @property {TextFile[]} problems
 * @property {boolean} marksOwnTree Whether the one problem is the tree under Draw.
 * @property {string} points
 * @property {string} columns
 */

/** The download has every row. */
const SHOWN_ROWS = 1000;
/** It is kept for this tab alone, and only if there is room. */
const MARK_STORE = 'prunetree-mark';

const marking = new Channel();
/** @type {Given} */
const given = {
  sheet: null,
  like: null,
  problems: [],
  marksOwnTree: false,
  points: '1',
  columns: '',
  ...storedJson('sessionStorage', MARK_STORE),
};
/** @type {Marks | null} */
let shownMarks = null;

/** @param {File} file */
export const maybeASheet = (file) => /^[^.]*$|\.(csv|tsv|txt|xlsx?|xlsm|ods)$/i.test(file.name);

/** @param {import('./notice.js').Problem} problem */
export const refuseForMarking = (problem) => showProblem(byId('mark-refusal'), problem);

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
  const { rows = [], grades = [], warnings = [] } = marks ?? {};
  shownMarks = marks;
  byId('saving-marks').hidden = byId('marks').hidden = !marks;
  byId('marks').replaceChildren(
    html('h2', {}, say('app.marks.grades')),
    ...marksTables(grades.slice(0, SHOWN_ROWS)),
    html('h2', {}, say('app.marks')),
    ...marksTables(rows.slice(0, SHOWN_ROWS)),
  );
  const notes = rows.length > SHOWN_ROWS ? [...warnings, say('app.marks.more')] : warnings;
  byId('mark-warnings').replaceChildren(...notes.map((text) => html('div', {}, text)));
}

/** Makes the screen agree with the files, and marks once it has both kinds. */
export async function showMarking() {
  const { sheet, like, marksOwnTree } = given;
  const problems = marksOwnTree ? [{ name: '1', text: treeAndFile().text }] : given.problems;
  const names = given.problems.map(({ name }) => name).toSorted();
  byId('sheet-name').textContent = sheet?.name ?? '';
  byId('like-name').textContent = like?.name ?? '';
  byId('forget-like').hidden = !like;
  byId('problem-names').textContent = marksOwnTree ? say('app.marks.own') : voice().list(names);
  field('use-tree').disabled = Boolean(state.builtin);
  marking.cancel();
  showMarks(null);
  showProblem(byId('mark-problem'), null);
  const isReady = Boolean(sheet && problems.length);
  byId('marking-now').hidden = !isReady;
  if (!isReady) return;
  const chosen = marksOwnTree ? choices({ ...state, builtin: '' }) : { options: languageOption() };
  const columns = given.columns.split(/\n|--column /).filter((line) => line.trim());
  chosen.options.push(...columns.map((line) => ['column', line]), ['points', given.points || '1']);
  const request = { sheet, like, problems, ...chosen };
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

/** @param {Partial<Given>} changes */
function give(changes) {
  Object.assign(given, changes);
  // What does not fit must not leave an earlier sheet to come back in its place.
  if (!storeText('sessionStorage', MARK_STORE, JSON.stringify(given)))
    storeText('sessionStorage', MARK_STORE, '');
  showProblem(byId('mark-refusal'), null);
  return showMarking();
}

/** @param {{ sheet?: File, like?: File, trees?: File[] }} files */
export async function takeForMarking({ sheet, like, trees = [] }) {
  const sheets = [sheet ?? [], like ?? []].flat();
  const stranger = sheets.find((file) => !maybeASheet(file));
  const refusal = stranger
    ? ownProblem('app.marks.kind', { file: stranger.name })
    : [...sheets, ...trees].map(refusalOf).find(Boolean);
  if (refusal) return refuseForMarking(refusal);
  const read = async (/** @type {File} */ file) => ({
    name: file.name,
    text: await fileText(file),
  });
  const readSheet = (/** @type {File} */ file) =>
    /\.(xls[xm]?|ods)$/i.test(file.name) ? readWorkbook(file) : read(file);
  await give({
    ...(sheet && { sheet: await readSheet(sheet) }),
    ...(like && { like: await readSheet(like) }),
    ...(trees.length && { problems: await Promise.all(trees.map(read)), marksOwnTree: false }),
  });
}

export function startMarking() {
  onFiles('sheet-chooser', ([sheet]) => takeForMarking({ sheet }));
  onFiles('like-chooser', ([like]) => takeForMarking({ like }));
  onFiles('problem-chooser', (trees) => takeForMarking({ trees }));
  for (const id of /** @type {const} */ (['points', 'columns'])) {
    field(id).value = given[id];
    // Marking on leaving the field would hide the very button that is being clicked.
    byId(id).addEventListener('input', () => give({ [id]: field(id).value }));
  }
  onClicks({
    'choose-sheet': () => byId('sheet-chooser').click(),
    'choose-like': () => byId('like-chooser').click(),
    'forget-like': () => give({ like: null }),
    'choose-problems': () => byId('problem-chooser').click(),
    'use-tree': () => give({ marksOwnTree: true }),
    'stop-marking': () => {
      marking.cancel();
      byId('marking-now').hidden = true;
    },
    'save-marks': () => download(new Blob([shownMarks?.csv ?? '']), 'marks.csv'),
    'save-gradebook': () => download(new Blob([shownMarks?.gradebook ?? '']), 'gradebook.csv'),
  });
}
