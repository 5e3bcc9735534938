// The map that the page works out is the map that the command draws.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { draw, launch, visit } from './harness.js';

const browser = await launch();
after(() => browser.close());

/** Runs in a page or a figure: what the map shows at each point of a grid. */
function sample([across, down]) {
  const map = document.querySelector('#map, [data-part=map]');
  const frame = map.querySelector('.frame').getBoundingClientRect();
  // The page's frame is drawn half a pixel inside its tiles.
  const span = map.id ? map.getBoundingClientRect() : frame;
  const tiles = [
    ...map.querySelectorAll('.pruned:not(pattern *), .hatched, .paper, .known, .partly, .searched'),
  ];
  return Array.from({ length: across * down }, (_, at) => {
    const x = span.x + (span.width * ((at % across) + 0.37)) / across;
    const y = frame.y + (frame.height * (Math.floor(at / across) + 0.5)) / down;
    const covers = (tile) =>
      tile.isPointInFill(new DOMPoint(x, y).matrixTransform(tile.getScreenCTM().inverse()));
    const role = tiles.findLast(covers)?.classList[0] ?? 'paper';
    return role === 'hatched' ? 'pruned' : role;
  });
}

test('while stepping and at the end, but for the gaps that part the nodes', async () => {
  const searches = [
    ['ragged --order reversed', 5, [9, 30, 42]],
    ['equality --algorithm pvs', 4, [8, 14]],
    ['transposition --table', 4, [12]],
    ['chomp --size 2x3 --table', 7, [20, 35]],
    ['connect4 --size 4x4 --depth 3 --deepen', 3, [14]],
    ['tictactoe', 10, [15000, 33501]],
  ];
  const roles = new Set();
  for (const [search, rows, steps] of searches) {
    const args = search.split(' ');
    const address = draw('html', ...args, '--view', 'focus');
    for (const step of steps) {
      const maps = [];
      let columns = 0;
      const figure = draw('svg', ...args, '--view', 'map', '--step', String(step));
      await visit(browser, figure, async (page) => {
        maps.push(await page.evaluate(sample, [53, rows]));
        columns = parseInt(await page.getAttribute('.frame', 'width'));
      });
      await visit(browser, `${address}#step=${step}`, async (page) => {
        // The page's columns are two pixels wide.
        await page.addStyleTag({ content: `#map { flex: none; width: ${2 * columns}px; }` });
        await page.evaluate(() => dispatchEvent(new Event('resize')));
        maps.push(await page.evaluate(sample, [53, rows]));
      });
      const pairs = maps[0].map((role, at) => [role, maps[1][at]]);
      const alike = pairs.filter(([one, other]) => one === other).map(([role]) => role);
      const inGaps = pairs.filter((pair) => pair.toSorted().join() === 'paper,searched');
      assert.equal(alike.length + inGaps.length, pairs.length, `${search}, step ${step}`);
      assert.ok(inGaps.length < pairs.length / 25, `${search}, step ${step}`);
      for (const role of alike) roles.add(role);
    }
  }
  assert.deepEqual([...roles].sort(), ['known', 'paper', 'partly', 'pruned', 'searched']);
});
