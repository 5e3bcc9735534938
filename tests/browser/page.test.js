// The page, driven as a student would drive it.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { assertAccessible, draw, launch, visit } from './harness.js';
import { assertKeys, stepOf } from './stepping.js';

const browser = await launch();
after(() => browser.close());
const bags = draw('html', 'bags');

test('it opens on the finished report, and keys move it', () =>
  visit(browser, bags, async (page) => {
    assert.match(
      await page.innerText('header'),
      /value 6 yuan, by B · read 5 of 6 leaves · 1 cutoff/,
    );
    assert.match(
      await page.innerText('#comparison'),
      /Minimax\s+10\s+6\s+0\s+Alpha-beta\s+9\s+5\s+1/,
    );
    assert.match(await page.innerText('#below'), /prunetree draw bags -o page.html/);
    await page.click('#start');
    await assertKeys(page, [
      ['ArrowRight', 2],
      [' ', 3],
      ['PageDown', 4],
      ['ArrowDown', 5],
      ['PageUp', 4],
      ['ArrowLeft', 3],
      [']', 12],
      ['End', 14],
      ['[', 12],
      ['Home', 1],
      ['ArrowLeft', 1],
    ]);
    await page.keyboard.press('?');
    assert.match(await page.innerText('dialog[open]'), /Next cutoff/);
  }));

