// The web app's editor, in Chromium against the real server.

import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { PRUNETREE, assertAccessible, launch, run, scratch, visit } from './harness.js';
import { serve } from './served.js';

const [browser, server] = await Promise.all([launch(), serve(PRUNETREE)]);
after(() => Promise.all([browser.close(), server.stop()]));

const REFUSALS = { expectedErrors: /status of 4(13|22)|ERR_CONNECTION|ERR_EMPTY/ };
const app = (use, options) => visit(browser, server.address, use, options);

const shows = (page, text) =>
  page.waitForFunction(
    (wanted) =>
      document
        .querySelector('#preview iframe:not(.loading)')
        ?.contentDocument.querySelector('header')
        .textContent.includes(wanted),
    text,
  );
const says = (page, id, text) => page.locator(`#${id}`, { hasText: text }).waitFor();

function signal() {
  const made = {};
  made.promise = new Promise((resolve) => (made.resolve = resolve));
  return made;
}

async function saved(page, id = 'download') {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(`#${id}`)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test('a tree is typed, broken and mended', () =>
  app(async (page) => {
    await page.fill('#text', '[[3, 6],\n [41, 50]]');
    await shows(page, 'value 41');
    await page.fill('#text', '[[3, 6],\n [41,, 50]]');
    await says(page, 'problem', 'Line 2, column 6');
    assert.equal(await page.textContent('#mirror mark'), ',');
    await shows(page, 'value 41');
    await assertAccessible(page);
    await page.click('#problem button');
    await page.keyboard.press('Delete');
    await page.keyboard.type(' 17,');
    await shows(page, 'value 17');
    assert.equal(await page.textContent('#problem'), '');
    const stepper = page.frameLocator('#preview iframe');
    await stepper.locator('#start').click();
    assert.match(await stepper.locator('#heading').textContent(), /^Step 1 of/);
  }, REFUSALS));

test('estimates, unknown leaves and doubtful texts have their controls and their messages', () =>
  app(async (page) => {
    await page.fill('#text', 'A\n  B ~5: 1, 2\n  C ~3: 7, x: ?');
    await says(page, 'problem', 'reads the leaf x');
    await page.click('#values summary');
    await page.fill('[data-option=set]', 'x=6');
    await shows(page, 'value 6');
    await page.fill('[data-option=horizon]', '1');
    await shows(page, 'value 5');
    const figure = page.frameLocator('#preview iframe:not(.loading)');
    assert.equal(await figure.locator('#figure .horizon').count(), 1);
    await page.fill('[data-option=horizon]', '');
    await page.fill('[data-option=leaf]', 'x');
    await figure.locator('svg text', { hasText: '1 < x ≤ 7' }).waitFor();
    await says(page, 'command', 'vary');
    await page.selectOption('#format', 'svg');
    assert.match(String((await saved(page)).bytes), /1 &lt; x ≤ 7/);
    await assertAccessible(page);
    await page.fill('[data-option=leaf]', '');
    await page.fill('[data-option=set]', '');
    await page.fill('#text', '3 5 6 9');
    await says(page, 'warning', '--branching 2');

    await page.selectOption('#examples', 'tictactoe');
    await page.fill('[data-option=depth]', '2');
    await page.selectOption('[data-option=eval]', 'lines');
    await page.check('[data-option=symmetry]');
    await shows(page, 'read 8 leaves');
  }, REFUSALS));

test('a slow answer never replaces a newer one', () =>
  app(async (page) => {
    const asked = signal();
    const released = signal();
    const answered = signal();
    await page.route('**/api/page', async (route) => {
      if (!route.request().postData().includes('111')) return route.continue();
      const response = await route.fetch();
      asked.resolve();
      await released.promise;
      answered.resolve(route.fulfill({ response }));
    });
    await page.fill('#text', '[111, 1]');
    await asked.promise;
    await page.fill('#text', '[222, 1]');
    await shows(page, 'value 222');
    released.resolve();
    await answered.promise;
    await page.waitForTimeout(300);
    assert.match(
      await page.frameLocator('#preview iframe').locator('#summary').textContent(),
      /value 222/,
    );
  }));

test('a download is what the command shown makes', () =>
  app(async (page) => {
    await page.selectOption('#examples', 'equality');
    await page.click('summary:has-text("conventions")');
    await page.selectOption('[data-option=ties]', 'keep');
    await says(page, 'command', 'prunetree draw equality --ties keep -o search.pdf');
    const pdf = await saved(page);
    assert.deepEqual([pdf.name, pdf.bytes.toString('latin1', 0, 5)], ['search.pdf', '%PDF-']);
    await page.selectOption('#format', 'tex --slides');
    await says(page, 'command', 'search.tex');
    run(...(await page.textContent('#command')).split(' ').slice(1));
    assert.equal(
      (await saved(page)).bytes.toString(),
      readFileSync(join(scratch, 'search.tex'), 'utf8'),
    );
  }));

test('a quiz and a set of worksheets download', () =>
  app(async (page) => {
    await page.selectOption('#format', 'html --quiz');
    await says(page, 'command', '--quiz -o search.html');
    assert.match((await saved(page)).bytes.toString(), /^<!doctype html>(?![^]*id="stepper")/);
    await page.selectOption('#format', 'sheets pdf');
    await page.fill('[data-sheet=count]', '2');
    await says(
      page,
      'command',
      'prunetree exercise --branching 3 --depth 2 --count 2 --seed 1 -o worksheets',
    );
    assert.match((await saved(page)).bytes.toString('latin1'), /student\/worksheet\.pdf/);
    await page.fill('[data-sheet=count]', '900');
    await page.click('#download');
    await says(page, 'download-problem', 'limit of 50 problems');
  }, REFUSALS));

test('files open and save, and replaced text can be brought back', () =>
  app(async (page) => {
    await page.fill('#text', '[71, 2]');
    await page.click('#random');
    assert.match(await page.inputValue('#text'), /^A: \[/);
    await page.setInputFiles('#chooser', {
      name: 'a.tree',
      mimeType: 'text/plain',
      buffer: Buffer.from('\ufeff甲: [58, 60]\r\n乙: [1]', 'utf16le'),
    });
    await shows(page, 'value 58, by 甲');
    assert.equal((await saved(page, 'save')).bytes.toString(), '甲: [58, 60]\n乙: [1]');
    await page.click('#restore');
    await shows(page, 'value 71');
  }));

test('work survives a reload and a new tab, and an address carries it to another browser', () =>
  app(async (page) => {
    await page.click('summary:has-text("conventions")');
    await page.selectOption('[data-option=root]', 'min');
    await page.click('#language');
    await page.fill('#text', '[[1, 33], [44, 2]] # 50% & more');
    await page.reload();
    await shows(page, '值为 33');
    const tab = await page.context().newPage();
    await tab.goto(server.address);
    await shows(tab, '值为 33');
    await page.waitForURL(/33/);
    await visit(browser, page.url(), async (other) => {
      await shows(other, '值为 33');
      assert.equal(await other.inputValue('#text'), '[[1, 33], [44, 2]] # 50% & more');
      await other.goto(`${server.address}#tree=[5,66]`);
      await shows(other, 'value 66');
    });
  }));

test('names with markup stay text', () =>
  app(async (page) => {
    const name = '</script><img src=x>';
    await page.fill('#text', `@title <b>bold</b>\n"${name}": [7, 8]\nB: [1]`);
    await shows(page, '<b>bold</b>');
    await shows(page, name);
    await page.fill('#text', `[1, "${name}"]`);
    await says(page, 'problem', name);
    for (const frame of page.frames()) assert.equal(await frame.locator('img, h1 b').count(), 0);
  }, REFUSALS));

test('the page says when the server is gone, and carries on when it is back', async (t) => {
  let own = await serve(PRUNETREE);
  t.after(() => own.stop());
  await visit(
    browser,
    own.address,
    async (page) => {
      await shows(page, 'value 3');
      assert.equal(await own.stop(), 0);
      await page.fill('#text', '[88, 1]');
      await page.waitForSelector('#gone');
      await assertAccessible(page);
      own = await serve(PRUNETREE, '--port', new URL(own.address).port);
      await shows(page, 'value 88');
      assert.equal(await page.isVisible('#gone'), false);
    },
    REFUSALS,
  );
});

test('a file is followed and never written', async (t) => {
  const file = join(scratch, 'followed.tree');
  writeFileSync(file, '[12, 1]');
  const own = await serve(PRUNETREE, file);
  t.after(() => own.stop());
  await visit(browser, own.address, async (page) => {
    await shows(page, 'value 12');
    writeFileSync(file, '[34, 1]\r\n');
    const written = statSync(file).mtimeMs;
    await shows(page, 'value 34');
    await says(page, 'command', 'followed.tree');
    await page.fill('#text', '[56, 1]');
    await page.waitForURL(/56/);
    await page.reload();
    await says(page, 'following', 'followed.tree');
    await shows(page, 'value 56');
    assert.deepEqual(
      [readFileSync(file, 'utf8'), statSync(file).mtimeMs],
      ['[34, 1]\r\n', written],
    );
  });
});

for (const [lang, width, colorScheme] of [
  ['en', 1280, 'light'],
  ['zh', 1024, 'dark'],
  ['en', 360, 'dark'],
  ['zh', 360, 'light'],
]) {
  test(`both screens fit and are accessible: ${lang}, ${width} wide, ${colorScheme}`, () =>
    visit(
      browser,
      `${server.address}#lang=${lang}`,
      async (page) => {
        const check = async () => {
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
          await assertAccessible(page);
        };
        await shows(page, '3');
        for (const summary of await page.locator('summary').all()) await summary.click();
        await check();
        await page.click('#show-play');
        await page.tap('[data-move=b2]');
        await page.waitForSelector('#thought table');
        await check();
      },
      { viewport: { width, height: 740 }, colorScheme, hasTouch: true },
    ));
}
