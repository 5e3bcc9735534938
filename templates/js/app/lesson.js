// Which lesson is open, how far the reader has come in it, and its downloads.

import { byId, field, html, onClicks } from '../common/dom.js';
import { storeText, storedJson } from '../common/storage.js';
import { Downloader } from './downloads.js';
import { fileText, onFiles } from './files.js';
import { ownProblem, showProblem } from './notice.js';
import { data, languageOption, spoken } from './state.js';

/**
 * @typedef {object} Progress
 * @property {number} part The one that is shown.
 * @property {Record<number, number>} opened How many pages of each part are shown.
 * @property {number[]} done
 */
/**
 * @typedef {object} Shelf
 * @property {[string, string] | null} own The name and the text of a lecturer's own lesson.
 * @property {string | null} builtin The name of the built-in lesson, unless that is the first.
 * @property {Record<string, Progress>} progress By either name. The first lesson's is empty.
 */

const LESSON_STORE = 'prunetree-lesson';

/** @type {Shelf} */
const shelf = {
  own: null,
  builtin: null,
  progress: {},
  ...storedJson('localStorage', LESSON_STORE),
};

const lessonName = () => shelf.own?.[0] ?? shelf.builtin ?? '';

export const lessonRequest = () => ({
  own: shelf.own,
  builtin: shelf.builtin,
  options: languageOption(),
});

/** @returns {Progress} */
export const progress = () => shelf.progress[lessonName()] ?? { part: 0, opened: {}, done: [] };

/** @param {Partial<Progress>} changes */
export function saveProgress(changes) {
  shelf.progress[lessonName()] = { ...progress(), ...changes };
  storeText('localStorage', LESSON_STORE, JSON.stringify(shelf));
  byId('lesson-builtin').hidden = !shelf.own;
  byId('lesson-choice').hidden = Boolean(shelf.own);
  const options = data.lessons.map(({ name, title }, nth) =>
    html('option', { value: nth ? name : '' }, spoken(title)),
  );
  byId('lesson-choice').replaceChildren(...options);
  field('lesson-choice').value = shelf.builtin ?? '';
}

/** @param {File} file */
export const isLessonFile = (file) => /\.(md|markdown)$/i.test(file.name);

/** @param {File} file */
export async function openLesson(file) {
  // A request takes a little more room than its text.
  const most = Math.floor(data.editable / 1200);
  const refusal = file.size > most * 1000 && ownProblem('app.large', { file: file.name, most });
  if (refusal) return showProblem(byId('lesson-problem'), refusal);
  shelf.own = [file.name, await fileText(file)];
  saveProgress({});
}

/** @param {() => void} show Shows the lesson that is open. */
export function startLessonFiles(show) {
  const downloader = new Downloader(
    { button: 'lesson-download', working: 'lesson-fetching', problem: 'lesson-download-problem' },
    () => ['lesson', { ...lessonRequest(), format: field('lesson-format').value }],
  );
  byId('lesson-choice').addEventListener('change', () => {
    shelf.builtin = field('lesson-choice').value || null;
    saveProgress({});
    show();
  });
  onFiles('lesson-chooser', ([file]) => openLesson(file).then(show));
  onClicks({
    'lesson-download': () => downloader.fetch(),
    'lesson-stop': () => downloader.channel.cancel(),
    'lesson-open': () => byId('lesson-chooser').click(),
    'lesson-builtin': () => {
      shelf.own = null;
      saveProgress({});
      show();
    },
  });
}
