// The page's own search makes the very film that Rust makes.

import assert from 'node:assert/strict';
import { test } from 'node:test';

import { readNumber, written } from '../../templates/js/common/number.js';
import { leavesOf } from '../../templates/js/whatif/editor.js';
import { notationOf } from '../../templates/js/whatif/notation.js';
import { filmOf } from '../../templates/js/whatif/rerun.js';
import { runSearch } from '../../templates/js/whatif/search.js';
import { load } from './films.js';
import { run } from './harness.js';

/** All that `film` can show, with each phrase in words and each route followed. */
function shown(film, voice) {
  const tell = (phrase, node) => film.tell(phrase, voice, node);
  const steps = film.data.frames.map((frame, at) => {
    const node = film.nodeAt(at + 1);
    const marks = film.nodes.map(({ value }, each) => {
      const { mark, entered } = film.stateOf(each, at + 1);
      return {
        ...mark,
        entered,
        value: mark.value ?? value,
        reason: mark.reason.map((line) => tell(line)),
      };
    });
    return {
      ...frame,
      node,
      marks,
      action: tell(frame.action),
      sentence: tell(frame.sentence, node),
      numberLine: frame.numberLine && {
        ...frame.numberLine,
        label: tell(frame.numberLine.label, node),
      },
      causes: frame.causes.map((route) => film.follow(node, route)),
    };
  });
  const { rules, summary, saving, comparison } = film.overall;
  const texts = { rules: tell(rules), summary: tell(summary), saving: tell(saving) };
  return {
    ...film.overall,
    ...texts,
    comparison: comparison.flat().map((cell) => tell(cell)),
    steps,
  };
}

let seed = 1;
const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
const pick = (...choices) => choices[below(choices.length)];
const leaf = () =>
  below(6)
    ? String(below(9) - 2)
    : pick('0.1', '1/3', '-2.50', 'inf', '-inf', '12345678901234567890123');

/** A tree with `#` for each leaf. */
function subtree(depth) {
  const name = pick('', '', '', '', '', 'x: ', '甲: ');
  if (!depth || !below(6)) return `${name}#`;
  const children = Array.from({ length: pick(1, 2, 2, 3, 3, 7) }, () =>
    subtree(depth - 1 - below(2) * (depth > 1)),
  );
  return `${name}${pick('', '', '', '', 'max', 'min')}(${children})`;
}

test('mark by mark and sentence by sentence, on 120 seeded trees', () => {
  let cutoffs = 0;
  for (let trial = 0; trial < 120; trial++) {
    const cast = pick('', '@max Jia\n@max.zh 甲\n@unit yuan\n');
    const shape = cast + (trial ? `[${subtree(4)},${subtree(4)},${subtree(2)}]` : '#');
    const values = shape.match(/#/g).map(leaf);
    const labels = ['--labels', pick('window', 'window', 'history', 'interval', 'bounds', 'none')];
    const look = [
      labels,
      pick([], ['--visit-order']),
      pick([], ['--swap-names']),
      ['--ids', pick('none', 'none', 'letters', 'paths')],
    ].flat();
    const fixed = [look, pick([], ['--root', 'min']), pick([], [], ['--all-best'])].flat();
    const window = fixed.includes('--all-best') ? [] : pick([], ['--window', '-1,2']);
    const pruning = [pick([], ['--fail', 'hard']), pick([], ['--test-first']), window].flat();
    const original = load(shape.replaceAll('#', '0'), ...fixed, ...pruning);

    const setup = original.whatIf;
    const rules = pick(...setup.variants);
    const leaves = new Map(leavesOf(setup).map(([node], at) => [node, readNumber(values[at])]));
    const task = { setup, rules, leaves };
    const page = filmOf(original.film, runSearch(task));

    const chosen = rules.prunes
      ? [...pruning, '--ties', rules.keepsTies ? 'keep' : 'prune']
      : ['--algorithm', 'minimax'];
    const typed = [
      shape.replaceAll('#', () => values.shift()),
      ...fixed,
      ...chosen,
      '--order',
      rules.isReversed ? 'reversed' : 'given',
    ];
    // Every fifth tree goes through the page's own notation.
    const args = trial % 5 ? typed : [notationOf(task), ...look];
    const rust = load(...args).film;
    for (const voice of original.voices)
      assert.deepEqual(shown(page, voice), shown(rust, voice), args.join(' '));
    cutoffs += rust.cutoffs.length;
  }
  assert.ok(cutoffs > 100, String(cutoffs));
});

test('the page reads and refuses the numbers that Rust does', () => {
  for (const typed of [
    '−3',
    '+.5',
    '２．５０',
    '6/4',
    '1e-3',
    '5.',
    '-∞',
    '1e39',
    '1e40',
    '007',
    '1/0',
    '.',
    'e5',
    '10²',
  ]) {
    let rust = null;
    try {
      rust = /"value": "?([^",]*)/.exec(run('solve', `[${typed}]`, '--json'))[1];
    } catch (refused) {
      assert.equal(refused.status, 2);
    }
    assert.equal(readNumber(typed) && written(readNumber(typed)), rust, typed);
  }
});
