// What only the one-file app does, and its core in a second engine.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { ONE_FILE, drop, holds, saved, says, shows, startApps } from './apps.js';
import { firefox, webkit } from './engines.js';
import { launch, visit } from './harness.js';

const { browser, addresses } = await startApps();
const address = addresses['one file'];

test('it is at most 6 MB', () => assert.ok(statSync(ONE_FILE).size <= 6e6));

test('it works offline, and on a host under any name, where its links lead back to it', async (t) => {
  await visit(browser, address, (page) => shows(page, 'value 3'), { offline: true });
  const host = createServer((_, reply) => reply.end(readFileSync(ONE_FILE))).listen(0, '127.0.0.1');
  await once(host, 'listening');
  t.after(() => host.close().closeAllConnections());
  const hosted = `http://127.0.0.1:${host.address().port}/course/trees.html?week=3`;
  await visit(browser, hosted, async (page) => {
    await page.fill('#text', '[8, 9]');
    await shows(page, 'value 9');
    await page.click('#share');
    assert.equal(await page.textContent('#link'), `${hosted}#tree=%5B8%2C+9%5D`);
    await page.click('#undo-change');
    await page.waitForURL(hosted);
  });
});

test('a long search leaves the page free, and can be stopped', () =>
  visit(browser, `${address}#builtin=gomoku&depth=8&position=h8i9&order=best`, async (page) => {
    await page.click('#stop');
    await says(page, 'problem', 'stopped');
    await page.selectOption('#examples', 'bags');
    await shows(page, 'value 6');
  }));

const longTree = (rows) => `[${'[[1, 2, 3], [4, 5, 6], [7, 8, 9]],\n'.repeat(rows)} 99]`;

test("a dropped file may pass the server's limits, and the text is kept", () =>
  visit(browser, `${address}#tree=[8,9]`, async (page) => {
    await drop(page, { 'long.tree': longTree(8000) });
    await shows(page, 'value 99');
    await says(page, 'large', 'long.tree');
    await page.click('#undo-change');
    await shows(page, 'value 9,');
    await drop(page, { 'huge.tree': ' '.repeat(17 << 20) });
    await says(page, 'action-problem', 'huge.tree is over');
  }));

test('a search that runs out of memory says so, and the next one works', async (t) => {
  // A page of WebAssembly's memory is 64 KB.
  const small = await launch('--js-flags=--wasm-max-mem-pages=600');
  t.after(() => small.close());
  await visit(small, `${address}#tree=[8,9]`, async (page) => {
    await drop(page, { 'long.tree': longTree(60000) });
    await says(page, 'problem', 'ran out of memory');
    await page.click('#undo-change');
    await holds(page, '[8,9]');
    await page.locator('#problem:empty').waitFor({ state: 'attached' });
  });
});

test('a Chinese PDF asks for a font, offers to print, and then has its characters', () =>
  visit(browser, `${address}#tree=钱袋:[8,9] 乙:[1]`, async (page) => {
    await shows(page, '钱袋');
    await page.click('#download');
    await says(page, 'download-problem', 'needs a font that has');
    await page.evaluate(() => (frames[0].print = () => (document.title = 'printed')));
    await page.click('#print');
    await page.waitForFunction(() => document.title === 'printed');
    await page.setInputFiles('#font-chooser', ONE_FILE);
    await says(page, 'download-problem', 'is not a font');
    const font = execFileSync('fc-match', ['--format=%{file}', 'Noto Sans CJK SC']).toString();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.setInputFiles('#font-chooser', font),
    ]);
    assert.match(execFileSync('pdftotext', [await download.path(), '-']).toString(), /钱袋/);
    await page.selectOption('#format', 'png');
    assert.equal((await saved(page)).bytes.toString('latin1', 1, 4), 'PNG');
  }));

for (const start of [firefox, webkit])
  test(`it draws, edits, plays and shows a quiz in ${start.name}`, (t) => useTheCore(t, start));

async function useTheCore(t, start) {
  const engine = await start();
  t.after(() => engine.close());
  /** Waits until what `selector` says, in the app or in the page inside it, matches `pattern`. */
  async function reads(selector, pattern) {
    const read = (wanted) => {
      const inner = document.querySelector('main:not([hidden]) iframe:not(.loading)');
      const found = document.querySelector(wanted) ?? inner?.contentDocument.querySelector(wanted);
      return found?.value ?? found?.textContent ?? '';
    };
    for (
      let tries = 0;
      tries < 300 && !pattern.test(await engine.evaluate(read, selector));
      tries++
    )
      await sleep(100);
    assert.match(await engine.evaluate(read, selector), pattern);
  }
  await engine.open(`${address}#tree=[[3,5],[2,9]]&step=3`, { intoFrame: false });
  await reads('#heading', /^Step 3 of/);
  await engine.click('#show-edit');
  await engine.type('#handles [data-path="2.1"]', '0');
  await engine.press('Enter');
  await reads('#text', /^\[\[3,5\],\[20,9\]\]$/);
  await reads('#picture-note', /^value 9/);
  await engine.click('#show-play');
  await engine.click('[data-move=b2]');
  await reads('#status', /^The computer plays/);
  await engine.open(`${address}#view=quiz&tree=[[3,5],[2,9]]`, { intoFrame: false });
  await reads('.live #cuts', /no cuts/);
}
