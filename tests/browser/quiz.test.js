// The quiz and the hand-in page, used as a student would, and held equal to `prunetree mark`.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { after, test } from 'node:test';

import { PRUNETREE, assertAccessible, draw, launch, visit } from './harness.js';

const browser = await launch();
after(() => browser.close());

const TREE = '[[3,12,8],[2,4,6],[14,5,2]]';
const quiz = draw('html', TREE, '--quiz');
const shape = (page, node) => page.locator(`[data-key=node-${node}] :is(rect, polygon)`).last();
// A shape's own value may be what the pointer meets, and counts as the shape.
const ANYWHERE = { force: true };

async function tabTo(page, selector) {
  for (let presses = 0; presses < 80; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press('Tab');
  }
  assert.fail(`Tab never reaches ${selector}`);
}

test('by mouse: a wrong answer is explained and replayed, then put right', () =>
  visit(browser, quiz, async (page) => {
    assert.doesNotMatch(await page.innerText('main'), /cutoff|≤/);
    await assertAccessible(page);
    await page.click('#check');
    assert.match(
      await page.innerText('#diagnosis'),
      /no pruning at all\. It first shows at node 2\./,
    );
    await shape(page, 3).click(ANYWHERE);
    assert.ok(await page.isHidden('#feedback'));
    await page.fill('#value-1', '12');
    await page.click('#check');
    assert.deepEqual(await page.locator('#mistakes strong').allInnerTexts(), [
      'Wrong value for node 1: 12.',
      'Missed cut at node 2.',
      'Extra cut: node 3.',
    ]);
    assert.equal(await page.innerText('#diagnosis'), '');
    await page.click('#replay-1');
    assert.match(await page.innerText('#replay'), /Step 9 of 16\s+α-cutoff at node 2/);
    assert.equal(await page.locator('#figure .edge-cut').count(), 2);
    await assertAccessible(page);
    await page.click('#previous');
    assert.equal(await page.locator('#figure .edge-cut').count(), 0);
    await page.click('#back');
    for (const node of [3, 8, 9]) await shape(page, node).click(ANYWHERE);
    await page.fill('#value-1', '3');
    await page.click('#check');
    assert.equal(await page.innerText('#verdict'), 'Right so far. 3 values are still blank.');
    for (const [node, value] of [
      [0, '３'],
      [2, '<=2'],
      [3, 'two'],
    ])
      await page.fill(`#value-${node}`, value);
    await page.click('#check');
    assert.match(await page.innerText('#notice'), /“two” at node 3 is not a number/);
    await page.fill('#value-3', '2');
    await page.click('#check');
    assert.equal(await page.innerText('#verdict'), 'Right.');
    await page.click('#language');
    assert.equal(await page.innerText('#verdict'), '正确。');
  }));

test('by keyboard alone: wrongly, then rightly', () =>
  visit(browser, quiz, async (page) => {
    const cut = async (node) => {
      await tabTo(page, `[data-key=node-${node}]`);
      await page.keyboard.press('Space');
    };
    await cut(8);
    for (const [node, value] of ['3', '3', '2', '2'].entries()) {
      await tabTo(page, `#value-${node}`);
      await page.keyboard.type(value);
    }
    await page.keyboard.press('Enter');
    assert.equal(await page.innerText('#verdict'), 'Wrong: 1 mistake.');
    for (const key of ['Tab', 'Enter', 'ArrowRight']) await page.keyboard.press(key);
    assert.equal(await page.innerText('#replay-step'), 'Step 10 of 16');
    await page.keyboard.press('Escape');
    await cut(9);
    await tabTo(page, '#check');
    await page.keyboard.press('Enter');
    assert.equal(await page.innerText('#verdict'), 'Right.');
  }));

test('by touch on a phone, a cut moves down when part of it is taken back', () =>
  visit(
    browser,
    quiz,
    async (page) => {
      await shape(page, 2).tap(ANYWHERE);
      await shape(page, 7).tap(ANYWHERE);
      assert.equal(await page.innerText('#cuts'), 'Cut: leaf 2.2, leaf 2.3');
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await page.tap('#reveal');
      assert.match(await page.textContent('#figure'), /α-cutoff: 2 ≤ 3/);
    },
    { hasTouch: true, viewport: { width: 390, height: 800 } },
  ));

