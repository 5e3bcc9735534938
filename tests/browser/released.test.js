// The addresses, stored work and copied answers of version 1 still open.

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';

import { PRUNETREE, draw, launch, visit } from './harness.js';
import { serve } from './served.js';

const SAMPLES = new URL('../samples/v1/', import.meta.url);
const sample = JSON.parse(readFileSync(new URL('browser.json', SAMPLES)));

const browser = await launch();
const server = await serve(PRUNETREE);
after(() => Promise.all([browser.close(), server.stop()]));

const shows = (page, text) =>
  page.frameLocator('#preview iframe:not(.loading)').locator('header', { hasText: text }).waitFor();

test("a page's address", () =>
  visit(browser, draw('html', 'bags') + sample.pageAddress, async (page) => {
    assert.match(await page.innerText('#heading'), /^第 12 步/);
  }));

test("a quiz's address", () =>
  visit(browser, draw('html', 'bags', '--quiz') + sample.quizAddress, async (page) => {
    assert.ok(await page.isVisible('#go-on'));
  }));

test('a bookmarked tree', () =>
  visit(browser, server.address + sample.treeBookmark, async (page) => {
    await shows(page, '值为 33');
    assert.equal(await page.inputValue('#text'), '[[1, 33], [44, 2]]');
  }));

test('a bookmarked game', () =>
  visit(browser, server.address + sample.gameBookmark, async (page) => {
    await page.locator('#status', { hasText: 'The computer plays c1.' }).waitFor();
    assert.equal(await page.locator('[data-move]').count(), 3);
  }));

test('stored work', () => {
  const localStorage = [{ name: 'prunetree', value: JSON.stringify(sample.storedWork) }];
  const storageState = {
    cookies: [],
    origins: [{ origin: new URL(server.address).origin, localStorage }],
  };
  return visit(
    browser,
    server.address,
    async (page) => {
      await shows(page, 'read 4 of 4 leaves');
      assert.equal(await page.inputValue('#text'), '[[5, 6], [5, 77]]');
      await page.selectOption('#recent', { label: '[8, 99]' });
      assert.equal(await page.inputValue('#text'), '[8, 99]');
    },
    { storageState },
  );
});

test('a copied answer', () => {
  const said = execSync(`"${PRUNETREE}" mark week/teacher/problem-03.tree ${sample.copiedAnswer}`, {
    cwd: SAMPLES,
  });
  assert.match(String(said), /^Right\./);
});
