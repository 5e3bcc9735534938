// What the computer has found of each move, as a table.

import { html } from '../common/dom.js';
import { grouped } from '../common/messages.js';
import { valueInWords } from './cells.js';
import { say, voice } from './state.js';

/** @import { Candidate, Thought } from './cells.js' */

const LISTED_MOVES = 9;

/** How much work the search took. @param {Thought} thought */
function workDone({ counts, stoppedAt, iterations }) {
  if (iterations) return [say('app.sampled', { count: grouped(iterations) })];
  const total = say('play.total', {
    leaves: grouped(counts.leaves),
    cutoffs: grouped(counts.cutoffs),
    skipped: grouped(counts.skipped),
  });
  return stoppedAt ? [total, say('app.hurried', { depth: stoppedAt })] : [total];
}

/** @param {Thought} thought @param {boolean} isComputers Whether the move is the computer's. */
export function valueTable(thought, isComputers) {
  const { candidates, choice, iterations } = thought;
  const merit = (/** @type {Candidate} */ { visits, value }) => visits ?? value;
  const ranked = candidates.toSorted(
    (a, b) => merit(b) - merit(a) || Number(b.name === choice) - Number(a.name === choice),
  );
  const row = (/** @type {Candidate} */ candidate) => {
    const { name, visits, leaves } = candidate;
    return html(
      'tr',
      { class: name === choice && 'chosen' },
      html('th', { scope: 'row' }, name === choice ? `${name} ${say('play.chosen')}` : name),
      html('td', {}, valueInWords(candidate)),
      html('td', {}, grouped(visits ?? leaves)),
    );
  };
  const columns = iterations ? ['app.average', 'app.visits'] : ['app.value', 'app.leaves'];
  const head = html('tr', {}, ...['play.move', ...columns].map((key) => html('th', {}, say(key))));
  const body = html('tbody', {}, ...ranked.slice(0, LISTED_MOVES).map(row));
  const rest = ranked.length - LISTED_MOVES;
  const notes = [...(rest > 0 ? [say('app.rest', { count: rest })] : []), ...workDone(thought)];
  return [
    html('h2', {}, say(isComputers ? 'app.values.computer' : 'app.values.human')),
    html('table', {}, html('thead', {}, head), body),
    html('p', { class: 'minor' }, voice().paragraph(notes)),
  ];
}