test('on a phone a wide tree opens on its root, can be seen whole, and stays in sight', () =>
  visit(
    browser,
    draw('html', 'ragged', '--quiz', '--ids', 'letters'),
    async (page) => {
      const isInSight = (node) =>
        page.locator(`[data-node="${node}"]`).evaluate((each) => {
          const { left, right, top } = each.getBoundingClientRect();
          return left >= 0 && right <= innerWidth && top >= 0;
        });
      assert.deepEqual([await isInSight(0), await isInSight(3)], [true, false]);
      const letter = await page.locator('[data-key=node-2] text').boundingBox();
      await page.touchscreen.tap(letter.x + letter.width / 2, letter.y + letter.height / 2);
      assert.equal(await page.innerText('#cuts'), 'Cut: C');
      await page.tap('#fit');
      await page.locator('#values input').last().focus();
      assert.deepEqual(
        [await isInSight(0), await isInSight(3), await page.evaluate(() => scrollY > 0)],
        [true, true, true],
      );
    },
    { hasTouch: true, viewport: { width: 390, height: 800 } },
  ));

test('the second mode asks before each decision, and shows no cut before its answer', () =>
  visit(browser, quiz, async (page) => {
    await page.click('#mode-decide');
    const outcomes = [];
    for (let decision = 1; decision <= 7; decision++) {
      assert.equal(await page.innerText('#progress'), `Decision ${decision} of 7`);
      assert.equal(await page.locator('#figure .edge-cut').count(), decision > 4 ? 2 : 0);
      await tabTo(page, '#go-on');
      await page.keyboard.press('Enter');
      outcomes.push(await page.innerText('#outcome'));
      await page.keyboard.press('Enter');
    }
    assert.deepEqual(
      outcomes.map((text) => text.startsWith('Right.')),
      [true, true, true, false, true, true, true],
    );
    assert.match(outcomes[3], /the search cuts here\. α-cutoff at node 2/);
    assert.equal(await page.innerText('#question'), 'You got 6 of 7 decisions right.');
    await assertAccessible(page);
    await page.click('#again');
    await page.click('#cut');
    assert.match(await page.innerText('#outcome'), /the search goes on\. .* α is still −∞/);
  }));

test('the page says of an answer what mark says', async () => {
  let state = 1;
  let diagnosed = 0;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  const grow = (depth) => (depth ? [grow(depth - 1), grow(depth - 1)] : below(7));
  for (const options of [
    [],
    ['--ties', 'keep', '--lang', 'zh'],
    ['--order', 'reversed', '--fail', 'hard'],
    ['--root', 'min', '--window', '1,5'],
    ['--order', 'best', '--all-best'],
  ]) {
    const args = [JSON.stringify(grow(4)), '--ids', 'paths', ...options];
    const pathOf = (node) =>
      [...(node + 1).toString(2).slice(1)].map((bit) => Number(bit) + 1).join('.');
    await visit(browser, draw('html', ...args, '--quiz'), async (page) => {
      for (let round = 0; round < 6; round++) {
        const cuts = [15 + below(16), 7 + below(8), 3 + below(4)].slice(0, round % 4);
        const value = round > 3 ? String(below(7)) : '';
        await page.click('#clear');
        for (const node of cuts) await page.dispatchEvent(`[data-key=node-${node}]`, 'click');
        await page.fill('#value-0', value);
        await page.click('#check');
        const answer = [
          '--pruned',
          cuts.map(pathOf).join(',') || 'none',
          ...(value ? ['--value', value] : []),
        ];
        const { mistakes, diagnosis } = JSON.parse(
          spawnSync(PRUNETREE, ['mark', ...args, ...answer, '--json'], { encoding: 'utf8' }).stdout,
        );
        assert.deepEqual(
          await page.locator('#mistakes p').allTextContents(),
          mistakes.map(({ text }) => text),
        );
        assert.equal(await page.textContent('#diagnosis'), diagnosis?.text ?? '');
        diagnosed += Number(Boolean(diagnosis));
      }
    });
  }
  assert.ok(diagnosed >= 4);
});
