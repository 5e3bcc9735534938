// Starts the hand-in page, which gives the answer in the form that `prunetree mark` reads.

import { byId, embedded, field, html, offerCopy, onClicks, onSubmit } from '../common/dom.js';
import { written } from '../common/number.js';
import { restoreDraft } from './draft.js';
import { AnswerSheet } from './sheet.js';
import { setStage } from './stage.js';

/** @import { Claim } from './types.js' */

const handIn = new AnswerSheet(embedded(), () => {
  byId('copied').hidden = true;
  handIn.draw();
});

/** @param {(pruned: string, value: string, values: string, move: string) => string} form */
function copyAnswer(form) {
  const claims = handIn.claims();
  const { nodes } = handIn.data;
  if (!claims) return;
  /**
   * @param {Claim} claim
   * @param {string} plain What stands before a value whose kind is not given.
   */
  const signed = ({ value, bound }, plain) =>
    (bound ? { exact: `${plain}=`, upper: '<=', lower: '>=' }[bound] : plain) + written(value);
  const root = claims.get(0);
  const pruned = handIn
    .cutNodes()
    .map((node) => nodes[node].word)
    .join(',');
  const values = [...claims]
    .filter(([node]) => node > 0)
    .map(([node, claim]) => nodes[node].word + signed(claim, '='));
  offerCopy(
    form(pruned || 'none', root ? signed(root, '') : '', values.join(','), field('move').value),
    byId('copied'),
  );
  byId('notice').textContent = handIn.voice.say('quiz.copied');
  byId('copied').scrollIntoView({ block: 'nearest' });
}

/** @param {string} name @param {string} text */
const markOption = (name, text) =>
  text ? ` --${name} ${/[<>]|^=/.test(text) ? `"${text}"` : text}` : '';

onSubmit(byId('answer'), () => {
  copyAnswer(
    (pruned, value, values, move) =>
      `--pruned ${pruned}` +
      markOption('value', value) +
      markOption('values', values) +
      markOption('move', move),
  );
});
onClicks({
  // With a comma at its end, no spreadsheet takes a path such as 2.10 for a number.
  'copy-cells': () =>
    copyAnswer((pruned, value, values, move) =>
      [/^\d/.test(pruned) ? `${pruned.replaceAll(',', ', ')},` : pruned, value, move, values].join(
        '\t',
      ),
    ),
  language: () => {
    handIn.speak(handIn.voice.other());
    handIn.draw();
  },
});
const rootMoves = handIn.children[0].map((node) => handIn.data.nodes[node].word);
field('move').append(...['', ...rootMoves].map((word) => html('option', { value: word }, word)));
field('move').addEventListener('input', () => handIn.edited());
handIn.speak(handIn.voice.language);
restoreDraft(handIn);
handIn.draw();
setStage();
