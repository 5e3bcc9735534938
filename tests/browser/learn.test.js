// The app's Learn tab.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { drop, holds, saved, says, shows, startApps } from './apps.js';
import { PRUNETREE, assertAccessible, scratch, visit } from './harness.js';
import { serve } from './served.js';

const { addresses, browser, inBoth } = await startApps();

const FIRST = { isFirstVisit: true, viewport: { width: 390, height: 760 } };
const UNANSWERED = '.page:not([hidden]) .choices:not(.answered) summary';

/** Waits until the part is there. Its buttons may be hidden until it is answered. */
const settled = (page) =>
  page.locator('#lesson-steps:not([hidden])').waitFor({ state: 'attached' });

/** Answers what is asked, and presses the button that goes on. */
async function goOn(page) {
  await settled(page);
  if (await page.locator(UNANSWERED).count()) await page.locator(UNANSWERED).first().click();
  await page.click('#lesson-on');
}

async function goToPart(page, heading) {
  const option = page.locator('#lesson-parts option', { hasText: heading });
  await page.selectOption('#lesson-parts', await option.getAttribute('value'));
  await page.locator('#lesson-text h2', { hasText: heading }).waitFor();
}

inBoth(
  'a first visit has something to do and no jargon, and progress is remembered',
  async (page, address) => {
    await page.locator('.choices').waitFor();
    assert.doesNotMatch(await page.innerText('#lesson-text'), /MAX|MIN|α|node|prun|minimax/i);
    const last = await page.locator('summary', { hasText: 'Bag C' }).boundingBox();
    assert.ok(last.y + last.height < 760);
    assert.ok(await page.getByText('Judge a bag').isHidden());
    await page.click('summary >> text=Bag C');
    await page.getByText('your opponent hands you the 4').waitFor();
    await assertAccessible(page);
    await goOn(page);
    await says(page, 'lesson-text', 'The game as a tree');
    await goOn(page);

    await page.goto('about:blank');
    await page.goto(address);
    await page.getByText('What is the value of C?').waitFor();
    assert.match(await page.innerText('#lesson-parts'), /Choose a bag ✓/);
  },
  FIRST,
);

inBoth(
  'a bookmark opens as it did',
  async (page) => {
    await holds(page, '[1,2]');
    assert.ok(await page.isHidden('#learn'));
  },
  { isFirstVisit: true, hash: '#tree=[1,2]' },
);

test('a server that follows a file opens on that file', async () => {
  const file = join(scratch, 'followed.tree');
  writeFileSync(file, '[4, 9]');
  const server = await serve(PRUNETREE, file);
  try {
    await visit(browser, server.address, (page) => shows(page, 'value 9'), { isFirstVisit: true });
  } finally {
    await server.stop();
  }
});

inBoth(
  'a wrong answer is diagnosed, can be tried again on another tree, and that opens in Draw',
  async (page) => {
    await goToPart(page, 'A deep cutoff');
    const quiz = page.frameLocator('.quiz iframe:not(.loading)');
    const leaves = () => quiz.locator('#figure svg').textContent();
    await quiz.locator('#check').click();
    await quiz.locator('#diagnosis', { hasText: 'Diagnosis' }).waitFor();
    const before = await leaves();
    await page.click('text=Try another tree');
    await quiz.locator('#feedback').waitFor({ state: 'hidden' });
    assert.notEqual(await leaves(), before);
    await page.locator('text=Change this tree').first().click();
    await shows(page, 'read 4 of 5 leaves');
    assert.match(await page.inputValue('[data-option=set]'), /^1=\d+,/);
  },
  { hash: '#view=learn' },
);

inBoth(
  'a figure of a game opens in Draw with its position and depth',
  async (page) => {
    await goToPart(page, 'Depth limits');
    await goOn(page);
    await page.locator('text=Change this tree').first().click();
    await shows(page, 'value 8, by 4');
    assert.equal(await page.inputValue('[data-option=position]'), '445');
  },
  { hash: '#view=learn' },
);

inBoth("a lecturer's own lesson is read and downloaded, and reads no file", async (page) => {
  const block = (source) => '```prunetree draw ' + source + '\n```\n';
  await drop(page, { 'week.md': `# Week 4\n\n## Bags\n\n${block('bags')}` });
  await page.frameLocator('.stepper iframe:not(.loading)').locator('#next').waitFor();
  await page.click('#teaching summary');
  const { name, bytes } = await saved(page, 'lesson-download');
  assert.deepEqual([name, bytes.subarray(0, 2).toString()], ['lesson.pptx', 'PK']);

  await drop(page, { 'week.md': `## Files\n\n${block('Cargo.toml')}\n${block('bags --step 99')}` });
  await says(page, 'lesson-problem', 'reads no files here');
  assert.match(await page.innerText('#lesson-problem'), /Line 3[^]*Line 6/);
  await page.click('#lesson-builtin');
  await says(page, 'lesson-text', 'Choose a bag');
});

test('a student gets to the end of each lesson, in either language', async () => {
  for (const [language, lesson, length] of [
    ['en', '', 30],
    ['zh', '', 30],
    ['zh', 'beyond-alpha-beta', 12],
  ]) {
    const walk = async (page) => {
      let presses = 0;
      await settled(page);
      await page.selectOption('#lesson-choice', lesson);
      for (await settled(page); await page.isHidden('#tree'); presses++) {
        await goOn(page);
        await settled(page);
        assert.equal(await page.textContent('#lesson-problem'), '');
        assert.ok(await page.evaluate(() => document.body.scrollWidth <= innerWidth));
      }
      assert.ok(presses > length, String(presses));
    };
    await visit(browser, `${addresses['one file']}#view=learn&lang=${language}`, walk, FIRST);
  }
});

inBoth(
  'on a phone a new part opens at its heading, and its figure states its rule',
  async (page) => {
    await goToPart(page, 'Move order');
    await goOn(page);
    await page.locator('figcaption', { hasText: 'cut when α ≥ β' }).first().waitFor();
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.locator('#lesson-back').dispatchEvent('click');
    await says(page, 'lesson-text', 'What a bound');
    await page.waitForFunction(() => scrollY === 0);
  },
  FIRST,
);

inBoth(
  'what is to be handed in cannot be opened in Draw, and a fault spoils one part',
  async (page) => {
    const quiz = '```prunetree draw bags --quiz --hand-in\n```';
    await drop(page, { 'week.md': `## Homework\n\n${quiz}\n\n## Counting\n\nIt reads $b^d$.` });
    await page.frameLocator('.quiz iframe:not(.loading)').locator('#figure svg').waitFor();
    assert.equal(await page.locator('#lesson-text figure button').count(), 0);
    await page.click('#lesson-on');
    await says(page, 'lesson-problem', 'formula');
  },
);
