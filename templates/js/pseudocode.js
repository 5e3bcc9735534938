// Each algorithm's pseudocode, with the lines of the current step lit and their live values.

import { html } from './dom.js';
import { pretty, sameWindow } from './number.js';
import { actionAt, passAt, prunes, standing, visitAt } from './trace.js';

/** @import { Narrator } from './narrator.js' */
/** @import { Rules } from './types.js' */
/** @typedef {[string, string]} CodeLine A tag that steps refer to, and the text. */

/**
 * One player's part of the loop.
 * @param {Rules} rules @param {'max' | 'min'} player @param {string} indent @returns {CodeLine[]}
 */
function playerLines(rules, player, indent) {
  const [above, below] = rules.ties === 'prune' ? '≥≤' : '><';
  /** @type {CodeLine[]} */
  const [best, narrow, cut] = [
    [`best.${player}`, `${indent}v ← ${player}(v, w)`],
    [`narrow.${player}`, indent + (player === 'max' ? 'α ← max(α, v)' : 'β ← min(β, v)')],
    [`cut.${player}`, `${indent}if ${!rules.testsValue ? `α ${above} β` : player === 'max' ? `v ${above} β` : `v ${below} α`}: break`],
  ];
  return !prunes(rules) ? [best] : rules.testFirst ? [best, cut, narrow] : [best, narrow, cut];
}

/** @param {Rules} rules @returns {CodeLine[]} */
function chanceLines(rules) {
  if (!prunes(rules)) return [['', '  if chance(n):'], ['sum', '    v ← Σ p(c) · search(c)'], ['average', '    return v']];
  const [above, below] = rules.ties === 'prune' ? '≥≤' : '><';
  return [
    ['', '  if chance(n):'], ['', '    v ← 0;  rest ← 1'], ['', '    for c in children(n):'], ['', '      rest ← rest − p(c)'],
    ['scale', '      a ← (α − v − rest·HI) / p(c)'], ['scale', '      b ← (β − v − rest·LO) / p(c)'],
    ['scale', '      a ← max(a, LO);  b ← min(b, HI)'], ['sum', '      v ← v + p(c) · search(c, a, b)'],
    ['', '      most ← v + rest·HI'], ['', '      least ← v + rest·LO'],
    ['cut.low', `      if most ${below} α: return most`], ['cut.high', `      if least ${above} β: return least`],
    ['average', '    return v'],
  ];
}

/** @param {Rules} rules @returns {CodeLine[]} */
function callLines(rules) {
  if (rules.algorithm === 'negamax') return [['call', '    w ← −search(c, −β, −α)']];
  if (rules.algorithm !== 'pvs') return [['call', `    w ← search(c${prunes(rules) ? ', α, β' : ''})`]];
  return [
    ['call', '    if first(c): w ← search(c, α, β)'], ['', '    else:'],
    ['probe.max', '      if MAX(n): w ← search(c, α, next(α))'], ['probe.min', '      else: w ← search(c, prev(β), β)'],
    ['re-search', '      if α < w < β: w ← search(c, α, β)'],
  ];
}

