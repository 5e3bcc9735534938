// What the quiz's script still decides, held equal to `mark`.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

import { readNumber, written } from '../../templates/js/common/number.js';
import { checkAnswer } from '../../templates/js/quiz/check.js';
import { embeddedData } from './films.js';
import { PRUNETREE } from './harness.js';

test('the quiz finds the mistakes and the causes that `mark` finds', () => {
  const trees = ['[5,[2,9]]', '[5,[9,2]]', 'deep-cutoff', 'ragged', 'equality', 'russell-norvig'];
  let diagnosed = 0;
  for (const args of trees.flatMap((tree) => [
    [tree],
    [tree, '--fail', 'hard'],
    [tree, '--fail', 'hard', '--ties', 'keep'],
  ])) {
    const { key, nodes, asked } = embeddedData(...args, '--quiz');
    const paths = [];
    nodes.forEach(({ parent }, node) => {
      const place = nodes.slice(0, node + 1).filter((other) => other.parent === parent).length;
      paths.push(parent === null ? '' : `${paths[parent]}.${place}`.replace(/^\./, ''));
    });
    for (const [{ run: outcome }, exact] of key.mistaken.flatMap((cause) => [
      [cause, false],
      [cause, true],
    ])) {
      const isCutOff = (node) => node !== null && nodes[node].leaf !== null && !outcome[node];
      const isPruned = (node) =>
        nodes[node].leaf === null
          ? nodes.every(({ parent }, child) => parent !== node || isPruned(child))
          : isCutOff(node);
      const claimed = [...nodes.keys()].filter(
        (node) => nodes[node].leaf === null && outcome[node],
      );
      const claims = new Map(
        claimed.map((node) => [
          node,
          { value: readNumber(outcome[node][0]), bound: exact ? outcome[node][1] : null },
        ]),
      );
      const quiz = checkAnswer(
        key,
        { data: { nodes, asked }, isCutOff, isPruned, move: () => undefined },
        claims,
      );
      const signs = { exact: '==', upper: '<=', lower: '>=', null: '=' };
      const values = [...claims].map(
        ([node, { value, bound }]) => (paths[node] || 'root') + signs[bound] + written(value),
      );
      const pruned = paths.filter((_, node) => isCutOff(node)).join() || 'none';
      const mark = JSON.parse(
        spawnSync(PRUNETREE, [
          'mark',
          ...args,
          '--pruned',
          pruned,
          '--values',
          values.join(),
          '--json',
        ]).stdout,
      );
      const about = `${args.join(' ')} --pruned ${pruned} --values ${values}`;
      assert.deepEqual(
        quiz.mistakes.map(({ kind, node, step }) => [kind, paths[node], step]),
        mark.mistakes.map(({ kind, node, step }) => [kind, node, step]),
        about,
      );
      const names = quiz.causes.map(({ name }) => name[0]);
      assert.equal(names.length, mark.diagnosis ? 1 + mark.diagnosis.also.length : 0, about);
      if (!mark.diagnosis) continue;
      assert.ok(
        mark.diagnosis.text.startsWith(`Diagnosis: ${names[0]}.`) &&
          mark.diagnosis.text.includes(names.slice(1).join(', ')),
        about,
      );
      diagnosed++;
    }
  }
  assert.ok(diagnosed > 100, String(diagnosed));
});
