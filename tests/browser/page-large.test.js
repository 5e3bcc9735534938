// The page of a large search: the focus view, the map, and walking down the finished tree.

import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { after, test } from 'node:test';

import { assertAccessible, draw, launch, run, visit } from './harness.js';
import {
  GOMOKU,
  LAPTOP,
  PHONE,
  SIZES,
  assertKeys,
  smallestLabel,
  stepOf,
  typeInto,
} from './stepping.js';

const browser = await launch();
after(() => browser.close());
const tictactoe = draw('html', 'tictactoe');
const { steps } = JSON.parse(run('draw', 'tictactoe', '-f', 'json'));
const entered = (node) => steps.find((step) => step.node === node).step;
const returned = (node) => steps.findLast((step) => step.node === node).step;

const atEachSize = async (address, use) => {
  for (const viewport of SIZES) await visit(browser, address, use, { viewport });
};
const item = (page, name) => page.locator('#figure').getByRole('button', { name });

/** Runs in the page: the noughts and crosses on the board of the item whose title starts so. */
function piecesOf(title) {
  const groups = [...document.querySelectorAll('#figure g[role=button]')];
  const board = groups
    .find((it) => it.firstChild.textContent.startsWith(title))
    .querySelector('svg');
  return [...board.querySelectorAll('g[transform]')].map((piece) => {
    const [x, y] = piece.getAttribute('transform').match(/\d+/g);
    return `${piece.querySelector('ellipse') ? 'O' : 'X'} ${'abc'[x / 20]}${3 - y / 20}`;
  });
}

test('the picture follows the step, with the board of its position', () => {
  assert.ok(statSync(new URL(tictactoe)).size <= 2e6);
  return atEachSize(tictactoe, async (page) => {
    for (const step of [2, 777, 15000, steps.length - 1]) {
      const { node, text } = steps[step - 1];
      await typeInto(page, '#jump', String(step));
      assert.equal(await page.innerText('#sentence'), text);
      const pieces = await page.evaluate(piecesOf, `position ${node},`);
      const played = node.split(' ').map((move, ply) => `${'XO'[ply % 2]} ${move}`);
      assert.deepEqual(pieces.sort(), played.sort());
      assert.ok((await page.locator('#stage *').count()) < 1000);
    }
    await assertAccessible(page);
    await page.click('#first');
    await assertKeys(page, [
      ['ArrowRight', 2],
      ['ArrowRight', 3],
      ['o', returned('a3 b3')],
      ['u', returned('a3')],
      ['o', returned('b3')],
    ]);
  });
});

test("a game's picture has no board that the search has not come to", () =>
  visit(browser, `${tictactoe}#step=2`, async (page) => {
    assert.equal(await page.locator('#figure .board').count(), 2);
    assert.deepEqual((await page.textContent('#figure')).match(/\d to try/g), [
      '8 to try',
      '8 to try',
    ]);
  }));

test('a large typed tree gets the same view, with a name on each node', () => {
  const leaves = Array.from({ length: 4096 }, (_, at) => (at * 7919) % 100).join(' ');
  const args = [leaves, '--branching', '4'];
  const { node } = JSON.parse(run('draw', ...args, '-f', 'json')).steps[499];
  return visit(browser, `${draw('html', ...args)}#step=500`, async (page) => {
    const lit = await page.locator('#figure g:has(> .halo) text').allTextContents();
    assert.ok(lit.includes(node), `${node} among ${lit}`);
    await page.keyboard.press('End');
    await typeInto(page, '#position', '１．１。１');
    assert.match(await page.innerText('#heading'), /^At node 1\.1\.1 /);
  });
});

