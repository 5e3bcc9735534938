// What the Python package puts into a notebook's cells. tests/viewers has the real notebooks.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

import { launch, scratch, visit } from './harness.js';

const PYTHON =
  process.env.PYTHON ??
  fileURLToPath(new URL('../../target/wheel-venv/bin/python', import.meta.url));
const PROGRAM = `
import chess, prunetree
cells = [
    prunetree.search([[3, 12, 8], [2, 4, 6], [14, 5, 2]], step=9),
    prunetree.search("bags", lang="zh"),
    prunetree.quiz("deep-cutoff"),
    prunetree.search(chess.Board("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"), step=30),
]
html = "<!doctype html><meta charset=utf-8>" + "".join(it._repr_html_() for it in cells)
open("cells.html", "w", encoding="utf-8").write(html)
`;
execFileSync(PYTHON, ['-c', PROGRAM], { cwd: scratch });
const address = pathToFileURL(join(scratch, 'cells.html')).href;

const browser = await launch();
after(() => browser.close());

const cell = (page, nth) => page.locator('iframe').nth(nth).contentFrame();
const says = (frame, text) => frame.locator('#heading', { hasText: text }).waitFor();

test('each stepper has its own state, and takes keys only while it has the focus', () =>
  visit(browser, address, async (page) => {
    await page.evaluate(() => addEventListener('keydown', () => (document.title += 'key')));
    await says(cell(page, 0), 'Step 9 of 16');
    await page.keyboard.press('ArrowRight');
    await cell(page, 1).locator('#previous').click();
    await page.keyboard.press('ArrowLeft');
    await says(cell(page, 1), '第 12 步');
    await says(cell(page, 0), 'Step 9 of 16');
    assert.equal(await page.title(), 'key');
    assert.equal(page.url(), address);
  }));

test('a stepper keeps its height through every step, and all that is folded away opens', () =>
  visit(browser, address, async (page) => {
    const stepper = cell(page, 0);
    await stepper.locator('#next').click();
    await page.keyboard.press('Home');
    for (let step = 1; step < 16; step++) {
      assert.equal((await page.locator('iframe').first().boundingBox()).height, 500);
      await page.keyboard.press('ArrowRight');
    }
    await stepper.locator('#show-more').click();
    await stepper.locator('#legend').waitFor();
    assert.match(await stepper.locator('#edit-note').textContent(), /run the cell again/);
  }));

test('a quiz takes the height that it needs', () =>
  visit(browser, address, async (page) => {
    const quiz = cell(page, 2);
    await quiz.locator('#check').click();
    await quiz.locator('#diagnosis', { hasText: 'Diagnosis' }).waitFor();
    const frame = await (await page.locator('iframe').nth(2).elementHandle()).contentFrame();
    await frame.waitForFunction(() => Math.abs(document.body.offsetHeight - innerHeight) < 4);
  }));

test('a game of chess has its men on the page', () =>
  visit(browser, address, async (page) => {
    await says(cell(page, 3), 'Step 30');
    await cell(page, 3).locator('#figure text', { hasText: '♚' }).first().waitFor();
  }));

test('with no script, the still picture shows through the frame', () =>
  visit(
    browser,
    address,
    async (page) => {
      const box = page.locator('.prunetree').first();
      const seen = await box.screenshot();
      const other = await page.locator('.prunetree').nth(1).screenshot();
      assert.ok(!seen.equals(other));
      assert.ok((await box.locator('img').boundingBox()).width > 600);
    },
    { javaScriptEnabled: false },
  ));
