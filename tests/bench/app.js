// The one-file app: its first screen and its first figure against unpacking and compiling alone,
// and a redraw against the served app's.
// Run: PRUNETREE=target/release/prunetree node tests/bench/app.js

import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

import { PRUNETREE, launch, run, scratch } from '../browser/harness.js';
import { serve } from '../browser/served.js';

const OPENINGS = 11;
const REDRAWS = 41;
const file = resolve(process.env.PRUNETREE_APP ?? 'target/app/prunetree.html');
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** A page with the app's module, which only unpacks and compiles it, as the app does. */
function bareModule() {
  const [module] = /<script type="text\/plain" id="module">[^<]*<\/script>/.exec(
    readFileSync(file),
  );
  const compile = async () => {
    const decoded = atob(document.querySelector('#module').textContent);
    const packed = new Uint8Array(decoded.length);
    for (let at = 0; at < decoded.length; at++) packed[at] = decoded.charCodeAt(at);
    const unpacked = new Response(packed).body.pipeThrough(new DecompressionStream('gzip'));
    const headers = { 'content-type': 'application/wasm' };
    await WebAssembly.compileStreaming(new Response(unpacked, { headers }));
    window.finish(performance.now());
  };
  const path = join(scratch, 'bare.html');
  writeFileSync(
    path,
    `<!doctype html><meta charset="utf-8">${module}<script>(${compile})()</script>`,
  );
  return path;
}

/** Runs in the page: `finished` gives the time at which a figure or a lesson is next shown. */
function watchForFigures() {
  window.expect = () => (window.finished = new Promise((finish) => (window.finish = finish)));
  window.expect();
  new MutationObserver((changes) => {
    const isShown = ({ target, type }) =>
      target.matches?.(type === 'attributes' ? 'iframe' : '#lesson-text:has(.choices)');
    if (changes.some(isShown)) window.finish(performance.now());
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['class'] });
}

/** A page in a context of its own, so that nothing compiled is kept from before. */
async function opened(browser, address) {
  const page = await browser.newPage();
  await page.addInitScript(watchForFigures);
  await page.goto(address);
  return { page, time: await page.evaluate(() => window.finished) };
}

/** From the request, which is made once typing has paused, to the figure. */
const redraw = (page, text) =>
  page.evaluate(async (tree) => {
    window.expect();
    const box = document.querySelector('#text');
    box.value = tree;
    box.dispatchEvent(new Event('input'));
    await new Promise((asked) => {
      const preview = document.querySelector('#preview');
      new MutationObserver(asked).observe(preview, { attributeFilter: ['aria-busy'] });
    });
    const start = performance.now();
    return (await window.finished) - start;
  }, text);

function report(name, [ours, base], most) {
  const ratio = median(ours) / median(base);
  const times = [ours, base].map((list) => `${median(list).toFixed(0)} ms`).join(' / ');
  console.log(`${name}: ${times} = ${ratio.toFixed(2)} (at most ${most})`);
  if (ratio > most) process.exitCode = 1;
}

const [browser, server] = await Promise.all([launch(), serve(PRUNETREE)]);
try {
  const [app, bare] = [file, bareModule()].map((path) => pathToFileURL(path).href);
  // They take turns, so that a busy machine slows both alike.
  const link = '#builtin=bags';
  const openings = [[], [], []];
  for (let round = 0; round < OPENINGS; round++) {
    for (const [at, address] of [app, app + link, bare].entries()) {
      const { page, time } = await opened(browser, address);
      openings[at].push(time);
      await page.close();
    }
  }
  const [firstScreen, firstFigure, compiling] = openings;
  report("a newcomer's first screen / unpacking and compiling", [firstScreen, compiling], 1);
  report("a link's figure / unpacking and compiling", [firstFigure, compiling], 1.5);

  const tree = run('examples', 'pi');
  const apps = [
    await opened(browser, `${app}#tree=1`),
    await opened(browser, `${server.address}#tree=1`),
  ];
  const redraws = [[], []];
  for (let round = 0; round < REDRAWS; round++) {
    for (const [at, { page }] of apps.entries())
      redraws[at].push(
        await redraw(page, `@title.en ${round}\n${tree.replace(/^@title.*/gm, '')}`),
      );
  }
  report('redrawing 81 leaves, one file / served', redraws, 2);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
