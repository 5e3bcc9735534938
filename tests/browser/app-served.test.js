// What only the served app does: waiting for its server, and following a file.

import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { REFUSALS, says, shows, startApps, stepper } from './apps.js';
import { PRUNETREE, assertAccessible, scratch, visit } from './harness.js';
import { serve } from './served.js';

const { browser, server } = await startApps();
const app = (use) => visit(browser, server.address, use);

function signal() {
  const made = {};
  made.promise = new Promise((resolve) => (made.resolve = resolve));
  return made;
}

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
  await visit(browser, `${own.address}#tree=[78,1]`, async (page) => {
    await says(page, 'following', 'followed.tree');
    assert.equal(await page.inputValue('#text'), '[78,1]');
  });
});

test('saving a followed file keeps the step, Present and the full screen', async (t) => {
  const file = join(scratch, 'talk.tree');
  writeFileSync(file, '[[12, 13], [1, 2]]');
  const own = await serve(PRUNETREE, file);
  t.after(() => own.stop());
  await visit(browser, own.address, async (page) => {
    await shows(page, 'value 12');
    await stepper(page).locator('#present').click();
    await page.waitForFunction(() => document.fullscreenElement);
    for (let step = 1; step < 4; step++) await page.keyboard.press('ArrowRight');
    writeFileSync(file, '[[34, 35], [1, 2]]');
    await stepper(page).locator('#figure text', { hasText: '35' }).waitFor();
    await page.keyboard.press('ArrowRight');
    assert.match(await stepper(page).locator('#heading').textContent(), /^Step 5 of/);
    assert.equal(await stepper(page).locator('html.presenting').count(), 1);
    assert.ok(await page.evaluate(() => Boolean(document.fullscreenElement)));
    await page.evaluate(() => document.exitFullscreen());
    await stepper(page).locator('html:not(.presenting)').waitFor();
  });
});

test('a server that is told its language overrules the browser', async (t) => {
  const own = await serve(PRUNETREE, '--lang', 'en');
  t.after(() => own.stop());
  await visit(browser, own.address, (page) => shows(page, 'value 3'), { locale: 'zh-CN' });
});
