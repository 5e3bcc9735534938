// The Learn tab: a lesson, one part at a time, and each part one page at a time.

import { button, byId, field, html, onClicks } from '../common/dom.js';
import { liven } from '../frames/blocks.js';
import { Channel } from './channel.js';
import { lessonRequest, progress, saveProgress } from './lesson.js';
import { showProblem } from './notice.js';
import { cleared } from './options.js';
import { data, say, voice } from './state.js';
import { changeWork, currentWork } from './work.js';

/** @import { Work } from './work.js' */
/**
 * @typedef {object} Screen A part, as Rust has written it.
 * @property {string[]} headings Those of all the parts.
 * @property {number} part
 * @property {{heading: string, isTitle: boolean, html: string}[]} [sections]
 * @property {Record<string, string>} pages The stepper or the quiz of each block that has one.
 * @property {Record<string, Work>} works What opens each block in Draw, unless it is to be handed in.
 * @property {string[]} [warnings]
 * @property {import('./notice.js').Problem} [error]
 */

const learning = new Channel();
/** @type {string[]} */
let headings = [];
/** What is on the screen, so that a return to the tab leaves it as it is. */
let shownRequest = '';
/** @type {(view: string) => void} */
let goToView = () => {};

/** Those of the part itself, and not of a title above it. */
const pagesOfPart = () => [...byId('lesson-text').querySelectorAll('section:last-child .page')];

/** @param {Work} work */
function openInDraw(work) {
  const settings = Object.keys(currentWork()).filter((name) => name !== 'tree');
  changeWork({ ...cleared(settings), ...work });
  goToView('tree');
}

/** @param {HTMLElement} figure @param {Screen} screen */
function equip(figure, { pages, works }) {
  const block = Number(figure.dataset.block);
  const holder = pages[block] ? liven(figure, () => pages[block]) : null;
  if (!works[block]) return;
  async function askAgain() {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const answer = await learning.ask('lesson', { ...lessonRequest(), again: [block, seed] });
    showProblem(byId('lesson-problem'), answer?.error);
    if (!answer?.page) return;
    works[block] = answer.work;
    holder?.show(answer.page);
    figure.scrollIntoView({ block: 'start' });
  }
  const again = figure.querySelector('.quiz') && button(say('app.learn.again'), askAgain);
  const change = button(say('app.learn.change'), () => openInDraw(works[block]));
  const hint = figure.querySelector('.stepper') && html('span', {}, say('app.learn.steps'));
  figure.append(html('div', { class: 'tools minor' }, hint, again, change));
}

/** Shows as many pages as the reader has come to, and what comes next. */
function showProgress() {
  const { part, opened, done } = progress();
  const pages = pagesOfPart();
  const count = done.includes(part) ? pages.length : (opened[part] ?? 1);
  pages.forEach((page, nth) => {
    page.toggleAttribute('hidden', nth >= count);
    if (nth >= count - 1 && !done.includes(part)) return;
    for (const choices of page.querySelectorAll('.choices')) choices.classList.add('answered');
  });
  const heading = headings[part + 1];
  const next = heading === undefined ? say('app.learn.end') : say('app.learn.next', { heading });
  byId('lesson-on').textContent = count < pages.length ? say('app.learn.on') : next;
  byId('lesson-back').hidden = part === 0;
  const name = (/** @type {string} */ it, /** @type {number} */ at) =>
    `${at + 1} / ${headings.length}  ${it}${done.includes(at) ? ' ✓' : ''}`;
  const options = headings.map((it, at) => html('option', { value: at }, name(it, at)));
  byId('lesson-parts').replaceChildren(...options);
  field('lesson-parts').value = String(part);
}

/** @param {Screen} screen */
function showScreen(screen) {
  const text = byId('lesson-text');
  text.replaceChildren();
  for (const section of screen.sections ?? []) {
    const heading = html(section.isTitle ? 'h1' : 'h2', { tabindex: -1 }, section.heading);
    const element = html('section', {}, section.heading && heading);
    // Rust has escaped every text in it.
    element.insertAdjacentHTML('beforeend', section.html);
    text.append(element);
  }
  for (const figure of text.querySelectorAll('figure')) equip(figure, screen);
  showProblem(byId('lesson-problem'), screen.error);
  byId('lesson-warnings').textContent = screen.warnings?.join('\n\n') ?? '';
  byId('lesson-warnings').hidden = !screen.warnings?.length;
  headings = screen.headings ?? [];
  saveProgress({ part: screen.part ?? 0 });
}

/**
 * The very first screen comes with the page, so that nobody waits for the engine to start.
 * @param {ReturnType<typeof lessonRequest> & { part: number }} request
 */
function screenFor(request) {
  const isFirst = !request.own && !request.builtin && request.part === 0;
  if (!isFirst || !data.welcome) return learning.ask('lesson', request);
  learning.cancel();
  return data.welcome[voice().index];
}

export async function showLesson() {
  const request = { ...lessonRequest(), part: progress().part };
  if (JSON.stringify(request) !== shownRequest) {
    byId('lesson-working').hidden = false;
    byId('lesson-steps').hidden = true;
    /** @type {Screen | null} */
    const screen = await screenFor(request);
    if (!screen) return;
    byId('lesson-working').hidden = true;
    byId('lesson-steps').hidden = !screen.headings;
    showScreen(screen);
    shownRequest = JSON.stringify(request);
  } else {
    learning.cancel();
    byId('lesson-working').hidden = true;
    byId('lesson-steps').hidden = !headings.length;
  }
  showProgress();
}

/** @param {number} part */
async function goToPart(part) {
  saveProgress({ part });
  await showLesson();
  // On a phone it is the window that scrolls.
  for (const scroller of [byId('learn'), window]) scroller.scrollTo(0, 0);
  byId('lesson-text').querySelector('h2')?.focus({ preventScroll: true });
}

function goOn() {
  const { part, opened, done } = progress();
  const pages = pagesOfPart();
  const next = pages.findIndex((page) => page.hasAttribute('hidden'));
  if (next < 0) {
    saveProgress({ done: [...new Set([...done, part])] });
    return part + 1 < headings.length ? goToPart(part + 1) : goToView('tree');
  }
  saveProgress({ opened: { ...opened, [part]: next + 1 } });
  showProgress();
  const page = /** @type {HTMLElement} */ (pages[next]);
  page.tabIndex = -1;
  page.focus({ preventScroll: true });
  page.scrollIntoView({ block: 'start' });
}

/** @param {(view: string) => void} showView */
export function startLearning(showView) {
  goToView = showView;
  onClicks({ 'lesson-on': goOn, 'lesson-back': () => goToPart(progress().part - 1) });
  byId('lesson-parts').addEventListener('change', () => {
    goToPart(Number(field('lesson-parts').value));
  });
  // The event does not bubble.
  const noteAnswer = (/** @type {Event} */ { target }) =>
    target instanceof Element && target.closest('.choices')?.classList.add('answered');
  byId('lesson-text').addEventListener('toggle', noteAnswer, { capture: true });
}