test('the address holds the step and the language', () =>
  visit(browser, `${bags}#step=12`, async (page) => {
    assert.equal(await page.innerText('#heading'), 'Step 12 of 14 · cutoff');
    assert.match(
      await page.innerText('#pseudocode [aria-current]'),
      /if α ≥ β: break\s+α = 6, β = 4/,
    );
    assert.match(await page.innerText('#stack'), /C MIN\s+6\s+4\s+4/);
    assert.match(await page.textContent('#numberline'), /α = 6β = 44/);
    await page.click('#previous');
    await page.click('#language');
    await page.waitForURL(/#step=11&lang=zh$/);
    await page.reload();
    assert.equal(await page.innerText('#heading'), '第 11 步，共 14 步 · 读取');
    assert.equal(await page.getAttribute('html', 'lang'), 'zh');
  }));

test('nothing is revealed early, and stepping back restores each step', () =>
  visit(browser, `${bags}#step=1`, async (page) => {
    const state = () =>
      page.evaluate(() =>
        [document.body.innerText, document.querySelector('#figure').innerHTML].join(),
      );
    const forward = [];
    for (let step = 1; step < 14; step++) {
      forward.push(await state());
      assert.doesNotMatch(forward.at(-1), /edge-best|5 of 6|by B|Jia gets/, `step ${step}`);
      assert.equal(/cut-mark|α-cutoff|"unread"/.test(forward.at(-1)), step >= 12, `step ${step}`);
      assert.equal(/≤4/.test(forward.at(-1)), step >= 11, `step ${step}`);
      await page.keyboard.press('ArrowRight');
    }
    for (const expected of forward.reverse()) {
      await page.keyboard.press('ArrowLeft');
      assert.equal(await state(), expected);
    }
  }));

test('it plays only when asked to', () =>
  visit(browser, `${bags}#step=1`, async (page) => {
    await page.clock.install();
    await page.reload();
    await page.clock.runFor(10000);
    assert.equal(await stepOf(page), 1);
    await page.click('#play');
    await page.clock.runFor(60000);
    assert.deepEqual([await stepOf(page), await page.innerText('#play')], [14, 'Play']);
  }));

test('a pruned branch says why, and a visited node goes to its step', () =>
  visit(browser, bags, async (page) => {
    await page.getByRole('button', { name: 'leaf 2 of C: why was this cut?' }).press('Enter');
    assert.equal(await page.innerText('#heading'), 'Step 12 of 14 · Why was this cut?');
    assert.match(
      await page.innerText('#sentence'),
      /Jia already has 6 yuan at the root, from B \(leaf 1 of B\)/,
    );
    assert.deepEqual(
      await page.$$eval('.halo', (halos) => halos.map((halo) => halo.parentNode.dataset.node)),
      ['0', '3', '6'],
    );
    await page.locator('[data-node="2"] polygon.min').click();
    assert.equal(await stepOf(page), 6);
  }));

test('every algorithm lights a line of its pseudocode at every step, and says why it cannot be edited', async () => {
  const searches = [
    'equality --algorithm pvs',
    'bags --algorithm mtdf --table',
    'dice --algorithm star1',
    'dice',
    'bags --algorithm negamax --test-first',
    'chomp --size 2x2 --deepen --all-best',
  ];
  for (const search of searches) {
    await visit(browser, draw('html', ...search.split(' ')), async (page) => {
      assert.match(await page.innerText('#whatif'), /Editing is off: /);
      const unlit = await page.evaluate(() => {
        document.querySelector('#start').click();
        return Array.from({ length: document.querySelector('#timeline').max - 1 }, (_, at) => {
          const lit = document.querySelector('#pseudocode [aria-current]');
          document.querySelector('#next').click();
          return lit &&
            !/undefined|(?<!window is )null(?! window)|NaN/.test(document.body.innerText)
            ? []
            : [at + 1];
        }).flat();
      });
      assert.deepEqual(unlit, [], search);
    });
  }
});

test('it is accessible and fits, at each size, light and dark', async () => {
  for (const [width, height, colorScheme] of [
    [1920, 1080, 'light'],
    [1024, 768, 'dark'],
    [360, 740, 'light'],
    [740, 360, 'light'],
  ]) {
    await visit(
      browser,
      bags,
      async (page) => {
        for (const key of ['End', '[']) {
          await page.keyboard.press(key);
          await assertAccessible(page);
          assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
          const [figure, panel] = await Promise.all(
            ['#figure', '#panel'].map((id) => page.locator(id).boundingBox()),
          );
          assert.ok(
            figure.x + figure.width <= panel.x + 1 || figure.y + figure.height <= panel.y + 1,
          );
        }
      },
      { viewport: { width, height }, colorScheme, reducedMotion: 'reduce' },
    );
  }
});

test('without JavaScript it shows the final figure and the cutoffs', () =>
  visit(
    browser,
    bags,
    async (page) => {
      assert.match(await page.textContent('#figure'), /4 ≤ 6/);
      assert.match(await page.innerText('#cutoffs'), /Step 12 α-cutoff at C/);
      assert.ok(!(await page.isVisible('#controls')));
    },
    { javaScriptEnabled: false },
  ));

test("an author's markup stays text", () => {
  const name = '</script><img src=x onerror=alert(1)><!-- {node}';
  return visit(
    browser,
    draw('html', `@title ${name}\n@story ${name}\n@max <b>\n["${name}": [1, 2], [0, 5]]`),
    async (page) => {
      assert.equal(await page.title(), name);
      await assertKeys(page, [
        ['Home', 1],
        ['ArrowRight', 2],
      ]);
      assert.ok((await page.innerText('#sentence')).includes(name));
      assert.equal(await page.locator('img, #panel b').count(), 0);
    },
  );
});

test('a page says what Star1 needs in order to prune, and which test it runs', async () => {
  await visit(
    browser,
    draw('html', '[chance(3,12,9),chance(2,4,6),chance(15,6,0)]'),
    async (page) => {
      assert.match(
        await page.innerText('#saving'),
        /11% fewer leaves.*told beforehand that every leaf lies within \[0, 15\]/,
      );
    },
  );
  await visit(
    browser,
    `${draw('html', 'max(9, chance(max(1,2,3), 4))', '--algorithm', 'star1')}#step=5`,
    async (page) => {
      assert.match(await page.innerText('#pseudocode'), /if v ≥ β: break/);
      assert.doesNotMatch(await page.innerText('#stepper'), /α ≥ β/);
    },
  );
});
