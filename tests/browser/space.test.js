// The tree comes first: whole where it is homework-sized, and in a small space.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { saved, startApps, stepper } from './apps.js';
import { assertAccessible, draw, run, scratch, visit } from './harness.js';
import { GOMOKU, HOMEWORK, LAPTOP, PHONE, PROJECTOR, outOfView, typeInto } from './stepping.js';

const { browser, inBoth } = await startApps();
const nineLeaves = draw('html', 'russell-norvig', '--step', '9');
const nodesOf = (tree) => tree.match(/\[|-?\d+/g).length;

/** Runs in the page: how many nodes it shows, how high a leaf's value is, and how much it fills. */
function figureSizes() {
  const groups = [...document.querySelectorAll('#figure [data-node]')];
  const value = groups.at(-1).querySelector('text');
  const boxes = groups.map((group) => group.getBoundingClientRect());
  const height = Math.max(...boxes.map((it) => it.bottom)) - boxes[0].top;
  return {
    nodes: groups.length,
    value: value.getAttribute('font-size') * value.getScreenCTM().d,
    share: height / document.querySelector('#figure').clientHeight,
  };
}

test('on a laptop, a homework-sized tree is whole, legible, and uses the height', async () => {
  const wanted = ['#sentence', '#pseudocode [aria-current]', '#figure .halo'];
  for (const [tree] of HOMEWORK) {
    for (const viewport of [{ width: 1280, height: 800 }, LAPTOP, PROJECTOR]) {
      const look = async (page) => {
        const { nodes, value, share } = await page.evaluate(figureSizes);
        const what = `${tree} at ${viewport.width}: ${value}, ${share}`;
        assert.ok(nodes === nodesOf(tree) && value >= 12 && share > 0.75, what);
        await page.keyboard.press('Home');
        assert.deepEqual(await page.evaluate(outOfView, { button: 'next', times: 60, wanted }), []);
      };
      await visit(browser, draw('html', tree), look, { viewport });
    }
  }
});

inBoth('so it is in the app, which has a control for the view', async (page) => {
  const figure = () => stepper(page).locator('#figure');
  for (const [tree] of HOMEWORK) {
    await page.fill('#text', tree);
    await figure()
      .locator(`[data-node="${nodesOf(tree) - 1}"]:last-child`)
      .waitFor();
    const { nodes, value } = await figure().evaluate(figureSizes);
    assert.ok(nodes === nodesOf(tree) && value >= 12, `${tree}: ${value}`);
  }
  await page.click('summary:has-text("theme")');
  await page.selectOption('[data-option=picture]', 'focus');
  await stepper(page).locator('#map svg').waitFor();
});

test('in a small space, nine leaves are whole at every step, and the rest is a click away', async () => {
  for (const [width, height, least] of [
    [750, 500, 14],
    [360, 400, 12],
  ]) {
    const look = async (page) => {
      await page.keyboard.press('Home');
      for (let step = 1; step <= 16; step++) {
        const { nodes, value } = await page.evaluate(figureSizes);
        assert.ok(nodes === 13 && value >= least, `step ${step} at ${width}: ${value}`);
        assert.equal(await page.evaluate(() => document.documentElement.scrollHeight), height);
        const wanted = ['#sentence', '#next', '#show-more'];
        assert.deepEqual(await page.evaluate(outOfView, { times: 1, wanted }), []);
        await page.keyboard.press('ArrowRight');
      }
      await page.keyboard.press('[');
      await assertAccessible(page);
      await page.click('#show-more');
      for (const part of ['#legend', '#pseudocode', '#numberline', '#save-png'])
        assert.ok(await page.isVisible(part), part);
    };
    await visit(browser, nineLeaves, look, { viewport: { width, height } });
  }
});

test('a node whose children are folded away says so', () =>
  visit(browser, draw('html', 'russell-norvig', '--step', '9', '--view', 'focus'), async (page) => {
    assert.match(await page.textContent('#figure [data-node="3"]'), /3 children/);
    const slide = draw('svg', 'russell-norvig', '--step', '9', '--view', 'focus');
    assert.match(readFileSync(new URL(slide), 'utf8'), /3 children/);
  }));

test('on a phone, the starter tree is whole, and Tab through the buttons leaves it in view', () =>
  visit(
    browser,
    nineLeaves,
    async (page) => {
      assert.equal((await page.evaluate(figureSizes)).nodes, 13);
      await page.focus('#language');
      for (let times = 0; times < 8; times++) await page.keyboard.press('Tab');
      assert.equal(await page.evaluate(() => scrollY), 0);
    },
    { viewport: PHONE },
  ));

test('some board always has coordinates, on the screen and in a saved picture', async () => {
  for (const viewport of [LAPTOP, PROJECTOR, PHONE]) {
    const look = async (page) => {
      for (const key of ['End', '[']) {
        await page.keyboard.press(key);
        assert.ok(await page.locator('#stage text:text-is("h")').locator('visible=true').count());
        assert.match((await saved(page, 'save-svg')).bytes.toString(), />h<\/text>/);
      }
    };
    await visit(browser, draw('html', ...GOMOKU), look, { viewport });
  }
});

test('a position may be typed with the moves that led to the root', () =>
  visit(browser, draw('html', 'gomoku', '--position', 'h8i9', '--depth', '2'), async (page) => {
    const move = /: (\w+)/.exec(await page.getAttribute('#position', 'placeholder'))[1];
    await typeInto(page, '#position', `h8 i9 ${move}`);
    assert.match(await page.textContent('#heading'), new RegExp(`^At position ${move} `));
    await typeInto(page, '#position', 'h8 h9');
    assert.match(await page.textContent('#position-fault'), /starts after h8i9/);
  }));

test("on a phone, a comparison's chart scrolls and keeps text that can be read", () => {
  run('compare', 'pi', '-o', 'chart.html');
  return visit(
    browser,
    pathToFileURL(join(scratch, 'chart.html')).href,
    async (page) => {
      const { height } = await page.locator('.chart text').first().boundingBox();
      assert.ok(height >= 11, String(height));
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    },
    { viewport: { width: 390, height: 760 } },
  );
});
