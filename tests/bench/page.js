// A step and a jump in the page of the whole tic-tac-toe search, against the same in the bag game's
// page.

import { statSync } from 'node:fs';

import { draw, launch, visit } from '../browser/harness.js';

const ROUNDS = 7;
const MOVES = 40;
const TARGET = 3;

/**
 * Runs in the page: the mean milliseconds of a step and of a jump, with the style and layout that
 * each causes.
 */
function measure({ round, moves }) {
  const [timeline, next] = ['timeline', 'next'].map((id) => document.getElementById(id));
  const timed = (move) => {
    const start = performance.now();
    move();
    document.body.getBoundingClientRect();
    return performance.now() - start;
  };
  const total = { step: 0, jump: 0 };
  for (let nth = 0; nth < moves; nth++) {
    // Multiples of the golden ratio spread the jumps over the whole search.
    const step = 1 + Math.floor((((round * moves + nth) * 0.618034) % 1) * (timeline.max - 2));
    timeline.value = step;
    total.jump += timed(() => timeline.dispatchEvent(new Event('input'))) / moves;
    total.step += timed(() => next.click()) / moves;
    if (timeline.valueAsNumber !== step + 1) throw new Error(`step ${step + 1} was not reached`);
  }
  return total;
}

function report(what, figure, target, details) {
  console.log(
    `${figure <= target ? 'holds ' : 'MISSED'} ${what}: ${figure.toFixed(2)} (at most ${target})\n       ${details}`,
  );
  if (figure > target) process.exitCode = 1;
}

const browser = await launch();
const smallFile = draw('html', 'bags');
const largeFile = draw('html', 'tictactoe');
const runs = [[], []];
try {
  await visit(browser, smallFile, (small) =>
    visit(browser, largeFile, async (large) => {
      for (let round = 0; round < ROUNDS; round++) {
        for (const [at, page] of [small, large].entries())
          runs[at].push(await page.evaluate(measure, { round, moves: MOVES }));
      }
    }),
  );
} finally {
  await browser.close();
}
for (const move of ['step', 'jump']) {
  const [small, large] = runs.map((times) => Math.min(...times.map((time) => time[move])));
  report(
    `A ${move}, the 18,297-visit page / the bag game's`,
    large / small,
    TARGET,
    `${large.toFixed(2)} ms against ${small.toFixed(2)} ms`,
  );
}
report("The bag game's page, kB", statSync(new URL(smallFile)).size / 1e3, 200, 'one file');
report('The 18,297-visit page, MB', statSync(new URL(largeFile)).size / 1e6, 2, 'one file');
