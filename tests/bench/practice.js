// 300 exercises with both PDFs must take at most 12 times as long as 30, within 500 MB. 500
// students with 3 problems each must take at most 250 MB.
// Usage: PRUNETREE=target/release/prunetree node tests/bench/practice.js    (Linux; it reads /proc)

import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const binary = process.env.PRUNETREE ?? 'target/release/prunetree';

/** The seconds and the peak megabytes of one run. */
async function measure(options, count) {
  const folder = mkdtempSync(join(tmpdir(), 'prunetree-bench-'));
  const start = performance.now();
  const child = spawn(
    binary,
    ['exercise', ...options.split(' '), '--seed', '1', '--count', String(count), '-o', folder],
    { stdio: ['ignore', 'ignore', 'inherit'] },
  );
  let megabytes = 0;
  const poll = setInterval(() => {
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'));
    megabytes = Math.max(megabytes, Number(peak?.[1] ?? 0) / 1000);
  }, 5);
  const status = await new Promise((resolve) => child.on('exit', resolve));
  clearInterval(poll);
  const seconds = (performance.now() - start) / 1000;
  rmSync(folder, { recursive: true });
  if (status !== 0) throw new Error(`exercise ${options} ended with status ${status}`);
  return { seconds, megabytes };
}

for (const options of [
  '--branching 3 --depth 3',
  '--branching 2 --depth 4 --require deep-cutoff --lang zh',
]) {
  const runs = [];
  // The sizes take turns and the best of three counts, so that a busy moment spoils neither.
  for (let round = 0; round < 3; round++)
    runs.push([await measure(options, 30), await measure(options, 300)]);
  const [few, many] = [0, 1].map((size) => Math.min(...runs.map((pair) => pair[size].seconds)));
  const ratio = many / few;
  const peak = Math.max(...runs.map((pair) => pair[1].megabytes));
  console.log(
    `${options}: 30 in ${few.toFixed(2)} s, 300 in ${many.toFixed(2)} s, ratio ${ratio.toFixed(1)}, peak ${peak.toFixed(0)} MB`,
  );
  if (ratio > 12 || peak > 500) process.exitCode = 1;
}

const scratch = mkdtempSync(join(tmpdir(), 'prunetree-bench-'));
for (const students of [100, 500]) {
  const roster = join(scratch, 'roster.csv');
  writeFileSync(roster, Array.from({ length: students }, (_, id) => id + 1).join('\n'));
  const { seconds, megabytes } = await measure(`--branching 3 --depth 3 --roster ${roster}`, 3);
  console.log(`${students} students: ${seconds.toFixed(2)} s, peak ${megabytes.toFixed(0)} MB`);
  if (megabytes > 250) process.exitCode = 1;
}
rmSync(scratch, { recursive: true });
