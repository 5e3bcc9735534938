// A lesson's page of notes, with several steppers and a quiz in it.

import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { assertAccessible, launch, run, scratch, visit } from './harness.js';

const browser = await launch();
after(() => browser.close());

const fence = (command, body = '') => '```prunetree ' + `${command}\n${body}\n` + '```';
const LESSON = [
  '# Week 4',
  '<!-- The answer is B. -->',
  '## One',
  '<img src=x onerror="document.title=1"> and [a link](javascript:alert(1))',
  fence('draw russell-norvig --step 9'),
  '## Two',
  fence('draw --steps cutoffs,last', '@title </script><b>\n[[3, 6], [6, 8], [4, 12]]'),
  '- [ ] No\n  - Think again.\n- [x] Yes\n  - Quite so.',
  '## Three',
  fence('draw deep-cutoff --quiz'),
  fence('draw bags --blank'),
  fence('compare bags'),
].join('\n\n');

writeFileSync(join(scratch, 'week.md'), LESSON);
run('lesson', 'week.md', '-o', 'week.html');
const address = pathToFileURL(join(scratch, 'week.html')).href;
const PHONE = { viewport: { width: 360, height: 640 } };

async function block(page, index) {
  await page.locator(`[data-block="${index}"]`).scrollIntoViewIfNeeded();
  const frame = page.locator(`[data-block="${index}"] iframe:not(.loading)`);
  await frame.waitFor();
  return frame.contentFrame();
}

const says = (frame, id, text) => frame.locator(`#${id}`, { hasText: text }).waitFor();

test('each stepper starts where its block says, and has its own keys and state', () =>
  visit(browser, address, async (page) => {
    const one = await block(page, 0);
    const two = await block(page, 1);
    await says(one, 'heading', 'Step 9 of 16');
    await says(two, 'heading', 'Step 12 of 14');
    await page.keyboard.press('ArrowRight');
    await two.locator('#previous').click();
    await page.keyboard.press('ArrowLeft');
    await says(two, 'heading', 'Step 10 of 14');
    await says(one, 'heading', 'Step 9 of 16');
    assert.equal(page.url(), address);
  }));

test('the player is in it once, and the notes of the speaker not at all', () => {
  const text = readFileSync(join(scratch, 'week.html'), 'utf8');
  assert.equal(text.split('class Stepper').length, 2);
  assert.ok(!text.includes('The answer is B'));
});

test('on a phone nothing is too wide, and a stepper keeps its height and lets the page scroll', () =>
  visit(
    browser,
    address,
    async (page) => {
      const one = await block(page, 0);
      const box = () => page.locator('[data-block="0"] iframe').boundingBox();
      const { height } = await box();
      for (let step = 10; step <= 16; step++) {
        await one.locator('#next').click();
        await says(one, 'heading', `Step ${step} of 16`);
        assert.equal((await box()).height, height);
      }
      const before = await page.evaluate(() => scrollY);
      await one.locator('#figure').hover();
      await page.mouse.wheel(0, 200);
      await page.waitForFunction((was) => scrollY > was, before);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await assertAccessible(page);
    },
    PHONE,
  ));

test('a quiz gives its diagnosis, and its frame grows to hold it', () =>
  visit(
    browser,
    address,
    async (page) => {
      const quiz = await block(page, 2);
      await quiz.locator('#check').click();
      await says(quiz, 'diagnosis', 'Diagnosis');
      await page.waitForFunction(() => {
        const frame = document.querySelector('.quiz iframe');
        return frame.contentDocument.documentElement.scrollHeight <= frame.clientHeight + 1;
      });
    },
    PHONE,
  ));

test("an author's HTML stays text, and a link runs no code", () =>
  visit(browser, address, async (page) => {
    assert.match(await page.innerText('#part-2 p'), /^<img src=x onerror/);
    assert.equal(await page.getAttribute('#part-2 a', 'href'), '');
    await block(page, 1);
    assert.equal(await page.title(), 'Week 4');
    assert.deepEqual(await page.locator('nav a').allInnerTexts(), ['One', 'Two', 'Three']);
  }));

test('in print and without scripts, each block is a picture, and no answer is given away', async () => {
  async function hasStills(page) {
    assert.equal(await page.locator('.still:visible').count(), 6);
    assert.equal(await page.locator('iframe:visible').count(), 0);
    assert.equal(await page.locator('[data-block="1"] .still .edge-best').count(), 3);
    for (const index of [2, 3])
      assert.equal(await page.locator(`[data-block="${index}"] .still .edge-cut`).count(), 0);
  }
  await visit(browser, address, async (page) => {
    await block(page, 0);
    await page.emulateMedia({ media: 'print' });
    await hasStills(page);
  });
  const withoutScripts = async (page) => {
    await hasStills(page);
    assert.ok(await page.getByText('Quite so.').isHidden());
    await page.click('summary >> text=Yes');
    assert.ok(await page.getByText('Quite so.').isVisible());
  };
  await visit(browser, address, withoutScripts, { javaScriptEnabled: false });
});
