// Another program's search, on the page and in the app.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';

import { drop, saved, startApps, stepper } from './apps.js';
import { assertAccessible, draw, launch, run, visit } from './harness.js';
import { assertKeys } from './stepping.js';

const browser = await launch();
after(() => browser.close());
const { inBoth } = await startApps();
const log = (name) => fileURLToPath(new URL(`../cases/logs/${name}.jsonl`, import.meta.url));

test('one key goes to the step at which the search goes wrong', () => {
  const [{ step }] = JSON.parse(run('check', log('root-fresh-window'), '--json')).findings;
  return visit(browser, draw('html', log('root-fresh-window')), async (page) => {
    await assertKeys(page, [['w', step]]);
    assert.match(await page.textContent('#sentence'), /was searched with α = −∞/);
    await assertAccessible(page);
  });
});

inBoth('the app gives the helper, and opens each search of a dropped log', async (page) => {
  await page.click('#own summary');
  const { name, bytes } = await saved(page, 'save-tracer');
  assert.deepEqual([name, bytes.toString()], ['prunetrace.py', run('tracer')]);
  const searches = ['root-fresh-window', 'root-loop'].map((it) => readFileSync(log(it), 'utf8'));
  await drop(page, { 'search.jsonl': searches.join('') });
  await stepper(page).locator('body', { hasText: 'Search 1 of the log' }).waitFor();
  await page.fill('[data-option=search]', '2');
  await stepper(page).locator('body', { hasText: 'Search 2 of the log' }).waitFor();
});

inBoth('the app judges the whole log, and opens at its fault', async (page) => {
  const names = ['root-loop', 'one-bound', 'both-bounds-updated'];
  const text = names.map((it) => readFileSync(log(it), 'utf8')).join('');
  await drop(page, { 'search.jsonl': text });
  await stepper(page).locator('#sentence', { hasText: 'It should have gone on' }).waitFor();
  assert.match(await page.textContent('#command'), /--search 3/);
  await page.click('#own summary');
  await page.fill('[data-option=search]', '1');
  const body = stepper(page).locator('body', { hasText: 'Search 1 of the log' });
  assert.match(await body.locator('#story').textContent(), /Wrong, at step \d+ of search 3/);
  assert.doesNotMatch(await body.locator('#story').textContent(), /Nothing wrong/);
});

inBoth('a log that is too large gets advice', async (page) => {
  await drop(page, { 'search.jsonl': ' '.repeat(17 << 20) });
  await page.locator('#action-problem', { hasText: 'search less deeply' }).waitFor();
});
