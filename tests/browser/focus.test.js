// The focus view that the page works out is the one that the command draws.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Branches } from '../../templates/js/focus/branches.js';
import { subjectOf } from '../../templates/js/player/attention.js';
import { load, SEARCHES } from './films.js';
import { run } from './harness.js';

/** What DOT is drawn with. */
const BUDGET = { rows: 5, siblings: 3, moves: 4 };

const WIDE_AND_DEEP = [
  'tictactoe --position b2',
  'connect4 --depth 6 --table',
  '[[9,1],[2,3],[0,4],[0,5],[0,6],[0,7],[5,4,3,2,6,7,8,1,9],[1,2]]',
].map((line) => line.split(' '));

/** The items under each item of a DOT file, from left to right. */
function rowsInDot(dot) {
  const rows = {};
  for (const [, parent, child] of dot.matchAll(/^ *"(.*?)" -> "(.*?)"/gm))
    (rows[parent] ??= []).push(child);
  return rows;
}

function rowsOnPage(film, step) {
  const stepper = { film, spot: { step }, currentNode: () => film.nodeAt(step) };
  const name = ({ node }) => film.path(node) || 'root';
  const rows = {};
  const branches = [new Branches(film, step, subjectOf(stepper)).within(BUDGET)];
  for (const branch of branches) {
    if (branch.children.length) rows[name(branch)] = branch.children.map(name);
    branches.push(...branch.children);
  }
  return rows;
}

/** Up to `count` of `steps`, evenly spread. */
const someOf = (steps, count) =>
  steps.filter((_, at) => at % Math.ceil(steps.length / count) === 0);

test('at cutoffs, at table hits and at other steps', () => {
  let compared = 0;
  for (const search of [...SEARCHES, ...WIDE_AND_DEEP]) {
    const args = [...search, '--view', 'focus'];
    const { film } = load(...args);
    const steps = Array.from({ length: film.length - 1 }, (_, at) => at + 1);
    const having = (list) => steps.filter((step) => film.named(step, list).length);
    for (const step of [steps, having('causes'), having('pointsAt')].flatMap((it) =>
      someOf(it, 5),
    )) {
      const dot = run('draw', ...args, '--step', String(step), '-f', 'dot');
      assert.deepEqual(rowsOnPage(film, step), rowsInDot(dot), `${search.join(' ')}, step ${step}`);
      compared++;
    }
  }
  assert.ok(compared > 200, String(compared));
});
