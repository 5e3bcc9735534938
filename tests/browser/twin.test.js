// The page's own narration, marks and search, held equal to Rust's.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import Ajv from 'ajv';

import { marksAt } from '../../templates/js/marks.js';
import { Narrator } from '../../templates/js/narrator.js';
import { notationOf } from '../../templates/js/notation.js';
import { readNumber, written } from '../../templates/js/number.js';
import { itemShapes } from '../../templates/js/paint.js';
import { checkAnswer } from '../../templates/js/quiz/check.js';
import { Moment } from '../../templates/js/replay.js';
import { searchAgain } from '../../templates/js/search.js';
import { sentenceAt } from '../../templates/js/sentences.js';
import { rulesOf, summaryOf } from '../../templates/js/summary.js';
import { leavesOf } from '../../templates/js/trace.js';
import { unpack } from '../../templates/js/unpack.js';
import { PRUNETREE, run, scratch } from './harness.js';

function load(...args) {
  const data = JSON.parse(/id="data">(.*?)<\/script>/s.exec(run('draw', ...args, '-f', 'html'))[1]);
  return { data, trace: { ...unpack(data.trace), counterpart: data.counterpart } };
}

const SEARCHES = [
  'bags', 'bags-fresh-window', 'fresh-window-deep', 'deep-cutoff --ids letters', 'min-root --test-first', '7', '7 --algorithm mtdf',
  'ragged --ties keep --order reversed', 'equality --fail hard --window 4,9', 'equality --algorithm negamax --root min',
  'max(max(1,2),min(min(0,4),3),[inf,-inf]) --algorithm negamax', 'ragged --algorithm pvs', 'equality --algorithm mtdf --table',
  'russell-norvig --algorithm minimax', 'transposition --table', 'dice', 'dice --algorithm star1', '[L:[L:1,R:2],R:[L:0,R:1/3],5,5,5,5,5,5]',
  'chance(1,[2,3]) --algorithm star1 --window 2,3', 'tictactoe --position b2a1c3a3a2 --all-best', 'connect4 --size 3x3 --depth 3 --deepen --table',
  'chomp --size 2x3 --algorithm mtdf --deepen', 'gomoku --position h8 --depth 1',
  'min(1,max(max(5),min(0,9))) --ties keep --fail hard', '[5,x,x],x:[9,1] --table --fail hard', 'max(9,chance(max(1,2,3),4)) --algorithm star1',
  'connect4 --size 4x4 --position 121212 --deepen',
].map((line) => line.split(' '));

test('the page says what Rust says at every step, in both languages', () => {
  for (const args of SEARCHES) {
    const { data, trace } = load(...args);
    for (const language of ['en', 'zh']) {
      const narrator = new Narrator(trace, data, language);
      const said = run('explain', ...args, '--lang', language).split('\n\n')[1].trimEnd().split('\n').map((line) => line.replace(/^ *\d+\. /, ''));
      assert.deepEqual(trace.steps.map((_, at) => sentenceAt(narrator, at + 1)), said, args.join(' '));
      const [summary, rules] = run('draw', ...args, '--lang', language).split('\n\n').at(-1).split('\n');
      assert.deepEqual([summaryOf(narrator).toLowerCase(), rulesOf(narrator)], [summary.toLowerCase(), rules]);
    }
  }
});

test('the page marks the figure as Rust does at every step', () => {
  const notations = [[], ['--labels', 'interval', '--visit-order'], ['--labels', 'history'], ['--labels', 'none']];
  SEARCHES.forEach((search, nth) => {
    const args = [...search, ...notations[nth % 4]];
    const { data, trace } = load(...args);
    const narrator = new Narrator(trace, data, 'en');
    run('draw', ...args, '--slides', '--no-legend', '-o', `marks${nth}.svg`);
    const files = readdirSync(scratch).filter((name) => name.startsWith(`marks${nth}-`)).sort();
    assert.equal(files.length, trace.steps.length);
    // A reason may stand on one line or two, and boards and margin labels do not change.
    const words = (texts) => texts.flatMap((text) => text.split(/:? /)).filter((word) => !/^(board|grid|stroke|last-move|black|white|token|reason|faint|strong)$/.test(word)).sort();
    const constant = narrator.edition.levels.map(({ text }) => text).concat(narrator.edition.crop ? trace.grid.rows.slice(narrator.edition.crop.rows.start, narrator.edition.crop.rows.end).concat(trace.grid.columns.slice(narrator.edition.crop.columns.start, narrator.edition.crop.columns.end)) : []);
    files.forEach((file, at) => {
      const figure = /<g transform.*?<\/g>/s.exec(readFileSync(join(scratch, file), 'utf8'))[0].replace(/<\/?tspan.*?>/g, '');
      const rust = [...figure.matchAll(/class="(.*?)"|>([^<]+)<\/text>/g)].map((match) => match[1] ?? match[2].replace('&lt;', '<').replace('&gt;', '>'));
      const shapes = marksAt(narrator, new Moment(trace, at + 1)).flatMap((mark, item) => (mark ? itemShapes(narrator.edition.items[item].place, mark, false) : []));
      const page = shapes.flatMap(({ role, line }) => (line ? [role, line.map(({ text }) => text).join('')] : [role]));
      assert.deepEqual(words([...page, ...constant]), words(rust), `${args.join(' ')}, step ${at + 1}`);
    });
  });
});

