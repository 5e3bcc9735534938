// Marking 3,000 answers must take at most ten times as long as 300, with a fifth more for noise.
// Usage: PRUNETREE=target/release/prunetree node tests/bench/marking.js

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { run, scratch } from '../browser/harness.js';

const ROUNDS = 7;

/** Each student has a problem of their own, and hands in three wrong answers to it. */
function makeClass(answers) {
  const ids = Array.from({ length: answers / 3 }, (_, at) => at + 1);
  writeFileSync(join(scratch, 'roster.csv'), ids.join('\n'));
  const shape = '--branching 3 --depth 3 --seed 1 --format tex --roster roster.csv';
  run('exercise', ...shape.split(' '), '-o', `set${answers}`);
  const rows = ids.flatMap((id) => {
    const page = readFileSync(join(scratch, `set${answers}/student/${id}-01.html`), 'utf8');
    const [, opening] = /"opening":"([^"]*)"/.exec(page);
    return ['none', 'L+M', 'D'].map((cuts) => `${id},${opening} pruned=${cuts} value=3 move=B end`);
  });
  writeFileSync(join(scratch, `${answers}.csv`), ['student id,answer', ...rows].join('\n'));
}

function milliseconds(answers) {
  const start = performance.now();
  run('mark', `set${answers}`, '--answers', `${answers}.csv`, '--gradebook', 'grades.csv');
  return performance.now() - start;
}

const sizes = [300, 3000];
sizes.forEach(makeClass);
// The sizes take turns and the best run counts, so that a busy moment spoils neither.
const rounds = Array.from({ length: ROUNDS }, () => sizes.map(milliseconds));
const [few, many] = sizes.map((_, at) => Math.min(...rounds.map((round) => round[at])));
const ratio = many / few;
console.log(
  `marking: 300 in ${few.toFixed(0)} ms, 3,000 in ${many.toFixed(0)} ms, ratio ${ratio.toFixed(1)}`,
);
if (ratio > 12) process.exitCode = 1;
