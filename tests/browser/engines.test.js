// The core of the page and of the quiz in three engines: on their own, and in a sandboxed frame, as
// course sites embed them.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { chromium, firefox, webkit } from './engines.js';
import { draw, run, scratch } from './harness.js';

const bags = draw('html', 'bags');
const game = ['tictactoe', '--position', 'b2'];
const tictactoe = draw('html', ...game);
const quiz = draw('html', 'bags', '--quiz');
const handIn = draw('html', 'bags', '--quiz', '--hand-in');

const site = createServer(({ url }, reply) => {
  const framed = /^\/framed\/(\d+\.html)$/.exec(url);
  reply.setHeader('content-type', 'text/html; charset=utf-8');
  if (/^\/\d+\.html$/.test(url)) return reply.end(readFileSync(join(scratch, url)));
  const size = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  reply.end(
    framed ? `<iframe sandbox="allow-scripts" src="/${framed[1]}" style="${size}"></iframe>` : '',
  );
}).listen(0, '127.0.0.1');
await once(site, 'listening');
after(() => site.close().closeAllConnections());

const SETTINGS = {
  'on its own': (file) => file,
  'in a sandboxed frame': (file) =>
    `http://127.0.0.1:${site.address().port}/framed/${basename(file)}`,
};

/** What `read` gives once it is ready, or after five seconds. */
async function polled(read, isReady) {
  for (let tries = 0; tries < 50 && !isReady(await read()); tries++) await sleep(100);
  return read();
}

for (const start of [chromium, firefox, webkit]) {
  describe(start.name, () => {
    let browser;
    before(async () => (browser = await start()));
    after(() => browser.close());

    /** Waits until what `selector` says, or holds if it is a box, matches `pattern`. */
    async function shows(selector, pattern) {
      const read = (wanted) => {
        const element = document.querySelector(wanted);
        return element?.value ?? element?.textContent ?? '';
      };
      const text = await polled(
        () => browser.evaluate(read, selector),
        (it) => pattern.test(it),
      );
      assert.match(text, pattern);
    }

    for (const [setting, addressOf] of Object.entries(SETTINGS)) {
      test(`the page steps, answers and is edited, ${setting}`, async () => {
        await browser.open(addressOf(bags));
        await browser.click('[data-key="node-9"] text');
        await shows('#heading', /^Step 12 of 14 · Why/);
        await browser.click('#back');
        await shows('#heading', /^Step 14 of/);
        await browser.press('[');
        await browser.press('ArrowRight');
        await shows('#heading', /^Step 13 of/);
        await browser.press('End');
        await browser.type('#leaves label:nth-child(5) input', '0');
        await shows('#changes', /Now read: leaf 2 of C/);
        await browser.click('#language');
        await browser.click('#present');
        await browser.press('PageDown');
        await shows('#heading', /^第 2 步/);
        await browser.press('f');
      });

      test(`a game's page draws the step, the map and a typed position, ${setting}`, async () => {
        const { steps } = JSON.parse(run('draw', ...game, '-f', 'json'));
        await browser.open(addressOf(tictactoe));
        await browser.type('#position', 'a3 c1');
        await browser.press('Enter');
        await shows('#heading', /^At position a3 c1 /);
        await browser.press(']');
        const isBelow = (it) => it.action === 'cutoff' && it.node.startsWith('a3 c1');
        await shows('#jump', new RegExp(`^${steps.find(isBelow).step}$`));
        const drawn = await browser.evaluate(() =>
          ['#figure .cut-mark', '#figure .board', '#map .searched'].map(
            (part) => document.querySelector(part).getBoundingClientRect().width > 0,
          ),
        );
        assert.deepEqual(drawn, [true, true, true]);
      });

      test(`the quiz checks an answer, by its button and by Enter, ${setting}`, async () => {
        await browser.open(addressOf(quiz));
        await browser.click('#clear');
        await browser.type('#values input', '6');
        await browser.press('Enter');
        await shows('#mistakes', /α-cutoff at C/);
        await browser.click('[data-node="9"] text');
        await browser.click('#check');
        await shows('#mistakes', /^$/);
        await shows('#verdict', /blank/);
      });

      test(`the hand-in page copies an answer, ${setting}`, async () => {
        const value = String(setting.length);
        await browser.open(addressOf(handIn));
        await browser.click('#clear');
        await browser.type('#values input', value);
        await browser.click('#copy');
        await browser.click('#clear');
        await browser.click('#values input');
        await browser.paste();
        const line = `^prunetree-answer .* pruned=none value=${value} end$`;
        await shows('#values input', new RegExp(line));
      });
    }

    test('dragging pans the figure, and selects no text', async () => {
      await browser.open(bags);
      for (let times = 0; times < 3; times++) await browser.click('#zoom-in');
      const view = () => document.querySelector('#figure > svg').getAttribute('viewBox');
      const before = await browser.evaluate(view);
      await browser.drag([200, 300], [1100, 500]);
      assert.notEqual(await browser.evaluate(view), before);
      assert.equal(await browser.evaluate(() => String(getSelection())), '');
    });

    test('a released address opens, and Back returns from a cutoff', async () => {
      await browser.open(`${bags}#step=12&lang=zh`);
      await shows('#heading', /^第 12 步/);
      await browser.press('End');
      await browser.click('#cutoffs a');
      await shows('#heading', /^第 12 步/);
      await browser.back();
      await shows('#heading', /^第 14 步/);
    });

    test('where a frame may drop the download, Save shows the picture', async () => {
      await browser.open(SETTINGS['in a sandboxed frame'](tictactoe));
      await browser.click('#save-png');
      const width = () => document.querySelector('#saved[open] img')?.naturalWidth ?? 0;
      assert.ok((await polled(() => browser.evaluate(width), Boolean)) > 1000);
    });
  });
}
