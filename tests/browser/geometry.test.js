// No label touches another label, a shape or an edge, and nothing is clipped, as Chromium really
// sets the text.

import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { draw, launch, run, scratch, visit } from './harness.js';
import { HOMEWORK, SIZES } from './stepping.js';

const browser = await launch();
after(() => browser.close());

/** Runs in the page. Outlines and edges are sampled point by point against each label's ink. */
function collisions() {
  const picture = document.querySelector('#figure svg') ?? document.documentElement;
  const ruler = document.createElementNS('http://www.w3.org/1999/xhtml', 'canvas').getContext('2d');
  // A slide scales its tree, so each box is brought into the picture's own coordinates.
  const placed = (element, [left, top], [right, bottom]) => {
    const matrix = picture.getScreenCTM().inverse().multiply(element.getScreenCTM());
    const start = new DOMPoint(left, top).matrixTransform(matrix);
    const end = new DOMPoint(right, bottom).matrixTransform(matrix);
    return { left: start.x, top: start.y, right: end.x, bottom: end.y };
  };
  const labels = [...picture.querySelectorAll('text')].map((text) => {
    const { x, width } = text.getBBox();
    const baseline = text.y.baseVal[0].value;
    ruler.font = getComputedStyle(text).font;
    const ink = ruler.measureText(text.textContent);
    const top = baseline - ink.actualBoundingBoxAscent;
    const bottom = baseline + ink.actualBoundingBoxDescent;
    return { text: text.textContent, ...placed(text, [x, top], [x + width, bottom]) };
  });
  const { x, y, width, height } = picture.viewBox.baseVal;
  const clipped = (box) =>
    box.left < x || box.top < y || box.right > x + width || box.bottom > y + height;
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const found = new Set(labels.filter(clipped).map(({ text }) => `${text} is clipped`));
  labels.forEach((a, at) =>
    labels
      .slice(0, at)
      .filter((b) => meet(a, b))
      .forEach((b) => found.add(`${a.text} meets ${b.text}`)),
  );
  // A glow lies behind labels on purpose.
  const glows = '.halo, .flow, .lit';
  // A page crops a board by its frame, which then stands for all that is in it.
  const cells = '#figure svg svg *';
  for (const shape of picture.querySelectorAll(
    `:is(polyline, polygon, rect, ellipse):not(.paper, .target, .ring, .grid, .hatch, ${glows}, ${cells})`,
  )) {
    const reach = parseFloat(getComputedStyle(shape).strokeWidth) / 2 - 0.6;
    const bounds = shape.getBBox();
    const around = placed(
      shape,
      [bounds.x - 3, bounds.y - 3],
      [bounds.x + bounds.width + 3, bounds.y + bounds.height + 3],
    );
    const near = labels.filter((label) => meet(around, label));
    const length = near.length || clipped(around) ? shape.getTotalLength() : 0;
    for (let along = 2 * reach; along < length - 2 * reach; along += 3) {
      const { x, y } = shape.getPointAtLength(along);
      const dot = placed(shape, [x - reach, y - reach], [x + reach, y + reach]);
      if (clipped(dot)) found.add(`a ${shape.classList} is clipped`);
      for (const label of near)
        if (meet(dot, label)) found.add(`${label.text} meets a ${shape.classList}`);
    }
  }
  return { found: [...found], labels: labels.length };
}

const NAMES =
  '"一个很长很长的中文名字的根节点": ["A rather long name for one node": [左: 12345, "Wwwwwwwwwwwwwwwwwwwwwwww": -1/3], 乙: max(0.25, [-99999, 22/7]), [-5, 1, 2], 7]';
const ESTIMATED =
  '@max A long name for a player\n[甲: ~4 [~-3.5 [3, 9], ~6 [1, 2]], B: ~6 [~-20 [8, 9], ~7 [5, 6]], ~1 [~5 [1, 2], -40]]';
const TREES = [
  ['bags'],
  ['ragged'],
  ['pi'],
  [NAMES],
  ['dice', '--algorithm', 'star1'],
  ['equality', '--algorithm', 'pvs', '--ids', 'paths'],
  [ESTIMATED, '--depth', '2'],
  [ESTIMATED, '--deepen'],
];
const STYLES = [
  [],
  ['--lang', 'zh', '--order', 'reversed', '--visit-order'],
  ['--direction', 'right', '--labels', 'interval'],
  ['--shapes', 'boxes', '--labels', 'history', '--font-size', '24'],
  ['--direction', 'right', '--step', '6', '--font-size', '11'],
];
const GAMES = [
  ['tictactoe', '--position', 'b2a1c3a3a2'],
  ['gomoku', '--position', 'h8i9h9'],
  ['chomp', '--size', '2x3', '--table', '--direction', 'right'],
  ['connect4', '--depth', '2', '--show-depth', '2'],
  ['tictactoe', '--eval', 'lines', '--symmetry', '--depth', '2'],
  ['[[3, 5], [2, x: ?, ?, "a longer name": ?]]'],
];