/** @param {Rules} rules @returns {CodeLine[]} */
function listing(rules) {
  const negamax = rules.algorithm === 'negamax';
  /** @type {(CodeLine[] | false | null)[]} */
  const parts = [
    rules.deepen && [['deepen', 'for depth in 1, 2, …: search(root)']],
    rules.allBest && prunes(rules) && [['fresh', 'for c in children(root): search(c, −∞, +∞)']],
    rules.algorithm === 'mtdf' && [
      ['', 'lo ← −∞;  hi ← +∞;  g ← guess'], ['', 'while lo < hi:'], ['pass', '  t ← next(g) if g = lo else g'],
      ['pass', '  g ← search(root, prev(t), t)'], ['known', '  if g < t: hi ← g  else: lo ← g'],
    ],
    [['enter', `function search(n${prunes(rules) ? ', α, β' : ''}):`], ['leaf', `  if leaf(n): return ${negamax ? 'sign(n) · ' : ''}value(n)`]],
    rules.table && [['hit', '  if table[n] settles it: return table[n]']],
    rules.bounds && chanceLines(rules),
    [['', negamax ? '  v ← −∞' : '  v ← −∞ if MAX(n) else +∞'], ['', '  for c in children(n):'], ...callLines(rules)],
    negamax ? playerLines(rules, 'max', '    ') : [['', '    if MAX(n):'], ...playerLines(rules, 'max', '      '), ['', '    else:'], ...playerLines(rules, 'min', '      ')],
    rules.table && [['return', '  table[n] ← v, exact or a bound']],
    [['return', rules.fail === 'hard' ? '  return v, clamped to the window given' : '  return v']],
  ];
  return parts.flatMap((part) => part || []);
}

/**
 * The tags that this step lights, each with its live values.
 * @param {Narrator} n @param {number} step
 */
function litAt(n, step) {
  const { trace } = n;
  const [visit, action, lit] = [trace.steps[step - 1], actionAt(trace, step), /** @type {Map<string, string>} */ (new Map())];
  const { node, cutoff } = visit;
  const turn = (/** @type {typeof node} */ { turn }) => (trace.rules.algorithm === 'negamax' ? 'max' : turn);
  const { alpha, beta } = n.seenWindow(node, standing(trace, visit, step).window);
  const window = prunes(trace.rules) ? `α = ${pretty(alpha)}, β = ${pretty(beta)}` : '';
  const tested = cutoff && trace.rules.testsValue && node.turn !== 'chance' ? `v = ${n.shown(node, cutoff.value)}, ` : '';
  const above = node.parent && visitAt(node.parent, step);
  const pass = trace.passes[passAt(trace, step)];
  if (action === 'cutoff' && cutoff) return lit.set(`cut.${node.turn !== 'chance' ? turn(node) : cutoff.byAlpha ? 'low' : 'high'}`, tested + window);
  if (step === visit.first && above && visit.purpose !== 'ordinary') lit.set(visit.purpose === 'probe' ? `probe.${above.node.turn}` : 're-search', '');
  if (action === 'enter') {
    if (!above) lit.set('deepen', `depth = ${pass.depth}`).set('pass', '');
    else if (visit.purpose === 'ordinary') lit.set(above.node.turn === 'chance' ? 'scale' : trace.rules.allBest && !above.node.parent ? 'fresh' : 'call', '');
    return lit.set('enter', window);
  }
  lit.set(visit.first === visit.last && visit.ending !== 'unrecorded' ? (visit.ending === 'hit' ? 'hit' : 'leaf') : node.turn === 'chance' ? 'average' : 'return', n.shown(node, visit.value));
  if (!above) return lit.set('known', `[${pretty(pass.known.low)}, ${pretty(pass.known.high)}]`);
  const [{ best, window: after }, parent] = [visit.after, above.node];
  if (!best || trace.steps[step].node === node) return lit.set('re-search', `w = ${pretty(visit.value)}`);
  lit.set(parent.turn === 'chance' ? 'sum' : `best.${turn(parent)}`, `v = ${n.shown(parent, best)}`);
  const moved = !sameWindow(standing(trace, above, visit.first - 1).window, after);
  return moved ? lit.set(`narrow.${turn(parent)}`, `${turn(parent) === 'max' ? 'α' : 'β'} = ${n.shown(parent, best)}`) : lit;
}

/** @param {Narrator} n @param {number} step */
export function pseudocodeItems(n, step) {
  const lit = litAt(n, step);
  return listing(n.trace.rules).map(([tag, text]) => {
    const values = lit.get(tag);
    return html('li', { 'aria-current': lit.has(tag) && 'step' }, html('code', {}, n.symbols(text)), values ? html('span', {}, n.symbols(values)) : null);
  });
}
