// A lesson's time must grow linearly with its blocks, and its deck must take no longer than its
// blocks drawn one by one.
// Usage: PRUNETREE=target/release/prunetree node tests/bench/lesson.js

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { run, scratch } from '../browser/harness.js';

const ROUNDS = 5;
const COMMANDS = [
  'draw ragged --steps all',
  'draw connect4 --position 4453 --depth 4',
  'draw russell-norvig --steps blank,cutoffs',
  'compare pi',
  'vary bags --leaf 3.1',
];

/** A lesson that has each command `times` times. */
function writeLesson(times) {
  const parts = COMMANDS.map((it) => `## A part\n\nA sentence.\n\n~~~prunetree ${it}\n~~~\n\n`);
  writeFileSync(join(scratch, `${times}.md`), parts.join('').repeat(times));
}

function milliseconds(commands) {
  const start = performance.now();
  for (const command of commands) run(...command.split(' '));
  return performance.now() - start;
}

[2, 20].forEach(writeLesson);
for (const format of ['pdf', 'pptx', 'html']) {
  const alone = COMMANDS.map((it) => (format === 'html' ? it.split(' --steps')[0] : it));
  const contenders = [['lesson 2.md'], ['lesson 20.md'], [...alone, ...alone]];
  const timed = (commands) => milliseconds(commands.map((it) => `${it} -o out.${format}`));
  // They take turns and the best run counts, so that a busy moment spoils none.
  const rounds = Array.from({ length: ROUNDS }, () => contenders.map(timed));
  const [few, many, apart] = contenders.map((_, at) => Math.min(...rounds.map((it) => it[at])));
  console.log(
    `lesson as ${format}: 10 blocks in ${few.toFixed(0)} ms; 100 blocks / 10: ${(many / few).toFixed(1)}; lesson / its blocks one by one: ${(few / apart).toFixed(2)}`,
  );
  if (many / few > 12 || few > apart) process.exitCode = 1;
}
