// Starts the page that asks which leaf Monte Carlo tree search selects, and what the counts become.

import { byId, embedded, field, html, offerCopy, onClicks, onSubmit } from '../common/dom.js';
import { Voice } from '../common/messages.js';
import { Draft } from '../quiz/draft.js';
import { fitLessonFrame, idWords } from '../quiz/page.js';

/**
 * What is said to one who selects a node. The lists have an entry for each node on its path.
 * @typedef {object} Verdicts
 * @property {string | null} fault
 * @property {string[]} counts
 * @property {string[]} corrections
 * @property {Record<string, string>} slips By the counts that they give.
 */

/**
 * @typedef {object} Telling The question in one language.
 * @property {string} title
 * @property {string} rules
 * @property {string} task
 * @property {string[]} names
 * @property {string} figure
 * @property {{figure: string, sentences: string[], verdicts: Verdicts[]}} [key]
 */

/**
 * @type {{
 *   messages: import('../common/types.js').Catalogue,
 *   language: import('../common/types.js').Language,
 *   nodes: {word: string, part: string, count: string, path: number[], isLeaf: boolean}[],
 *   tellings: Telling[],
 *   opening: string | null,
 * }}
 */
const data = embedded();
const draft = new Draft({ texts: data.tellings, nodes: data.nodes });
/** @type {Record<number, string>} What has been typed for each node. */
const typedCounts = draft.kept.counts ?? {};
let voice = new Voice(data.messages, data.language);
let isRevealed = false;

const telling = () => data.tellings[voice.index];
const chosenPath = () => data.nodes[draft.kept.leaf]?.path ?? [];
const countedPath = () => (byId('counting').hidden ? [] : chosenPath());

/** As Rust writes a count, or nothing if it is none. @param {string} text */
function plainCount(text = '') {
  const match = /^(\d*\.?\d+)\/(\d+)$/.exec(text.normalize('NFKC').replace(/\s/g, ''));
  return match ? `${Number(match[1])}/${Number(match[2])}` : '';
}

function drawFigure() {
  const { figure, key } = telling();
  // It is our own, and any text of the author's in it is escaped.
  byId('figure').innerHTML = isRevealed && key ? key.figure : figure;
  const picture = byId('figure').children[0];
  for (const side of ['width', 'height'])
    byId('figure').style.setProperty(`--${side}`, `${picture.getAttribute(side)}px`);
  data.nodes.forEach(({ part, isLeaf }, node) => {
    const group = picture.querySelector(`[data-part="${part}"]`);
    if (isLeaf) group?.addEventListener('click', () => choose(node));
    group?.classList.toggle('choosable', isLeaf);
    group?.classList.toggle('chosen', !isRevealed && chosenPath().includes(node));
  });
}

/** @param {number} node */
function countField(node) {
  const id = `count-${node}`;
  const value = typedCounts[node];
  const input = html('input', {
    type: 'text',
    id,
    value,
    autocomplete: 'off',
    spellcheck: 'false',
  });
  input.addEventListener('input', () => {
    typedCounts[node] = input.value;
    draft.keep({ counts: typedCounts });
    withdraw();
  });
  const label = `${telling().names[node]} (${data.nodes[node].count})`;
  return html('div', {}, html('label', { for: id }, label), input);
}

/** What was said of an answer is not true of the next. */
function withdraw() {
  byId('notice').textContent = '';
  byId('copied').hidden = true;
  byId('feedback').replaceChildren();
  for (const input of byId('answer').querySelectorAll('[aria-invalid]')) input.ariaInvalid = null;
}

/** @param {number | null} leaf */
function choose(leaf) {
  draft.keep({ leaf });
  isRevealed = false;
  withdraw();
  field('move').value = String(leaf ?? '');
  byId('values').replaceChildren(...countedPath().map(countField));
  drawFigure();
}

function speak() {
  const { title, rules, task, names } = telling();
  voice.translatePage();
  document.title = title;
  for (const [id, text] of Object.entries({ title, rules, intro: task }))
    byId(id).textContent = text;
  const options = data.nodes.map(
    ({ isLeaf, count }, node) =>
      isLeaf && html('option', { value: node }, `${names[node]} (${count})`),
  );
  byId('move').replaceChildren(
    html('option', { value: '' }, '…'),
    ...options.filter((it) => it !== false),
  );
  choose(draft.kept.leaf ?? null);
}

/** The counts along the chosen path, unless the answer is not whole. It then says what it lacks. */
function wholeAnswer() {
  withdraw();
  const counts = countedPath().map((node) => plainCount(typedCounts[node]));
  const faulty = countedPath().find((_, at) => !counts[at]);
  if (chosenPath().length && faulty === undefined) return counts;
  const input = field(faulty === undefined ? 'move' : `count-${faulty}`);
  const key = faulty === undefined ? 'selection.choose' : 'selection.unreadable';
  byId('notice').className = 'wrong';
  byId('notice').textContent = voice.say(key);
  input.ariaInvalid = 'true';
  input.focus();
  return null;
}

/** @param {string[]} paragraphs */
function tell(paragraphs) {
  byId('feedback').replaceChildren(...paragraphs.map((text) => html('p', {}, text)));
  byId('feedback').scrollIntoView({ block: 'nearest' });
}

/** @param {string[]} counts @param {Verdicts} verdicts */
function check(counts, { fault, counts: right, corrections, slips }) {
  const wrong = counts.findIndex((count, at) => count !== right[at]);
  const ofCounts = wrong < 0 ? null : (slips[counts.join(' ')] ?? corrections[wrong]);
  const faults = [fault, ofCounts].filter((text) => text !== null);
  tell(faults.length ? faults : [voice.say('selection.right')]);
}

/** src/practice/marking/answer_line.rs reads this. @param {string[]} counts */
function copyLine(counts) {
  const values = countedPath().map((node, at) => `${data.nodes[node].word}=${counts[at]}`);
  const fields = Object.entries({
    id: idWords(),
    move: [data.nodes[draft.kept.leaf].word],
    values,
  });
  const words = fields.flatMap(([name, items]) =>
    items.length ? `${name}=${items.join('+')}` : [],
  );
  offerCopy([data.opening, ...words, 'end'].join(' '), byId('copied'));
  byId('notice').className = '';
  byId('notice').textContent = voice.say('quiz.copied');
}

onSubmit(byId('answer'), () => {
  const counts = wholeAnswer();
  const { key } = telling();
  if (counts && key) check(counts, key.verdicts[draft.kept.leaf]);
  else if (counts) copyLine(counts);
  // Or else the answer to the problem before would be pasted in its place.
  else if (!key) {
    offerCopy(byId('notice').textContent ?? '', byId('copied'));
    byId('copied').hidden = true;
  }
});
onClicks({
  language: () => {
    voice = new Voice(data.messages, voice.other());
    speak();
  },
});
byId('move').addEventListener('change', () =>
  choose(field('move').value ? Number(field('move').value) : null),
);
document.getElementById('reveal')?.addEventListener('click', () => {
  isRevealed = true;
  drawFigure();
  tell(telling().key?.sentences ?? []);
});
if (data.opening) {
  field('student-id').value = draft.kept.id ?? field('student-id').value;
  field('student-id').addEventListener('input', () => {
    draft.keep({ id: field('student-id').value });
    withdraw();
  });
}
fitLessonFrame();
speak();
