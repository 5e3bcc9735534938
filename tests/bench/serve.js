// Redrawing an 81-leaf tree in the web app, against fetching a static asset plus one command-line
// draw. Run: PRUNETREE=target/release/prunetree node tests/bench/serve.js

import { execFileSync } from 'node:child_process';

import { serve } from '../browser/served.js';

const ROUNDS = 101;
const MOST = 3;
const program = process.env.PRUNETREE ?? 'target/release/prunetree';
const text = execFileSync(program, ['examples', 'pi'], { encoding: 'utf8' });
const server = await serve(program);

async function body(asking) {
  const response = await asking;
  if (!response.ok) throw new Error(await response.text());
  return response.arrayBuffer();
}

const tasks = {
  redraw: () => body(server.post('page', { text })),
  asset: () => body(fetch(`${server.address}page.js`)),
  draw: () =>
    execFileSync(program, ['draw', '-', '-f', 'html'], { input: text, maxBuffer: 1 << 26 }),
};
const times = { redraw: [], asset: [], draw: [] };
try {
  // They take turns, so that a busy machine slows all three alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, task] of Object.entries(tasks)) {
      const start = performance.now();
      await task();
      times[name].push(performance.now() - start);
    }
  }
} finally {
  await server.stop();
}
const [redraw, asset, draw] = Object.values(times).map(
  (list) => list.sort((a, b) => a - b)[ROUNDS >> 1],
);
const ratio = redraw / (asset + draw);
console.log(
  `medians of ${ROUNDS}: redraw ${redraw.toFixed(1)} ms, static asset ${asset.toFixed(1)} ms, command-line draw ${draw.toFixed(1)} ms`,
);
console.log(`ratio ${ratio.toFixed(2)} (at most ${MOST})`);
process.exitCode = ratio <= MOST ? 0 : 1;
