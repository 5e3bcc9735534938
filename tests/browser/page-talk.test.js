// Giving a talk from the page: presenting, asking the class, and saving a step.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { draw, launch, run, scratch, visit } from './harness.js';
import {
  GOMOKU,
  HALL,
  PROJECTOR,
  SIZES,
  assertKeys,
  outOfView,
  smallestLabel,
  stepOf,
  typeInto,
} from './stepping.js';

const browser = await launch();
after(() => browser.close());
const tictactoe = draw('html', 'tictactoe');

test('a talk starts at step 1, and a clicker alone runs it', () =>
  visit(browser, draw('html', 'bags'), async (page) => {
    await page.click('#present');
    await page.waitForFunction(() => document.fullscreenElement);
    assert.equal(await stepOf(page), 1);
    await assertKeys(
      page,
      Array.from({ length: 13 }, (_, at) => ['PageDown', at + 2]),
    );
    await assertKeys(page, [
      ['PageDown', 14],
      ['PageUp', 13],
      ['f', 13],
      ['f', 13],
    ]);
  }));

test('the back row sees the whole sentence, the labels and the board', async () => {
  const wanted = ['#figure .halo', '#sentence', '#pseudocode [aria-current]', '#board > svg'];
  for (const viewport of [PROJECTOR, HALL]) {
    for (const [address, times] of [
      [tictactoe, 150],
      [draw('html', ...GOMOKU), 30],
    ]) {
      const talk = async (page) => {
        await page.keyboard.press('f');
        assert.deepEqual(
          await page.evaluate(outOfView, { button: 'next-cutoff', times, wanted }),
          [],
        );
        const board = await page.locator('#board .frame').boundingBox();
        assert.ok(board.height > viewport.height / 4, `a board of ${board.height}`);
        const label = await page.evaluate(smallestLabel);
        assert.ok(label > viewport.height / 62, `labels of ${label}`);
      };
      await visit(browser, address, talk, { viewport });
    }
  }
});

/** Runs in the page: what it shows at each click, from the first step to the last. */
function clickThrough() {
  const next = document.querySelector('#next');
  const shown = [];
  document.querySelector('#start').click();
  for (; next.getAttribute('aria-disabled') === 'false'; next.click()) {
    const [sentence, heading] = ['sentence', 'heading'].map(
      (id) => document.getElementById(id).textContent,
    );
    shown.push({ sentence, heading, all: document.querySelector('#stepper').innerHTML });
  }
  return shown;
}

test('with --ask it says what the slides say, in their order', async () => {
  for (const search of ['russell-norvig', 'ragged --test-first', 'dice --algorithm star1']) {
    const args = [...search.split(' '), '--ask', '--ids', 'letters'];
    const deck = join(scratch, 'asking.pdf');
    run('draw', ...args, '--steps', 'all', '-o', deck);
    const slides = execFileSync('pdftotext', ['-raw', deck, '-'], { encoding: 'utf8' }).split('\f');
    const letters = (text) => text.replace(/\s/g, '');
    await visit(browser, draw('html', ...args), async (page) => {
      assert.match(await page.innerText('#whatif'), /Editing is off/);
      const shown = await page.evaluate(clickThrough);
      // The text ends in a page break, and the result is not clicked past.
      assert.equal(shown.length, slides.length - 2, search);
      const pauses = [...shown.entries()].filter(([, it]) => /question|answer/.test(it.heading));
      assert.ok(pauses.length >= 3);
      for (const [at, { sentence }] of pauses)
        assert.ok(letters(slides[at]).includes(letters(sentence)), sentence);
      await page.keyboard.press('Home');
      for (let click = 0; click <= pauses[0][0]; click++) await page.keyboard.press('PageDown');
      await page.keyboard.press('PageUp');
      assert.equal(await page.innerText('#sentence'), shown[pauses[0][0]].sentence);
    });
  }
});

