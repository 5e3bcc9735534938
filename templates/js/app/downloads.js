// The Download button, and the fonts that a download may need.

import { button, byId, download, field, html, onClicks } from '../common/dom.js';
import { Channel } from './channel.js';
import { supplyFont } from './engine.js';
import { onFiles } from './files.js';
import { ownProblem, showProblem } from './notice.js';
import { editsDone } from './picture.js';
import { preview, searchRequest, treeRequest } from './preview.js';
import { data, say, state } from './state.js';

/** @import { Problem } from './notice.js' */

const fetching = new Channel();
/** Whether the last download failed for want of a font. */
let awaitsFont = false;

/** @param {boolean} isWorking */
function showWorking(isWorking) {
  field('download').disabled = isWorking;
  byId('working').hidden = !isWorking;
}

/** What was wrong with a download may have been mended. */
export function forgetDownloadProblem() {
  awaitsFont = false;
  showProblem(byId('download-problem'), null);
}

/**
 * A page cannot read the system's fonts, but it can be given one, and the browser can print.
 * @param {Problem} problem
 */
function askForFont(problem) {
  const canPrint = preview.frame && state.view === 'tree' && !state.format.includes(' ');
  const buttons = html(
    'p',
    { class: 'tools' },
    button(say('app.font.choose'), () => byId('font-chooser').click(), { id: 'choose-font' }),
    canPrint && button(say('app.print'), () => preview.tell({ prints: true }), { id: 'print' }),
  );
  awaitsFont = true;
  showProblem(byId('download-problem'), problem, buttons);
}

async function fetchDownload() {
  await editsDone();
  forgetDownloadProblem();
  showWorking(true);
  const answer = await fetching.ask('download', treeRequest());
  showWorking(false);
  if (answer?.file) download(answer.file, answer.name);
  if (answer?.error?.code !== 'font' || !data.worker)
    return showProblem(byId('download-problem'), answer?.error);
  askForFont(ownProblem('app.font', answer.error.arguments));
}

/** @param {File} file */
export async function useFont(file) {
  if (!(await supplyFont(file))) askForFont(ownProblem('app.font.unread', { file: file.name }));
  else if (awaitsFont) fetchDownload();
}

async function fetchTracer() {
  const answer = await new Channel().ask('tracer', {});
  if (answer?.file) download(answer.file, answer.name);
  showProblem(byId('download-problem'), answer?.error);
}

/** The file has the options as its `@` lines. With no server to add them, the text alone is saved. */
async function saveTree() {
  await editsDone();
  const answer = await new Channel().ask('save', searchRequest());
  download(answer?.file ?? new Blob([state.tree]), 'search.tree');
  if (!answer?.file) showProblem(byId('download-problem'), ownProblem('app.save.bare'));
}

export function startDownloads() {
  onClicks({
    save: saveTree,
    download: fetchDownload,
    'stop-download': () => fetching.cancel(),
    'save-tracer': fetchTracer,
  });
  onFiles('font-chooser', ([file]) => useFont(file));
}