const BOARDS = [
  ['tictactoe'],
  ['chomp', '--size', '3x4'],
  ['gomoku', '--position', 'h8i9h9', '--depth', '3'],
  ['connect4', '--position', '4453', '--depth', '4'],
];
const VIEWS = [
  [],
  ['--view', 'focus', '--step', '9'],
  ['--view', 'focus', '--step', '11', '--lang', 'zh', '--pseudocode'],
  ['--view', 'map'],
  ['--view', 'map', '--step', '12', '--lang', 'zh'],
];
/** The first 27 pairs of digits of π, three to a node. */
const WIDE = [
  '31 41 59 26 53 58 97 93 23 84 62 64 33 83 27 95 2 88 41 97 16 93 99 37 51 5 82',
  '--branching',
  '3',
];

async function assertClear(page, what) {
  const { found, labels } = await page.evaluate(collisions);
  assert.ok(labels > 5);
  assert.deepEqual(found, [], what);
}

test('figures are free of collisions', async () => {
  const trees = TREES.flatMap((tree) => STYLES.map((style) => [...tree, ...style]));
  for (const args of [...trees, ...GAMES]) await assertAllClear([draw('svg', ...args)], args);
});

/** Opens each of `addresses` in turn. */
async function assertAllClear(addresses, what) {
  const page = await browser.newPage();
  for (const address of addresses) {
    await page.goto(address);
    await assertClear(page, `${what.join(' ')}: ${address}`);
  }
  await page.close();
}

test('so are all three views, of trees and of boards', async () => {
  for (const source of [[NAMES], ['pi'], ...BOARDS])
    for (const args of VIEWS.map((view) => [...source, ...view]))
      await assertAllClear([draw('svg', ...args)], args);
});

test('so are slides', async () => {
  for (const args of [
    ['bags', '--steps', 'blank,all', '--ask', '--pseudocode', '--lang', 'zh'],
    [NAMES, '--steps', 'cutoffs', '--hide-unread'],
    [...WIDE, '--steps', 'cutoffs'],
    ...HOMEWORK.map((tree) => [...tree, '--steps', 'cutoffs,20']),
    ['pi', '--steps', '20-40', '--lang', 'zh'],
    ...BOARDS.map((board) => [...board, '--steps', '20-32']),
  ]) {
    const folder = mkdtempSync(join(scratch, 'slides'));
    run('draw', ...args, '-o', join(folder, 's.svg'));
    const slides = readdirSync(folder).map((name) => pathToFileURL(join(folder, name)).href);
    assert.ok(slides.length);
    await assertAllClear(slides, args);
  }
});

test('so are the pictures of a comparison', async () => {
  const file = join(scratch, 'compared.svg');
  for (const args of [['pi'], ['tictactoe', '--lang', 'zh'], ['connect4', '--depth', '4']]) {
    run('compare', ...args, '-o', file);
    await assertAllClear([pathToFileURL(file).href], args);
  }
});

test('so is the page, after a long value is typed and the order is reversed', async () => {
  for (const tree of [['bags'], ['ragged'], WIDE, ...HOMEWORK]) {
    await visit(browser, draw('html', ...tree), async (page) => {
      await assertClear(page, tree);
      await page.keyboard.press('[');
      await assertClear(page, `${tree}, at a cutoff`);
      await page.keyboard.press('End');
      await page.locator('#leaves input').first().fill('-1234');
      await page.check('#edit-order');
      await assertClear(page, `${tree}, edited`);
    });
  }
});

test("so is the page's focus view, at each size, while stepping and when opened", async () => {
  const sources = [
    [NAMES, '--view', 'focus', '--lang', 'zh'],
    ['pi', '--visit-order', '--shapes', 'boxes', '--order', 'reversed'],
    ['dice', '--algorithm', 'star1', '--view', 'focus', '--labels', 'history'],
    ['chomp', '--size', '3x4', '--table'],
    ...BOARDS.slice(2),
    ['tictactoe', '--position', 'b2'],
  ];
  for (const args of sources) {
    await visit(browser, draw('html', ...args), async (page) => {
      for (const viewport of SIZES) {
        await page.setViewportSize(viewport);
        for (const keys of ['End', '[', '[', 'ArrowLeft', 'Home ]', 'ArrowLeft']) {
          for (const key of keys.split(' ')) await page.keyboard.press(key);
          await assertClear(
            page,
            `${args.join(' ')}, ${await page.innerText('#heading')}, ${viewport.width}`,
          );
        }
        await page.keyboard.press('End');
        await page.locator('#figure [role=button]').nth(1).press('Enter');
        await assertClear(page, `${args.join(' ')}, opened, ${viewport.width}`);
      }
    });
  }
});

test('the check does notice a collision', async () => {
  await visit(browser, draw('html', 'bags'), async (page) => {
    await page.evaluate(() =>
      document.querySelector('text.reason').setAttribute('font-size', '60'),
    );
    assert.notDeepEqual((await page.evaluate(collisions)).found, []);
  });
});

test('so are the figures of Monte Carlo tree search and of max^n', async () => {
  const sampled = [...BOARDS.map(([game]) => [game]), ['bags'], WIDE].flatMap((source) =>
    [[], ['--step', '9'], ['--step', '157', '--lang', 'zh'], ['--step', '159']].map((view) => [
      ...source,
      ...['--algorithm', 'mcts', '--iterations', '60'],
      ...view,
    ]),
  );
  const typed = [
    ['mcts'],
    ['mcts', '--playout', 'draw', '--step', '4', '--lang', 'zh'],
    ['three-players'],
    ['three-players', '--players', '张三,A rather long name,王五', '--step', '5'],
  ];
  for (const args of [...sampled, ...typed]) await assertAllClear([draw('svg', ...args)], args);
});
