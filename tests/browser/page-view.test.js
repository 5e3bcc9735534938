// What is lit is in view, and all parts of the page tell of one moment.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { draw, launch, visit } from './harness.js';
import {
  GOMOKU,
  PHONE,
  PHONE_SIDEWAYS,
  SIZES,
  outOfView,
  smallestLabel,
  stepOf,
} from './stepping.js';

const browser = await launch();
after(() => browser.close());
const pi = draw('html', 'pi');
const tictactoe = draw('html', 'tictactoe');

const wanted = ['#figure .halo', '#sentence', '#pseudocode [aria-current]', '#next', '#previous'];

test('the current node, the sentence, the lit lines and the buttons need no scrolling', async () => {
  const tours = [
    [draw('html', 'bags'), 'next', 13],
    [draw('html', 'dice', '--algorithm', 'star1'), 'next', 18],
    [draw('html', 'equality', '--algorithm', 'pvs', '--lang', 'zh'), 'next', 30],
    [pi, 'next', 88],
    [tictactoe, 'next', 40],
    [tictactoe, 'next-cutoff', 60],
    [draw('html', ...GOMOKU), 'next-cutoff', 20],
  ];
  for (const viewport of [...SIZES, PHONE_SIDEWAYS]) {
    for (const [address, button, times] of tours) {
      const tour = async (page) => {
        const faults = await page.evaluate(outOfView, { button, times, wanted });
        assert.deepEqual(faults, [], `${await page.title()} at ${viewport.width}`);
      };
      await visit(browser, `${address}#step=1`, tour, { viewport });
    }
  }
});

test('the check does notice what is out of view', () =>
  visit(browser, `${pi}#step=5`, async (page) => {
    await page.addStyleTag({ content: '#sentence { margin-top: 90vh; }' });
    const faults = await page.evaluate(outOfView, { times: 1, wanted });
    assert.deepEqual(faults, ['step 5: #sentence', 'step 5: #pseudocode [aria-current]']);
  }));

test('all that answers "why was this cut?" is in view, however far the reader has zoomed', async () => {
  for (const viewport of SIZES) {
    const ask = async (page) => {
      await page.click('#overview');
      for (let times = 0; times < 8; times++) await page.keyboard.press('+');
      await page.getByRole('button', { name: 'node 2.2: why was this cut?' }).press('Enter');
      assert.equal(await page.locator('#figure .halo').count(), 3);
      assert.deepEqual(await page.evaluate(outOfView, { times: 1, wanted }), []);
    };
    await visit(browser, pi, ask, { viewport });
  }
});

test('a question in mid-search moves every part to its answer, and Back returns', () =>
  visit(browser, `${draw('html', 'russell-norvig')}#step=9`, async (page) => {
    const parts = () => page.locator('#sentence, #workings, #figure').allTextContents();
    const atCutoff = await parts();
    for (let times = 0; times < 4; times++) await page.keyboard.press('ArrowRight');
    await page
      .getByRole('button', { name: /why was this cut/ })
      .first()
      .press('Enter');
    assert.deepEqual(await parts(), atCutoff);
    await page.click('#back');
    await page.waitForURL(/#step=13$/);
    assert.equal(await stepOf(page), 13);
  }));

test('the number line has the window that the call stack has', async () => {
  for (const search of [
    'bags',
    'ragged --test-first',
    'equality --algorithm negamax --fail hard',
  ]) {
    await visit(browser, `${draw('html', ...search.split(' '))}#step=1`, async (page) => {
      const windows = await page.evaluate(() =>
        Array.from({ length: document.querySelector('#timeline').max - 1 }, () => {
          const [, { textContent: alpha }, { textContent: beta }] = document.querySelector(
            '#stack tbody tr:last-child',
          ).cells;
          const labels = [...document.querySelectorAll('#numberline .plain')];
          document.querySelector('#next').click();
          const stack = alpha === beta ? `α = β = ${alpha}` : `α = ${alpha},β = ${beta}`;
          return [labels.map((label) => label.textContent).join(), stack];
        }),
      );
      for (const [line, stack] of windows) assert.equal(line, stack, search);
    });
  }
});

test('on a phone, a wide tree opens large enough to read, with a cut in it', async () => {
  for (const viewport of [PHONE, PHONE_SIDEWAYS]) {
    for (const address of [pi, tictactoe]) {
      const look = async (page) => {
        // A tree that is shown whole may have values of 12 pixels, and so labels of 9.75.
        const isWhole = await page.isHidden('#strip');
        assert.ok((await page.evaluate(smallestLabel)) >= (isWhole ? 9.75 : 10.5));
        assert.ok(await page.locator('#figure .cut-mark').count());
      };
      await visit(browser, address, look, { viewport });
    }
  }
});
