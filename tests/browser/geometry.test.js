// No label touches another label, a shape or an edge, and nothing is clipped, as Chromium really
// sets the text.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { draw, launch, visit } from './harness.js';

const browser = await launch();
after(() => browser.close());

/** Runs in the page. Outlines and edges are sampled point by point against each label's ink. */
function collisions() {
  const picture = document.querySelector('#figure svg') ?? document.documentElement;
  const ruler = document.createElementNS('http://www.w3.org/1999/xhtml', 'canvas').getContext('2d');
  const labels = [...picture.querySelectorAll('text')].map((text) => {
    const { x, width } = text.getBBox();
    const baseline = text.y.baseVal[0].value;
    ruler.font = getComputedStyle(text).font;
    const ink = ruler.measureText(text.textContent);
    return {
      text: text.textContent,
      left: x,
      right: x + width,
      top: baseline - ink.actualBoundingBoxAscent,
      bottom: baseline + ink.actualBoundingBoxDescent,
    };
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
  for (const shape of picture.querySelectorAll(
    ':is(polyline, polygon, rect, ellipse):not(.paper, .target, .halo, .grid)',
  )) {
    const reach = parseFloat(getComputedStyle(shape).strokeWidth) / 2 - 0.6;
    const length = shape.getTotalLength();
    for (let along = 2 * reach; along < length - 2 * reach; along += 3) {
      const point = shape.getPointAtLength(along);
      const dot = {
        left: point.x - reach,
        right: point.x + reach,
        top: point.y - reach,
        bottom: point.y + reach,
      };
      if (clipped(dot)) found.add(`a ${shape.classList} is clipped`);
      for (const label of labels)
        if (meet(dot, label)) found.add(`${label.text} meets a ${shape.classList}`);
    }
  }
  return { found: [...found], labels: labels.length };
}

const NAMES =
  '"一个很长很长的中文名字的根节点": ["A rather long name for one node": [左: 12345, "Wwwwwwwwwwwwwwwwwwwwwwww": -1/3], 乙: max(0.25, [-99999, 22/7]), [-5, 1, 2], 7]';
const TREES = [
  ['bags'],
  ['ragged'],
  ['pi'],
  [NAMES],
  ['dice', '--algorithm', 'star1'],
  ['equality', '--algorithm', 'pvs', '--ids', 'paths'],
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
];

async function assertClear(page, what) {
  const { found, labels } = await page.evaluate(collisions);
  assert.ok(labels > 5);
  assert.deepEqual(found, [], what);
}

test('figures are free of collisions', async () => {
  await visit(browser, draw('html', 'bags'), async (page) => {
    const other = await page.context().newPage();
    for (const args of [
      ...TREES.flatMap((tree) => STYLES.map((style) => [...tree, ...style])),
      ...GAMES,
    ]) {
      await other.goto(draw('svg', ...args));
      await assertClear(other, args.join(' '));
    }
  });
});

test('so is the page, after a long value is typed and the order is reversed', async () => {
  for (const tree of ['bags', 'ragged']) {
    await visit(browser, draw('html', tree), async (page) => {
      await assertClear(page, tree);
      await page.locator('#leaves input').first().fill('-1234');
      await page.check('#edit-order');
      await assertClear(page, `${tree}, edited`);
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