test('nothing on the page answers a question before the class has', async () => {
  // Tested first, the window changes only if the search goes on. A tie cuts by one rule alone.
  const asked = [];
  for (const ties of ['prune', 'keep']) {
    const args = ['[[3, 5], [3, 9]]', '--test-first', '--ask', '--ties', ties, '--no-caption'];
    await visit(browser, `${draw('html', ...args)}#step=7`, async (page) => {
      await page.keyboard.press('PageDown');
      assert.match(await page.innerText('#sentence'), /Cut, or go on\?$/);
      const parts = page.locator('#figure, #sentence, #window, #stack');
      asked.push(await parts.evaluateAll((all) => all.map((part) => part.innerHTML)));
      await page.keyboard.press('PageDown');
      assert.match(await page.innerText('#sentence'), ties === 'keep' ? /^Go on/ : /^α-cutoff/);
    });
  }
  assert.deepEqual(asked[0], asked[1]);
});

test('a question shows the position that it is about, and waits', () =>
  visit(
    browser,
    `${draw('html', 'tictactoe', '--position', 'b2a1', '--ask')}#step=1`,
    async (page) => {
      assert.equal(await page.innerText('#next-cutoff'), 'Next question');
      await page.keyboard.press(']');
      const question = await page.innerText('#sentence');
      const [, asked] = /^At position (.*?),/.exec(question);
      assert.equal(await page.inputValue('#position'), asked);
      assert.match(
        await page.textContent('#figure g:has(> .halo) > title'),
        new RegExp(`^position ${asked},`),
      );
      await page.waitForURL(/&pause=1$/);
      await page.clock.install();
      await page.reload();
      assert.equal(await page.innerText('#sentence'), question);
      await page.keyboard.press('Home');
      await page.keyboard.press('p');
      await page.clock.runFor(120000);
      assert.equal(await page.innerText('#sentence'), question);
    },
  ));

test('with --hide-unread a leaf shows once it is read, and a pruned one is not in the file', async () => {
  const args = (pruned) => [`[[31, 52], [27, ${pruned}]]`, '--hide-unread'];
  assert.equal(run('draw', ...args(9), '-f', 'html'), run('draw', ...args(-1234), '-f', 'html'));
  for (const view of ['tree', 'focus']) {
    await visit(browser, `${draw('html', ...args(9), '--view', view)}#step=3`, async (page) => {
      const figure = () => page.locator('#figure text').allTextContents();
      assert.deepEqual(
        (await figure()).filter((text) => /^(31|52|27)$/.test(text)),
        ['31'],
      );
      await page.keyboard.press('End');
      assert.equal((await figure()).filter((text) => text === '?').length, 1);
      assert.match(await page.innerText('#whatif'), /Editing is off/);
    });
  }
});

async function save(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(button)]);
  return file.path();
}

test('Save shows the step, as a file that other programs draw', async () => {
  const { steps } = JSON.parse(run('draw', 'tictactoe', '-f', 'json'));
  for (const viewport of SIZES) {
    const saveTwo = async (page) => {
      for (const step of [1001, 1017]) {
        await typeInto(page, '#jump', String(step));
        const file = await save(page, '#save-svg');
        const picture = readFileSync(file, 'utf8');
        const labels = await page.locator('#figure text').allTextContents();
        assert.ok(labels.some((label) => label.endsWith(steps[step - 1].node.slice(-2))));
        for (const text of [...labels, `Step ${step} of`])
          assert.ok(picture.includes(`>${text}`), text);
        assert.match(picture, /<pattern id="hatching"/);
        assert.doesNotMatch(picture, /var\(|class=|file:/);
        assert.equal(String(execFileSync('rsvg-convert', [file]).subarray(1, 4)), 'PNG');
      }
    };
    await visit(browser, tictactoe, saveTwo, { viewport });
  }
});

test("a saved PNG is within a phone's largest canvas", async () => {
  for (const [args, least] of [
    [['bags'], 1e6],
    [['pi', '--font-size', '60'], 16e6],
  ]) {
    await visit(browser, `${draw('html', ...args)}#step=12`, async (page) => {
      if ((await page.getAttribute('#overview', 'aria-pressed')) === 'false')
        await page.click('#overview');
      const png = readFileSync(await save(page, '#save-png'));
      const pixels = png.readUInt32BE(16) * png.readUInt32BE(20);
      assert.ok(least < pixels && pixels <= 4096 * 4096, String(pixels));
    });
  }
});
