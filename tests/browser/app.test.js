// Typing a tree in the web app, its messages, and its fit on the screen.

import assert from 'node:assert/strict';

import { saved, says, shows, startApps } from './apps.js';
import { assertAccessible } from './harness.js';

const { inBoth } = await startApps();

inBoth('a tree is typed, broken and mended', async (page) => {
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
});

inBoth(
  'estimates, unknown leaves and doubtful texts have their controls and their messages',
  async (page) => {
    await page.fill('#text', 'A\n  B ~5: 1, 2\n  C ~3: 7, x: ?');
    await says(page, 'warning', 'reads the leaf x');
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
  },
);

inBoth('names with markup stay text', async (page) => {
  const name = '</script><img src=x>';
  await page.fill('#text', `@title <b>bold</b>\n"${name}": [7, 8]\nB: [1]`);
  await shows(page, '<b>bold</b>');
  await shows(page, name);
  await page.fill('#text', `[1, "${name}"]`);
  await says(page, 'problem', name);
  for (const frame of page.frames()) assert.equal(await frame.locator('img, h1 b').count(), 0);
});

inBoth(
  'a Chinese browser gets Chinese, until its reader chooses English',
  async (page) => {
    await shows(page, '值为 3');
    await page.click('#language');
    await page.reload();
    await shows(page, 'value 3');
  },
  { locale: 'zh-CN' },
);

inBoth(
  'two errors leave room for the settings, and go when their causes do',
  async (page) => {
    await page.click('summary:has-text("conventions")');
    await page.fill('[data-option=window]', 'abc');
    await page.click('#download');
    await says(page, 'problem', '“Root window”');
    await says(page, 'download-problem', '“Root window”');
    assert.equal(await page.getAttribute('[data-option=window]', 'aria-invalid'), 'true');
    assert.ok((await page.locator('#settings').boundingBox()).height > 200);
    await page.fill('[data-option=window]', '0,9');
    await page.locator('#notices > :not(:empty)').first().waitFor({ state: 'detached' });
  },
  { viewport: { width: 1366, height: 650 } },
);

inBoth(
  'on a phone, an error is on the screen wherever it was caused',
  async (page) => {
    await page.click('summary:has-text("More options")');
    await page.fill('[data-option=more]', '--colour red');
    await page.click('#download');
    await says(page, 'download-problem', '--colour');
    const { y, height } = await page.locator('#notices').boundingBox();
    assert.ok((await page.evaluate(() => scrollY)) > 300 && y >= 0 && y + height <= 740);
  },
  { viewport: { width: 360, height: 740 } },
);

for (const [lang, width, colorScheme] of [
  ['en', 1280, 'light'],
  ['zh', 1024, 'dark'],
  ['en', 360, 'dark'],
  ['zh', 360, 'light'],
]) {
  inBoth(
    `every screen fits and is accessible: ${lang}, ${width} wide, ${colorScheme}`,
    async (page) => {
      const check = async () => {
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        await assertAccessible(page);
      };
      await shows(page, '3');
      for (const summary of await page.locator('#tree summary').all()) await summary.click();
      await page.click('#share');
      await check();
      await page.click('#show-edit');
      await page.waitForSelector('#handles input');
      await check();
      await page.click('#show-mark');
      await check();
      await page.click('#show-play');
      await page.tap('[data-move=b2]');
      await page.waitForSelector('#thought table');
      await check();
    },
    { hash: `#lang=${lang}`, viewport: { width, height: 740 }, colorScheme, hasTouch: true },
  );
}
