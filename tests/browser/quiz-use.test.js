// The quiz on real screens: what is in sight, what a tap hits, and what outlasts a reload.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { after, test } from 'node:test';

import { PRUNETREE, assertAccessible, draw, launch, visit } from './harness.js';
import { LAPTOP, PHONE, isInSight } from './sight.js';

const browser = await launch();
after(() => browser.close());

const quiz = (...args) => draw('html', ...args, '--quiz', '--ids', 'letters');
let leaf = 0;
const full = (branching, depth) =>
  depth ? Array.from({ length: branching }, () => full(branching, depth - 1)) : (++leaf * 7) % 19;

for (const [screen, options] of Object.entries({ LAPTOP, PHONE })) {
  test(`on a ${screen}, a deep tree opens with its leaves, and Check shows the mistake`, () =>
    visit(
      browser,
      quiz(JSON.stringify(full(2, 5))),
      async (page) => {
        assert.ok(await page.$eval('#figure', (it) => it.scrollHeight <= it.clientHeight + 1));
        assert.ok(await isInSight(page, '[data-node="47"] rect'));
        await page.click('#check');
        const [, letter] = /It first shows at (\w+)/.exec(await page.innerText('#diagnosis'));
        const halo = `[data-node]:has(text:text-is("${letter}")) .halo`;
        for (const part of ['#verdict', '#diagnosis', halo])
          assert.ok(await isInSight(page, part), part);
      },
      options,
    ));
}

test('a tap on a branch cuts that branch, however near its neighbours are', () =>
  visit(
    browser,
    quiz(JSON.stringify(full(5, 2))),
    async (page) => {
      let taps = 0;
      for (const node of [2, 3, 4, 16, 17, 18, 19, 20]) {
        for (const along of [0.3, 0.7]) {
          const { x, y } = await page.$eval(
            `[data-key=node-${node}] .target`,
            (edge, share) => {
              const point = edge.getPointAtLength(edge.getTotalLength() * share);
              const onScreen = new DOMPoint(point.x, point.y).matrixTransform(edge.getScreenCTM());
              return { x: onScreen.x, y: onScreen.y };
            },
            along,
          );
          if (x < 5 || x > 385) continue;
          await page.touchscreen.tap(x, y);
          const cut = page.locator('[aria-checked=true]').first();
          assert.equal(await cut.getAttribute('data-node'), String(node));
          await page.click('#clear');
          taps++;
        }
      }
      assert.ok(taps >= 12, String(taps));
    },
    PHONE,
  ));

test('Clear can be undone, and a reload keeps the mode, the progress and the language', () =>
  visit(browser, quiz('russell-norvig'), async (page) => {
    await page.dispatchEvent('[data-key=node-8]', 'click');
    await page.fill('#value-0', '3');
    await page.dblclick('#clear');
    assert.equal(await page.inputValue('#value-0'), '');
    await page.click('#unclear');
    assert.deepEqual(
      [await page.inputValue('#value-0'), await page.innerText('#cuts')],
      ['3', 'Cut: I'],
    );

    await page.click('#mode-decide');
    await page.dblclick('#go-on');
    await page.dblclick('#continue');
    await page.keyboard.press('Enter');
    assert.equal(await page.innerText('#outcome'), '');
    await page.click('#language');
    await page.reload();
    assert.equal(await page.innerText('#progress'), '第 2 个决定，共 7 个');
  }));

test('with chance nodes or a depth limit, the page says what mark says', async () => {
  const limited = '[~4 [~3 [1,2], ~5 [9,1]], ~2 [~2 [1,7], ~8 [3,3], 4]]';
  for (const [args, values, move] of [
    [['dice'], { 0: '6.67', 2: '4' }, 'risky'],
    [['dice'], { 0: '6.7' }, 'safe'],
    [[limited, '--depth', '2', '--asks', 'cuts,move'], { 0: '3', 2: '1' }, 'C'],
    [['[[3,5],[3]]', '--asks', 'cuts,move'], { 0: '3' }, 'C'],
    [['[3,[3,1]]', '--asks', 'value,move'], { 0: '3' }, 'C'],
  ]) {
    await visit(browser, quiz(...args), async (page) => {
      for (const [node, value] of Object.entries(values)) await page.fill(`#value-${node}`, value);
      await page.selectOption('#move', move);
      await page.click('#check');
      const given = Object.entries(values).map(([node, value]) => `${+node || 'root'}=${value}`);
      const cuts = (await page.isVisible('#cuts')) ? ['--pruned', 'none'] : [];
      const answer = [...cuts, '--values', given.join(), '--move', move, '--ids', 'letters'];
      const marked = JSON.parse(
        spawnSync(PRUNETREE, ['mark', ...args, ...answer, '--json']).stdout,
      );
      const texts = marked.mistakes.map(({ text }) => text);
      assert.deepEqual(await page.locator('#mistakes p').allTextContents(), texts);
      assert.equal(await page.textContent('#diagnosis'), marked.diagnosis?.text ?? '');
      await assertAccessible(page);
    });
  }
});
