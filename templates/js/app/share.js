// Links to the reader's tree, and the quiz that one of them leads to.

import { button, byId, html, offerCopy, onClicks, ownAddress } from '../common/dom.js';
import { Channel } from './channel.js';
import { isLargeFile } from './files.js';
import { PageHolder } from '../frames/holder.js';
import { ownProblem, showProblem } from './notice.js';
import { GAME_OPTIONS, TREE_OPTIONS, cleared } from './options.js';
import { editsDone } from './picture.js';
import { preview, searchRequest } from './preview.js';
import { LONGEST_ADDRESS, STARTER, say, state, unusual } from './state.js';
import { currentWork } from './work.js';

const quizzing = new Channel();
const quizPage = new PageHolder(byId('quiz-page'), () => say('app.stepper'));

export const forgetLink = () => byId('shared').replaceChildren();

const askForQuiz = () => quizzing.ask('page', { ...searchRequest(), leaf: null, quiz: true });

/**
 * A link leaves the language to whoever opens it.
 * @param {Record<string, string>} more
 */
function linkTo(more) {
  const idle = state.builtin ? { ...cleared(TREE_OPTIONS), tree: STARTER } : cleared(GAME_OPTIONS);
  const settings = unusual({ ...currentWork(), ...idle, large: '', ...more });
  // An address with no settings would open the reader's own last work.
  if (!state.builtin) settings.set('tree', state.tree);
  return `${ownAddress()}#${settings}`;
}

/** @param {string} link */
function offerLink(link) {
  if (isLargeFile() || link.length > LONGEST_ADDRESS) {
    forgetLink();
    return showProblem(byId('action-problem'), ownProblem('app.share.long'));
  }
  const isLocal = ['', 'localhost', '127.0.0.1'].includes(location.hostname);
  const box = html('pre', {
    id: 'link',
    tabindex: 0,
    role: 'group',
    'aria-label': say('app.share'),
  });
  byId('shared').replaceChildren(
    html(
      'div',
      {},
      html('strong', {}, say('app.shared')),
      isLocal && html('p', {}, say('app.shared.local')),
      html('div', { class: 'command' }, box, button(say('page.close'), forgetLink)),
    ),
  );
  offerCopy(link, box);
}

const shareStep = () => offerLink(linkTo({ step: String(preview.step || '') }));

/** A browser lets a page copy only right after a click, so the quiz is tried afterwards. */
async function shareQuiz() {
  offerLink(linkTo({ view: 'quiz' }));
  const answer = await askForQuiz();
  if (!answer?.error) return;
  forgetLink();
  showProblem(byId('action-problem'), answer.error, html('p', {}, say('app.share.failed')));
}

export async function showQuiz() {
  const answer = await askForQuiz();
  if (!answer) return;
  showProblem(byId('quiz-problem'), answer.error);
  if (answer.page) quizPage.show(answer.page);
  else quizPage.showFigure('');
}

export function startSharing() {
  onClicks({
    share: () => editsDone().then(shareStep),
    'share-quiz': () => editsDone().then(shareQuiz),
  });
}
