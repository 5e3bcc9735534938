// Starts the hand-in page, which gives the answer in the form that `prunetree mark` reads.

import { byId, embedded, field, offerCopy, onClicks, onSubmit } from '../common/dom.js';
import { written } from '../common/number.js';
import { idWords } from './page.js';
import { AnswerSheet } from './sheet.js';
import { setStage } from './stage.js';

/** @import { Claim } from './types.js' */

/** How a line and a cell spell the kind of a value. */
const LINE_KINDS = { exact: 'eq', upper: 'le', lower: 'ge' };
const CELL_KINDS = { exact: '=', upper: '<=', lower: '>=' };

const handIn = new AnswerSheet(embedded(), () => {
  byId('copied').hidden = true;
  handIn.draw();
});

/**
 * The answer's parts, as words. One that is not given is empty.
 * @param {Map<number, Claim>} claims @param {typeof LINE_KINDS} kinds
 */
function answerParts(claims, kinds) {
  const { nodes, asked } = handIn.data;
  /** @param {Claim} claim */
  const spelt = ({ value, bound }) => (bound ? kinds[bound] : '') + written(value);
  const root = claims.get(0);
  const others = [...claims].filter(([node]) => node > 0);
  const cuts = handIn.cutNodes().map((node) => nodes[node].word);
  return {
    pruned: asked.cuts && !cuts.length ? ['none'] : cuts,
    value: root ? [spelt(root)] : [],
    move: [field('move').value].filter(Boolean),
    values: others.map(([node, claim]) => `${nodes[node].word}=${spelt(claim)}`),
  };
}

/**
 * src/practice/marking/answer_line.rs reads this.
 * @param {Map<number, Claim>} claims
 */
function asLine(claims) {
  const id = idWords();
  const fields = Object.entries({ id, ...answerParts(claims, LINE_KINDS) });
  const given = fields.filter(([, words]) => words.length);
  const words = given.map(([name, items]) => `${name}=${items.join('+')}`);
  return [handIn.data.opening, ...words, 'end'].join(' ');
}

/** @param {Map<number, Claim>} claims */
function asCells(claims) {
  const { value, move, values, ...parts } = answerParts(claims, CELL_KINDS);
  const { nodes, asked } = handIn.data;
  const read = nodes.filter(
    ({ leaf, isBeyond }, node) => leaf !== null && !isBeyond && !handIn.isCutOff(node),
  );
  const words = asked.read ? read.map(({ word }) => word) : parts.pruned;
  // With a comma at its end, no spreadsheet takes a path such as 2.10 for a number.
  const list = /^\d/.test(words[0]) ? `${words.join(', ')},` : words;
  return [list, value, move, values].join('\t');
}

/** Each part that is asked for and blank, with the field to go to. */
function lacking() {
  const { asked } = handIn.data;
  const blanks = handIn.blanks();
  const parts = [
    { part: 'move', input: field('move').value ? null : field('move'), isAsked: asked.move },
    { part: 'value', input: blanks.find(({ node }) => node === 0)?.input, isAsked: asked.value },
    { part: 'values', input: blanks.find(({ node }) => node > 0)?.input, isAsked: asked.values },
  ];
  return parts.filter(({ input, isAsked }) => input && isAsked);
}

/** @param {(claims: Map<number, Claim>) => string} form */
function copyAnswer(form) {
  const { voice } = handIn;
  const notice = byId('notice');
  const claims = handIn.claims();
  notice.className = 'wrong';
  if (!claims) {
    // Or else the answer to the problem before would be pasted in its place.
    const faulty = /** @type {HTMLElement | null} */ (document.activeElement);
    notice.textContent = voice.say('quiz.not-copied', { reason: notice.textContent ?? '' });
    offerCopy(notice.textContent, byId('copied'));
    byId('copied').hidden = true;
    faulty?.focus();
    faulty?.scrollIntoView({ block: 'start' });
    return;
  }
  offerCopy(form(claims), byId('copied'));
  const open = lacking();
  const parts = voice.list(open.map(({ part }) => voice.say(`quiz.lacks.${part}`)));
  notice.textContent = voice.say(parts ? 'quiz.copied.incomplete' : 'quiz.copied', { parts });
  if (!parts) notice.className = '';
  for (const { input } of open) input?.setAttribute('aria-invalid', 'true');
  open[0]?.input?.scrollIntoView({ block: 'start' });
}

onSubmit(byId('answer'), () => copyAnswer(asLine));
onClicks({
  'copy-cells': () => copyAnswer(asCells),
  language: () => {
    handIn.speak(handIn.voice.other());
    handIn.draw();
  },
});
field('student-id').value = handIn.draft.kept.id ?? field('student-id').value;
field('student-id').addEventListener('input', () => {
  handIn.draft.keep({ id: field('student-id').value });
  handIn.edited();
});
handIn.draw();
setStage();
