// A film, as the player reads it, shows what the command writes by other means.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';

import Ajv from 'ajv';

import { itemShapes } from '../../templates/js/common/paint.js';
import { itemMarks } from '../../templates/js/player/items.js';
import { SEARCHES, load } from './films.js';
import { unpackPictures } from '../../templates/js/player/unpack.js';
import { run } from './harness.js';

test('the page says what `explain` says at every step, in both languages', () => {
  for (const search of SEARCHES) {
    // Left to themselves, a page gives its nodes letters, and a text goes by paths.
    const isUnnamed = load(...search).film.overall.isTyped && !search.includes('--ids');
    const args = isUnnamed ? [...search, '--ids', 'letters'] : search;
    const { film, voices } = load(...args);
    for (const voice of voices) {
      const lines = run('explain', ...args, '--lang', voice.language)
        .split('\n\n')[1]
        .trimEnd()
        .split('\n');
      const said = lines.map((line) => line.replace(/^ *\d+\. /, ''));
      assert.deepEqual(
        film.data.frames.map((_, at) => film.sentence(at + 1, voice)),
        said,
        args.join(' '),
      );
      const [summary, rules] = run('draw', ...args, '--lang', voice.language)
        .split('\n\n')
        .at(-1)
        .split('\n');
      assert.equal(film.tell(film.overall.summary, voice).toLowerCase(), summary.toLowerCase());
      assert.equal(film.tell(film.overall.rules, voice), rules);
    }
  }
});

const NODE = /^(max|min|chance|leaf|estimate|hit|waiting|unread)$/;

/**
 * The role and the text of each shape of each node in an SVG file, by the node's path. Boards are
 * left out.
 */
function svgMarks(file) {
  const groups = file.matchAll(/<g data-part="(root|[^"]*\d[^"]*)">(.*?)<\/g>/g);
  return [...groups].map(([, path, shapes]) => {
    const plain = shapes.replace(/<\/?tspan.*?>/g, '');
    const found = [...plain.matchAll(/class="(.*?)"[^>]*>([^<]*)/g)];
    const board = found.findIndex(([, role]) => role === 'board' || role === 'rack');
    if (board >= 0)
      found.splice(
        board,
        found.slice(board).findIndex(([, role]) => NODE.test(role)),
      );
    return [
      path,
      found.map(([, role, text]) => [role, text.replace('&lt;', '<').replace('&gt;', '>')]),
    ];
  });
}

/** A reason may stand on one line or on two, and only a figure lights the bound among the notes. */
function comparable([path, shapes]) {
  const reason = shapes.filter(([role]) => role === 'reason').map(([, text]) => text);
  return [path, shapes.filter(([role]) => role !== 'reason' && role !== 'lit'), reason.join(': ')];
}

/**
 * A figure draws one pass of deepening and the page all of them, so they differ in which nodes they
 * draw, in outlines, and in what they fold away.
 */
function textsOfShared(items, others) {
  const shared = items.filter(([path]) => others.some(([other]) => other === path));
  assert.notEqual(shared.length, 0);
  // But for the order of visits, faint texts name what is folded or skipped.
  const isTold = ([role, text]) => (role === 'faint' ? text.startsWith('#') : text !== '');
  return Object.fromEntries(shared.map(([path, shapes]) => [path, shapes.filter(isTold)]));
}

test('the page marks each node as the figure of that step does', () => {
  const notations = [
    [],
    ['--labels', 'interval', '--visit-order'],
    ['--labels', 'history'],
    ['--labels', 'none'],
  ];
  SEARCHES.forEach((search, nth) => {
    const ids = search.includes('--ids') ? [] : ['--ids', 'none'];
    const args = [...search, ...notations[nth % 4], ...ids];
    // With `--from`, both draw the same levels, where a step would otherwise be shown in focus.
    const { data, film, voices } = load(...args, '--from', 'root');
    const [[picture]] = unpackPictures(data.pictures);
    // A finished game's figure picks other nodes than the page does.
    const last = picture.crop ? film.length - 1 : film.length;
    for (let step = 1; step <= last; step += Math.ceil(film.length / 40)) {
      const marks = itemMarks(film, picture.items, voices[0], step);
      const page = picture.items.flatMap(({ node, place }, at) => {
        if (!marks[at]) return [];
        const shapes = itemShapes(place, marks[at], false);
        const texts = shapes.map(({ role, line = [] }) => [
          role,
          line.map(({ text }) => text).join(''),
        ]);
        return [[film.path(node) || 'root', texts]];
      });
      const svg = run('draw', '--from', 'root', ...args, '--step', String(step), '-f', 'svg');
      const [ours, theirs] = [page, svgMarks(svg).reverse()].map((items) => items.map(comparable));
      const where = `${args.join(' ')}, step ${step}`;
      if (args.includes('--deepen'))
        assert.deepEqual(textsOfShared(ours, theirs), textsOfShared(theirs, ours), where);
      else assert.deepEqual(ours, theirs, where);
    }
  });
});

test("the player's source names no algorithm and neither bound", () => {
  for (const part of ['player', 'focus']) {
    const folder = new URL(`../../templates/js/${part}/`, import.meta.url);
    for (const name of readdirSync(folder)) {
      assert.doesNotMatch(
        readFileSync(new URL(name, folder), 'utf8'),
        /[αβ]|alpha|beta|minimax|negamax|pvs|mtdf|star1|'max'|'min'/i,
        name,
      );
    }
  }
});

test('the trace JSON follows its schema', () => {
  const valid = new Ajv({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync(new URL('../../docs/trace.schema.json', import.meta.url))),
  );
  for (const search of SEARCHES) {
    const args = search.filter((word) => word !== '--hide-unread');
    assert.ok(valid(JSON.parse(run('draw', ...args, '-f', 'json'))), JSON.stringify(valid.errors));
  }
  assert.ok(!valid({ version: 1 }));
});
