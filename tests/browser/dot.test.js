// DOT as each Graphviz lays it out, and as Chromium then really sets the text.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { instance as newViz } from '@viz-js/viz';
import { instance as oldViz } from 'viz-3.29';

import { launch, run, scratch } from './harness.js';

const browser = await launch();
after(() => browser.close());

function installed(sources) {
  const files = sources.map((_, at) => join(scratch, `${at}.dot`));
  files.forEach((file, at) => writeFileSync(file, sources[at]));
  execFileSync('dot', ['-Tsvg', '-O', ...files]);
  return files.map((file) => readFileSync(`${file}.svg`, 'utf8'));
}

const inBrowsers = (viz) => (sources) =>
  sources.map((source) => viz.renderString(source, { format: 'svg' }));

const ENGINES = { dot: installed, 'viz.js': inBrowsers(await newViz()) };

/** Runs in the page. */
function faults([svg, isSideways]) {
  document.body.innerHTML = svg.slice(svg.indexOf('<svg'));
  const found = [];
  const ruler = document.createElement('canvas').getContext('2d');
  const labels = [...document.querySelectorAll('text')].map((text) => {
    const { x, width } = text.getBBox();
    ruler.font = getComputedStyle(text).font;
    const { actualBoundingBoxAscent, actualBoundingBoxDescent } = ruler.measureText(
      text.textContent,
    );
    const baseline = text.y.baseVal[0].value;
    const top = baseline - actualBoundingBoxAscent;
    const bottom = baseline + actualBoundingBoxDescent;
    return {
      text,
      words: text.textContent,
      left: x + 1,
      right: x + width - 1,
      top: top + 1,
      bottom: bottom - 1,
    };
  });
  const corners = ({ left, right, top, bottom }) =>
    [left, right].flatMap((x) => [top, bottom].map((y) => new DOMPoint(x, y)));
  const outline = (node) => node.querySelector('polygon, ellipse, path');
  const nodes = [...document.querySelectorAll('.node')];
  const shapes = nodes.map((node) => ({
    node,
    shape: outline(node),
    box: outline(node).getBBox(),
  }));
  const paper = document.querySelector('.graph > polygon');
  for (const [at, label] of labels.entries()) {
    const own = label.text.closest('.node');
    if (!corners(label).every((point) => (own ? outline(own) : paper).isPointInFill(point)))
      found.push(`${label.words} leaves its shape`);
    for (const other of labels.slice(0, at)) {
      const isAcross = label.left < other.right && other.left < label.right;
      if (isAcross && label.top < other.bottom && other.top < label.bottom)
        found.push(`${label.words} meets ${other.words}`);
    }
    if (!own && shapes.some(({ shape }) => corners(label).some((it) => shape.isPointInFill(it))))
      found.push(`${label.words} lies on a node`);
  }
  const title = (element) => element.querySelector('title').textContent;
  const middle = ({ x, y, width, height }) => (isSideways ? y + height / 2 : x + width / 2);
  const places = new Map(shapes.map(({ node, box }) => [title(node), middle(box)]));
  return { found, places: [...places] };
}

/** Each node's children, in the order in which their edges are written. */
function families(source) {
  const children = new Map();
  for (const [, parent, child] of source.matchAll(/"([^"]+)" -> "([^"]+)"/g))
    children.set(parent, [...(children.get(parent) ?? []), child]);
  return [...children.values()];
}

async function check(figures, edits) {
  const page = await browser.newPage();
  const drawn = figures.map((words) => run('draw', ...words, '-f', 'dot'));
  const found = [];
  for (const [edit, edited] of Object.entries(edits)) {
    const sources = drawn.map(edited);
    for (const [engine, render] of Object.entries(ENGINES)) {
      for (const [at, svg] of render(sources).entries()) {
        const seen = await page.evaluate(faults, [svg, figures[at].includes('right')]);
        const places = new Map(seen.places);
        for (const family of families(sources[at])) {
          if (family.some((child, nth) => nth && places.get(family[nth - 1]) >= places.get(child)))
            seen.found.push(`${family} are out of order`);
        }
        assert.ok(places.size > 1);
        found.push(
          ...seen.found.map((it) => `${figures[at].join(' ')}, ${edit}, ${engine}: ${it}`),
        );
      }
    }
  }
  inBrowsers(await oldViz())(drawn);
  await page.close();
  assert.deepEqual(found.slice(0, 30), []);
}

const AS_WRITTEN = { 'as written': (source) => source };
const EDITED = {
  renamed: (source) => source.replace(/^( +"[^"]+" \[label=")/gm, '$1A new name '),
  'in Times': (source) => source.replaceAll('Helvetica', 'Times'),
  'in Courier': (source) => source.replaceAll('Helvetica', 'Courier'),
};
const GAMES = [
  ['tictactoe'],
  ['chomp'],
  ['gomoku', '--position', 'h8 i9 h9', '--depth', '2'],
  ['connect4', '--position', '4453', '--depth', '4'],
];
const WALKED = ['mcts', 'three-players'];
const TREES = run('examples')
  .split('\n')
  .map((line) => /^\s*([a-z][a-z0-9-]+) {2}/.exec(line)?.[1])
  .filter(
    (name) =>
      name &&
      !/alpha-beta$/.test(name) &&
      !WALKED.includes(name) &&
      !GAMES.some(([game]) => game === name),
  );
const SOURCES = [...TREES.map((name) => [name]), ...GAMES];
const NOTATIONS = ['window', 'interval', 'history', 'bounds', 'none'].flatMap((labels) =>
  ['triangles', 'boxes'].map((shapes) => ['--labels', labels, '--shapes', shapes]),
);

test('every built-in keeps its order and its labels in each notation', async () => {
  assert.ok(TREES.includes('horizon') && TREES.length > 15);
  await check(
    SOURCES.flatMap((source) => NOTATIONS.map((notation) => [...source, ...notation])),
    AS_WRITTEN,
  );
});

test('so it does after a rename, and in other fonts', async () => {
  const mixed = SOURCES.map((source, at) => [...source, ...NOTATIONS[at % NOTATIONS.length]]);
  const notations = NOTATIONS.map((notation) => ['ragged', ...notation]);
  await check([...SOURCES, ...mixed, ...notations], EDITED);
});

test('so do Chinese names, steps, other algorithms and sideways trees', async () => {
  const names =
    '一个很长很长的中文名字的根节点: [左边的袋子: [很长很长的中文名字的叶子: 3, " ": 5], "A rather long name for one node": [2, 9]]';
  const figures = [
    [names, '--lang', 'zh'],
    [names, '--shapes', 'boxes', '--direction', 'right'],
    ['bags', '--lang', 'zh', '--step', '12'],
    ['bags', '--blank'],
    ...WALKED.map((name) => [name]),
    ['pi', '--order', 'reversed', '--ids', 'paths', '--visit-order'],
    ['pi', '--step', '40'],
    ['horizon', '--direction', 'right', '--lang', 'zh'],
    ['dice', '--algorithm', 'star1'],
    ['equality', '--algorithm', 'pvs', '--lang', 'zh'],
    ['transposition', '--table', '--algorithm', 'mtdf'],
    ['tictactoe', '--step', '1017', '--lang', 'zh'],
  ];
  await check(figures, { ...AS_WRITTEN, ...EDITED });
});