/** Clicks the map at a share of its width, in one of its ten rows. */
async function clickMap(page, across, row) {
  await page.locator('#map').evaluate((map) => map.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await page.locator('#map .frame').boundingBox();
  await page.mouse.click(x + across * width, y + ((row + 0.5) * height) / 10);
}

test('the map fills in as the search goes, and leads to the place that is chosen', () =>
  atEachSize(`${tictactoe}#step=${returned('a3')}`, async (page) => {
    const filled = () =>
      page.evaluate(() => {
        const width = (selector) => document.querySelector(selector).getBoundingClientRect().width;
        return Math.round((9 * width('#map .hatched')) / width('#map .frame'));
      });
    assert.equal(await filled(), 1);
    await clickMap(page, 4.5 / 9, 1);
    assert.equal(await stepOf(page), entered('b2'));
    assert.equal(await filled(), 4);
    await clickMap(page, 1.5 / 9, 1);
    assert.equal(await stepOf(page), entered('b3'));
    await page.click('#last');
    await clickMap(page, 4.8 / 9, 2);
    assert.match(await page.innerText('#heading'), /Why was this cut/);
    assert.equal(await stepOf(page), returned('b2') - 1);
  }));

test('the map zooms into a subtree, and follows the reader out of it', () =>
  atEachSize(`${tictactoe}#step=${entered('b2 a3 c3')}`, async (page) => {
    await page.click('#map-in');
    await page.click('#map-in');
    assert.match(await page.innerText('#map-caption'), /under position b2 a3,/);
    assert.deepEqual((await page.locator('#map text').allTextContents()).sort(), ['b3', 'c3']);
    await page.click('#map-out');
    assert.match(await page.innerText('#map-caption'), /under position b2,/);
    await page.keyboard.press('Home');
    assert.match(await page.innerText('#map-caption'), /^The whole search/);
  }));

test('a student walks down the finished search, through folded moves too', () =>
  atEachSize(`${tictactoe}#at=`, async (page) => {
    const last = item(page, /^position c1,/);
    while (!(await last.count()))
      await item(page, /more: show/)
        .last()
        .press('Enter');
    await last.press('Enter');
    await item(page, /^position c1 b2,/).press('Enter');
    assert.equal(await stepOf(page), steps.length);
    assert.equal(await page.innerText('#sentence'), steps[returned('c1 b2') - 1].text);
    await page.waitForURL(/#at=c1\+b2$/);
    await page.reload();
    await page.click('#go');
    assert.equal(await stepOf(page), entered('c1 b2'));
  }));

test('the opening picture shows a cut, whose stub says why, and its bundles open', () =>
  atEachSize(draw('html', ...GOMOKU), async (page) => {
    await item(page, /why was this cut/)
      .first()
      .press('Enter');
    assert.match(await page.innerText('#sentence'), /^α-cutoff at position/);
    await page.click('#back');
    await page.locator('#back').waitFor({ state: 'hidden' });
    const boards = () => page.locator('#figure g:has(.board) > title').allTextContents();
    const before = await boards();
    await item(page, /^Moves at the root, \d+ more/)
      .last()
      .press('Enter');
    const opened = await boards();
    assert.ok(opened.some((board) => !before.includes(board)));
    await page.waitForURL(/#at=&from=\d+$/);
    await page.reload();
    assert.deepEqual(await boards(), opened);
  }));

test('a position can be typed, in any usual way', () =>
  atEachSize(tictactoe, async (page) => {
    for (const typed of ['b2 a3 c1', ' B2,A3, c1 ', 'b2a3c1', 'ｂ２，ａ３　ｃ１']) {
      await typeInto(page, '#position', typed);
      assert.match(await page.innerText('#heading'), /^At position b2 a3 c1 /, typed);
      await page.click('#last');
    }
    await typeInto(page, '#position', 'b2 b2');
    assert.match(
      await page.innerText('#position-fault'),
      /no “b2” at position b2\. Its moves there are a3, b3,/,
    );
    await typeInto(page, '#position', 'b2 c1 a1');
    assert.equal(await page.innerText('#sentence'), steps[returned('b2') - 2].text);
    assert.match(await page.innerText('#position-fault'), /never came to position b2 c1, .*“a1”/);
    await typeInto(page, '#position', 'a3 b3');
    assert.equal(await stepOf(page), entered('a3 b3'));
  }));

test("a typed tree's node can be typed by its name, unless several have it", () =>
  visit(
    browser,
    draw('html', '[左: [x: 1, 2], [x: 3, "1": 4]]', '--view', 'focus'),
    async (page) => {
      await typeInto(page, '#position', 'X');
      assert.match(await page.innerText('#position-fault'), /Several nodes .* 1\.1, 2\.1/);
      await typeInto(page, '#position', '左');
      assert.match(await page.innerText('#heading'), /^At 左 /);
      await typeInto(page, '#position', '"1"');
      await page.waitForURL(/#at=2\.2$/);
    },
  ));

test('the list of cutoffs can be narrowed to the subtree in view', () =>
  visit(
    browser,
    `${tictactoe}#at=b2+a3+c3`,
    async (page) => {
      await page.check('#narrow');
      while (await page.isVisible('#more')) await page.click('#more');
      const below = steps.filter((it) => it.action === 'cutoff' && it.node.startsWith('b2 a3 c3'));
      assert.ok(below.length > 10);
      assert.deepEqual(
        await page.locator('#cutoffs a').allTextContents(),
        below.map(({ step }) => `Step ${step}`),
      );
    },
    { viewport: LAPTOP },
  ));

test('an address that names a cut move says why, and one that names none says so', async () => {
  await visit(browser, `${tictactoe}#at=b2+c1`, async (page) => {
    assert.equal(await stepOf(page), returned('b2') - 1);
  });
  await visit(browser, `${tictactoe}#at=b2+b2`, async (page) => {
    assert.match(await page.innerText('#edited'), /not in this search/);
  });
});

test('long and deep names stay legible, and tell the nodes apart', async () => {
  const long = `[${'W'.repeat(40)}: [1, 2], ${'w'.repeat(40)}: [0, 4]]`;
  const look = async (page) => assert.ok((await page.evaluate(smallestLabel)) >= 9);
  await visit(browser, draw('html', long), look, { viewport: PHONE });
  const deep = `${'['.repeat(30)}1${', 2]'.repeat(30)}`;
  await visit(browser, `${draw('html', deep)}#step=20`, async (page) => {
    const levels = (await page.textContent('#figure')).match(/level \d\d/g);
    assert.ok(levels.includes('level 19') && levels.includes('level 18'));
  });
});
