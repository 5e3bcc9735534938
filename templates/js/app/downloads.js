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

/** @type {Downloader | null} The one whose last download failed for want of a font. */
let awaitingFont = null;

/** A button that downloads a file. */
export class Downloader {
  /**
   * @param {{button: string, working: string, problem: string}} ids
   * @param {() => [string, object]} question The route and the request.
   */
  constructor(ids, question) {
    this.ids = ids;
    this.question = question;
    this.channel = new Channel();
  }

  /** @param {boolean} isWorking */
  showWorking(isWorking) {
    field(this.ids.button).disabled = isWorking;
    byId(this.ids.working).hidden = !isWorking;
  }

  forgetProblem() {
    if (awaitingFont === this) awaitingFont = null;
    showProblem(byId(this.ids.problem), null);
  }

  /**
   * A page cannot read the system's fonts, but it can be given one, and the browser can print.
   * @param {Problem} problem
   */
  askForFont(problem) {
    const canPrint = preview.frame && state.view === 'tree' && !state.format.includes(' ');
    const buttons = html(
      'p',
      { class: 'tools' },
      button(say('app.font.choose'), () => byId('font-chooser').click(), { id: 'choose-font' }),
      canPrint && button(say('app.print'), () => preview.tell({ prints: true }), { id: 'print' }),
    );
    awaitingFont = this;
    showProblem(byId(this.ids.problem), problem, buttons);
  }

  async fetch() {
    this.forgetProblem();
    this.showWorking(true);
    const answer = await this.channel.ask(...this.question());
    this.showWorking(false);
    if (answer?.file) download(answer.file, answer.name);
    if (answer?.error?.code !== 'font' || !data.worker)
      return showProblem(byId(this.ids.problem), answer?.error);
    this.askForFont(ownProblem('app.font', answer.error.arguments));
  }
}

const ofTheTree = new Downloader(
  { button: 'download', working: 'working', problem: 'download-problem' },
  () => ['download', treeRequest()],
);

/** What was wrong with a download may have been mended. */
export const forgetDownloadProblem = () => ofTheTree.forgetProblem();

/** @param {File} file */
export async function useFont(file) {
  if (await supplyFont(file)) awaitingFont?.fetch();
  else (awaitingFont ?? ofTheTree).askForFont(ownProblem('app.font.unread', { file: file.name }));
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
    download: () => editsDone().then(() => ofTheTree.fetch()),
    'stop-download': () => ofTheTree.channel.cancel(),
    'save-tracer': fetchTracer,
  });
  onFiles('font-chooser', ([file]) => useFont(file));
}