test("the page's search makes Rust's record, and its notation reads back, on 300 seeded trees", () => {
  let seed = 1;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (...choices) => choices[below(choices.length)];
  const leaf = () => (below(6) ? String(below(6) - 2) : pick('0.1', '1/3', '-2.50', 'inf', '-inf', '12345678901234567890123'));
  const subtree = (depth) => (depth && below(6) ? `${pick('', '', '', '', 'max', 'min')}(${Array.from({ length: 1 + below(3) }, () => subtree(depth - 1))})` : '#');
  const plain = (value) => JSON.stringify(value, (key, each) => (typeof each === 'bigint' ? String(each) : key && each?.visits?.map ? each.id : each));
  for (let trial = 0; trial < 300; trial++) {
    const shape = `[${subtree(3)},${subtree(3)},${subtree(2)}]`;
    const values = shape.match(/#/g).map(leaf);
    const fixed = [pick([], ['--root', 'min']), pick([], [], ['--all-best'])].flat();
    const pruning = [pick([], ['--fail', 'hard']), pick([], ['--test-first']), fixed.includes('--all-best') ? [] : pick([], ['--window', '-1,2'])].flat();
    const [order, ties, algorithm] = [pick('given', 'reversed'), pick('prune', 'keep'), pick('alpha-beta', 'alpha-beta', 'minimax')];
    const original = load(shape.replaceAll('#', '0'), ...fixed, ...pruning).trace;
    const edits = new Map(leavesOf(original.nodes[0]).map(({ id }, at) => [id, readNumber(values[at])]));
    const page = searchAgain(original, { ...original.rules, order, ties, algorithm }, edits);
    const rules = [...fixed, '--order', order, '--algorithm', algorithm, ...(algorithm === 'minimax' ? [] : [...pruning, '--ties', ties])];
    const rust = trial % 5 ? load(shape.replaceAll('#', () => values.shift()), ...rules).trace : load(notationOf(page, false)).trace;
    const record = ({ steps, cutoffs, solution, rules, counterpart }) => JSON.parse(plain({ steps, cutoffs, solution, rules, other: counterpart.counts }));
    assert.deepEqual(record(page), record(rust), notationOf(page, false));
  }
});

test('the page reads and refuses the numbers that Rust does', () => {
  for (const typed of ['−3', '+.5', '２．５０', '6/4', '1e-3', '5.', '-∞', '1e39', '1e40', '007', '1/0', '.', 'e5', '10²']) {
    let rust = null;
    try {
      rust = /"value": "?([^",]*)/.exec(run('solve', `[${typed}]`, '--json'))[1];
    } catch (refused) {
      assert.equal(refused.status, 2);
    }
    assert.equal(readNumber(typed) && written(readNumber(typed)), rust, typed);
  }
});

test('the quiz finds the mistakes and the causes that `mark` finds', () => {
  const trees = ['[5,[2,9]]', '[5,[9,2]]', 'deep-cutoff', 'ragged', 'equality', 'russell-norvig'];
  let diagnosed = 0;
  for (const args of trees.flatMap((tree) => [[tree], [tree, '--fail', 'hard'], [tree, '--fail', 'hard', '--ties', 'keep']])) {
    const { key, nodes } = JSON.parse(/id="data">(.*?)<\/script>/s.exec(run('draw', ...args, '--quiz'))[1]);
    const paths = [];
    nodes.forEach(({ parent }, node) => {
      const place = nodes.slice(0, node + 1).filter((other) => other.parent === parent).length;
      paths.push(parent === null ? '' : `${paths[parent]}.${place}`.replace(/^\./, ''));
    });
    for (const [{ run: outcome }, exact] of key.mistaken.flatMap((cause) => [[cause, false], [cause, true]])) {
      const isCutOff = (node) => node !== null && nodes[node].leaf !== null && !outcome[node];
      const isPruned = (node) => (nodes[node].leaf === null ? nodes.every(({ parent }, child) => parent !== node || isPruned(child)) : isCutOff(node));
      const claimed = [...nodes.keys()].filter((node) => nodes[node].leaf === null && outcome[node]);
      const claims = new Map(claimed.map((node) => [node, { value: readNumber(outcome[node][0]), bound: exact ? outcome[node][1] : null }]));
      const quiz = checkAnswer(key, { data: { nodes }, isCutOff, isPruned }, claims);
      const signs = { exact: '==', upper: '<=', lower: '>=', null: '=' };
      const values = [...claims].map(([node, { value, bound }]) => (paths[node] || 'root') + signs[bound] + written(value));
      const pruned = paths.filter((_, node) => isCutOff(node)).join() || 'none';
      const mark = JSON.parse(spawnSync(PRUNETREE, ['mark', ...args, '--pruned', pruned, '--values', values.join(), '--json']).stdout);
      const about = `${args.join(' ')} --pruned ${pruned} --values ${values}`;
      assert.deepEqual(quiz.mistakes.map(({ kind, node, step }) => [kind, paths[node], step]), mark.mistakes.map(({ kind, node, step }) => [kind, node, step]), about);
      const names = quiz.causes.map(({ name }) => name[0]);
      assert.equal(names.length, mark.diagnosis ? 1 + mark.diagnosis.also.length : 0, about);
      if (!mark.diagnosis) continue;
      assert.ok(mark.diagnosis.text.startsWith(`Diagnosis: ${names[0]}.`) && mark.diagnosis.text.includes(names.slice(1).join(', ')), about);
      diagnosed++;
    }
  }
  assert.ok(diagnosed > 100, String(diagnosed));
});

test('the trace JSON follows its schema', () => {
  const valid = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(readFileSync(new URL('../../docs/trace.schema.json', import.meta.url))));
  for (const args of SEARCHES) assert.ok(valid(JSON.parse(run('draw', ...args, '-f', 'json'))), JSON.stringify(valid.errors));
  assert.ok(!valid({ version: 1 }));
});
