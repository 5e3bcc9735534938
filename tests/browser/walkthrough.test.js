// The pages of Monte Carlo tree search and max^n, held to the command's sentences and figures.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { after, test } from 'node:test';

import { PRUNETREE, assertAccessible, draw, launch, run, visit } from './harness.js';
import { SIZES, assertKeys, outOfView } from './stepping.js';

const browser = await launch();
after(() => browser.close());

const sampled = (source, iterations, ...more) =>
  [source, '--algorithm', 'mcts', '--iterations', String(iterations)].concat(more);
const SEARCHES = [
  sampled('tictactoe', 120),
  sampled('tictactoe', 40, '--position', 'b2 a1 c3 a3 a2', '--wins', 'max', '--draws', 'loss'),
  sampled('connect4', 30, '--lang', 'zh', '--exploration', 'sqrt2'),
  sampled('bags', 25),
  sampled('pi', 60, '--root', 'min', '--wins', 'max'),
  ['mcts', '--playout', 'win,draw'],
  ['three-players', '--lang', 'zh'],
];

/** Runs in the page. */
function shownAt(step) {
  const timeline = document.querySelector('#timeline');
  timeline.value = step;
  timeline.dispatchEvent(new Event('input', { bubbles: true }));
  const texts = [...document.querySelectorAll('#figure text')].map((it) => it.textContent);
  return { sentence: document.querySelector('#sentence').textContent, texts };
}

test('each step says what the command says, and shows the numbers of its figure', async () => {
  const numbers = (texts) =>
    texts.filter((it) => /^([\d.]+(\/\d+)?|(… )?\w+, \w+)$/.test(it)).sort();
  for (const args of SEARCHES) {
    const { steps } = JSON.parse(run('draw', ...args, '-f', 'json'));
    await visit(browser, draw('html', ...args), async (page) => {
      // Backwards, so that counts are taken back too.
      for (const { step, text } of steps.toReversed()) {
        const { sentence, texts } = await page.evaluate(shownAt, step);
        assert.equal(sentence, text, `${args} step ${step}`);
        if (step % 37 > 3 || step === steps.length) continue;
        const svg = run('draw', ...args, '--step', String(step), '--no-legend', '-f', 'svg');
        const drawn = [...svg.matchAll(/<text[^>]*>(.*?)<\/text>/g)].map(([, it]) => it);
        assert.deepEqual(numbers(texts), numbers(drawn), `${args} step ${step}`);
      }
    });
  }
});

test('100,000 iterations can be stepped through, an iteration a key', async () => {
  const args = sampled('tictactoe', 100000);
  await visit(browser, `${draw('html', ...args)}#step=399990`, async (page) => {
    await assertKeys(page, [
      [']', 399994],
      ['ArrowRight', 399995],
      ['[', 399991],
    ]);
    const { texts } = await page.evaluate(shownAt, 400000);
    const { moves, best_moves } = JSON.parse(run('solve', ...args, '--json'));
    const { wins, visits } = moves.find(({ name }) => name === best_moves[0]);
    assert.ok(texts.includes(`${wins}/${visits}`), String(texts));
  });
});

test('the sentence and the lit code are in view, and the pages are accessible', async () => {
  for (const viewport of SIZES)
    for (const args of [SEARCHES[0], ['three-players']]) {
      const use = async (page) => {
        const wanted = ['#sentence', '#pseudocode [aria-current]'];
        assert.deepEqual(await page.evaluate(outOfView, { button: 'next', times: 60, wanted }), []);
        await assertAccessible(page);
      };
      await visit(browser, `${draw('html', ...args)}#step=1`, use, { viewport });
    }
});

test('a wide tree takes the side of the panel, and keeps the sentence and the code in view', () => {
  const use = async (page) => {
    const heights = await page.$$eval('#figure text', (texts) =>
      texts
        .filter((it) => /^\d$/.test(it.textContent))
        .map((it) => it.getScreenCTM().a * parseFloat(getComputedStyle(it).fontSize)),
    );
    assert.ok(heights.length >= 24 && Math.min(...heights) >= 14, String(heights));
    const wanted = ['#sentence', '#pseudocode [aria-current]'];
    assert.deepEqual(await page.evaluate(outOfView, { button: 'next', times: 6, wanted }), []);
  };
  // This is the room that the app leaves on a laptop.
  const viewport = { width: 935, height: 745 };
  return visit(browser, `${draw('html', 'three-players')}#step=1`, use, { viewport });
});

const QUESTION = ['mcts', '--playout', 'win'];

async function answer(page, leaf, counts) {
  await page.selectOption('#move', { label: leaf });
  for (const [nth, count] of counts.split(' ').entries())
    await page.locator('#values input').nth(nth).fill(count);
}

const mark = (...args) =>
  JSON.parse(spawnSync(PRUNETREE, ['mark', ...QUESTION, ...args, '--json']).stdout);

test('the quiz gives the verdict of mark', () =>
  visit(browser, draw('html', ...QUESTION, '--quiz'), async (page) => {
    for (const [leaf, counts, faults] of [
      ['I (27/35)', '37/101 61/80 16/54 28/36', 0],
      ['I (27/35)', '38/101 61/80 17/54 28/36', 1],
      ['I (27/35)', '37/101 61/80 16/53 28/36', 1],
      ['D (2/11)', '37/101 3/12', 1],
      ['E (3/26)', '38/101 60/80 4/27', 2],
    ]) {
      await answer(page, leaf, counts);
      await page.click('#check');
      const told = await page.locator('#feedback p').allTextContents();
      const { mistakes } = mark('--selected', leaf[0], '--counts', counts);
      assert.equal(mistakes.length, faults);
      if (faults)
        assert.deepEqual(
          told,
          mistakes.map(({ text }) => text),
        );
      else assert.match(told.join(), /^Right/);
    }
    await assertAccessible(page);
  }));

test('a hand-in page holds no key, and copies a line that mark reads', () =>
  visit(browser, draw('html', ...QUESTION, '--quiz', '--hand-in'), async (page) => {
    assert.doesNotMatch(await page.content(), /28\/36|highest UCB is/);
    await page.fill('#student-id', '007');
    await answer(page, 'I (27/35)', '37/101 61/80 16/54 ２８／３６');
    await page.click('#copy');
    assert.equal(mark(await page.textContent('#copied')).score, 1);
  }));
