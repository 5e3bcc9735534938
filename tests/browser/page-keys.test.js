// The keyboard, the focus, and the way back.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { draw, launch, visit } from './harness.js';
import { SIZES, assertKeys, focused, stepOf, typeInto } from './stepping.js';

const browser = await launch();
after(() => browser.close());
const pi = draw('html', 'pi');
const atEachSize = async (address, use) => {
  for (const viewport of SIZES) await visit(browser, address, use, { viewport });
};

test('keys work after a step is typed, and what is no number does nothing', () =>
  atEachSize(pi, async (page) => {
    await typeInto(page, '#jump', '２0');
    await assertKeys(page, [
      ['ArrowRight', 21],
      [' ', 22],
      ['ArrowLeft', 21],
    ]);
    await page.fill('#jump', '40');
    await assertKeys(page, [['PageDown', 41]]);
    for (const typed of ['', ' ', 'x']) {
      await typeInto(page, '#jump', typed);
      assert.deepEqual([await stepOf(page), await page.inputValue('#jump')], [41, '41']);
    }
  }));

test('Space means "next" after any click, and presses a button that Tab has reached', () =>
  atEachSize(`${pi}#step=30`, async (page) => {
    for (const used of ['#previous', '#language', '#fit', '#previous-cutoff', '#timeline']) {
      await page.click(used);
      await assertKeys(page, [[' ', Math.min((await stepOf(page)) + 1, 89)]]);
    }
    assert.equal(await page.getAttribute('html', 'lang'), 'zh');
    await page.click('#previous');
    await page.keyboard.press('Shift+Tab');
    await assertKeys(page, [[' ', 1]]);
  }));

test('the focus is never dropped', () =>
  atEachSize(pi, async (page) => {
    const vanishing = [
      ['End', '#start', 'Enter'],
      ['End', '#leaves input', 'PageUp'],
      ['End', '#cutoffs a', 'Enter'],
      ['ArrowRight', '#back', 'Enter'],
      ['End', '#figure [role=button] >> nth=-1', 'Home'],
      ['ArrowRight', '#calls', 'End'],
    ];
    for (const [before, target, key] of vanishing) {
      await page.keyboard.press(before);
      await page.locator(target).first().press(key);
      assert.ok(await page.evaluate(() => document.activeElement !== document.body), target);
      assert.ok(await page.evaluate(() => document.activeElement.checkVisibility()), target);
    }
  }));

test('Back returns from a cutoff to its link, and Forward goes there again', () =>
  atEachSize(pi, async (page) => {
    const link = page.locator('#cutoffs a').last();
    const step = Number((await link.textContent()).slice('Step '.length));
    await link.click();
    await assertKeys(page, [['ArrowRight', step + 1]]);
    await page.waitForURL(new RegExp(`#step=${step + 1}$`));
    await page.goBack();
    assert.equal(page.url(), pi);
    assert.equal(await focused(page), `cutoff-${step}`);
    await page.waitForFunction(() => {
      const { top, bottom } = document.activeElement.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
    await page.goForward();
    assert.equal(await stepOf(page), step + 1);
  }));

test('"Show more" hands the focus to the first new cutoff', () =>
  visit(browser, draw('html', 'tictactoe', '--position', 'b2'), async (page) => {
    await page.press('#more', 'Enter');
    assert.equal(
      await focused(page),
      await page.locator('#cutoffs a').nth(100).getAttribute('data-key'),
    );
  }));

test("the focus ring follows a node's shape", () =>
  visit(browser, draw('html', 'bags'), async (page) => {
    const node = page.locator('[data-node="3"]');
    const strokes = () =>
      node.evaluate((group) => [
        getComputedStyle(group).outlineStyle,
        getComputedStyle(group.querySelector('.ring')).stroke !== 'none',
      ]);
    assert.deepEqual(await strokes(), ['none', false]);
    await node.press('Shift');
    assert.deepEqual(await strokes(), ['none', true]);
    const outlines = await node
      .locator('polygon')
      .evaluateAll((all) => all.map((it) => it.getAttribute('points')));
    assert.deepEqual(outlines, [outlines[0], outlines[0]]);
  }));

test("the page's Back and the browser's go back along one way", () =>
  visit(browser, pi, async (page) => {
    for (const path of ['1', '1.1', '1.1.1']) await typeInto(page, '#position', path);
    await page.click('#back');
    await page.waitForURL(/#at=1\.1$/);
    await page.goBack();
    assert.match(await page.innerText('#heading'), /^At node 1 /);
    await page.click('#back');
    await page.waitForURL(pi);
    assert.ok(await page.isHidden('#back'));
  }));

test('on the finished search, Page Down scrolls to the report and Page Up back', () =>
  visit(browser, pi, async (page) => {
    // The browser cannot scroll a page that it has not painted yet.
    await page.screenshot();
    await page.keyboard.press('PageDown');
    await page.waitForFunction(() => scrollY > 300);
    await assertKeys(page, [['PageUp', 89]]);
    await page.waitForFunction(() => scrollY === 0);
    await assertKeys(page, [['PageUp', 88]]);
  }));
