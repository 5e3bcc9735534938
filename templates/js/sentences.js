// The sentences of each step, as in src/narrate/steps.rs.

import { boundOf, compare, pretty, same, sameWindow } from './number.js';
import { Moment } from './replay.js';
import { actionAt, isLeaf, mover, passAt, prunes, standing, visitAt } from './trace.js';
import { inequalityOf, why } from './why.js';

/** @import { Narrator } from './narrator.js' */
/** @import { Visit, TreeNode, Standing } from './types.js' */

/** @param {Narrator} n @param {number} step */
export function sentenceAt(n, step) {
  const visit = n.trace.steps[step - 1];
  const [action, { parent }] = [actionAt(n.trace, step), visit.node];
  const out = !parent && step === visit.first ? beginPass(n, visit) : [];
  if (action === 'enter') out.push(...entering(n, visit));
  else if (action === 'cutoff' && visit.cutoff) out.push(why(n, visit.cutoff));
  else out.push(...(parent ? [...found(n, visit), ...effect(n, visit, parent)] : endPass(n, visit)));
  return n.paragraph(out);
}

/** @param {Narrator} n @param {Visit} visit */
function beginPass(n, visit) {
  const [{ rules, passes }, index, out] = [n.trace, passAt(n.trace, visit.first), /** @type {string[]} */ ([])];
  const { depth, epoch } = passes[index];
  if (depth && rules.deepen && epoch === visit.first) {
    out.push(n.say('pass.depth', { depth }));
    if (index > 0) out.push(n.say('pass.guided'));
  }
  if (rules.algorithm === 'mtdf') out.push(n.say('pass.probe', { pass: index + 1, threshold: pretty(visit.window.beta) }));
  return out;
}

/** @param {Narrator} n @param {Visit} visit */
function entering(n, visit) {
  const [node, player, { rules }] = [n.node(visit.node), mover(visit.node), n.trace];
  const out = [player ? n.say(visit.node.parent ? 'go.down' : 'go.root', { node, role: n.role(player) }) : n.say('go.chance', { node })];
  if (prunes(rules)) out.push(windowOf(n, visit));
  if (visit.first === 1 && rules.algorithm === 'negamax') out.push(n.say('window.meaning.negamax'));
  if (visit.first === 1 && rules.algorithm === 'alpha-beta') out.push(n.say('window.meaning', { max: n.player('max'), min: n.player('min') }));
  return out;
}

/**
 * Where the visit's window comes from.
 * @param {Narrator} n @param {Visit} visit
 */
function windowOf(n, { node, purpose, window }) {
  const { parent } = node;
  let kind = 'inherit';
  if (!parent) kind = 'root';
  else if (purpose === 'probe') kind = `probe.${parent.turn}`;
  else if (purpose === 're-search') kind = 'research';
  else if (!mover(parent)) kind = same(window.alpha, window.beta) ? 'shut' : 'scaled';
  else if (!parent.parent && n.trace.rules.allBest) kind = 'fresh';
  else if (n.side(parent) !== n.side(node)) kind = 'flip';
  const { alpha, beta } = n.seenWindow(node, window);
  return n.say(`window.${kind}`, { alpha: pretty(alpha), beta: pretty(beta) });
}

/**
 * What the visit found.
 * @param {Narrator} n @param {Visit} visit
 */
function found(n, visit) {
  const { node } = visit;
  const words = { ...n.subject(node), value: n.shown(node, visit.value) };
  const bound = n.seenBound(node, boundOf(visit.proved, visit.value));
  const out = visit.ending === 'unrecorded' ? [...entering(n, visit), n.say('go.unrecorded')] : [];
  if (!out.length && visit.first === visit.last && visit.purpose !== 'ordinary' && node.parent) out.push(windowOf(n, visit));
  if (isLeaf(visit)) {
    const key = n.trace.typed ? 'leaf.read' : visit.ending === 'leaf' ? 'leaf.over' : 'leaf.estimate';
    out.push(n.say(key, { ...words, value: pretty(visit.value) }));
  } else if (visit.ending === 'hit') {
    const source = n.trace.steps[visit.storedAt - 1].node;
    out.push(n.say(source === node ? 'hit.again' : 'hit', { ...words, source: n.node(source), step: visit.storedAt }), ...entry(n, visit));
  } else {
    const { best } = standing(n.trace, visit, visit.last);
    if (best && !same(best, visit.value) && mover(node)) out.push(n.say('return.clamped', { best: n.shown(node, best) }));
    const limited = bound === 'exact' && (n.trace.rules.depth || n.trace.rules.deepen) ? '.limited' : '';
    out.push(n.say(`return.${bound}${limited}`, words));
  }
  return out;
}

/**
 * What the table held. Fail-hard may have returned another number.
 * @param {Narrator} n @param {Visit} visit
 */
function entry(n, { node, proved, value }) {
  const bound = same(proved.low, proved.high) ? 'exact' : boundOf(proved, value);
  const stored = bound === 'upper' ? proved.high : proved.low;
  const held = n.say(`hit.${n.seenBound(node, bound)}`, { value: n.shown(node, stored) });
  return same(stored, value) ? [held] : [held, n.say('hit.clamped', { value: n.shown(node, value) })];
}

/**
 * What the value changes in the parent.
 * @param {Narrator} n @param {Visit} visit @param {TreeNode} parent
 */
function effect(n, visit, parent) {
  const { trace } = n;
  const [above, { best }, player] = [visitAt(parent, visit.last), visit.after, mover(parent)];
  if (!above || !best || trace.steps[visit.last].node === visit.node) return [n.say('probe.better')];
  const words = { parent: n.node(parent), best: n.shown(parent, best), player: n.player(player ?? 'max') };
  if (!player) {
    const out = [n.say('best.sum', { ...words, odds: visit.node.odds?.text ?? '' })];
    if (!prunes(trace.rules) || above.last === visit.last + 1) return out;
    const { low, high } = new Moment(trace, visit.last).proved(parent);
    return [...out, n.say('best.range', { low: pretty(low), high: pretty(high) })];
  }
  const flips = n.side(parent) !== n.side(visit.node) && (n.side(parent) === 'min' || !isLeaf(visit));
  const out = flips ? [n.say('flip', { ...words, value: n.shown(parent, visit.value) })] : [];
  const before = standing(trace, above, visit.first - 1);
  if (!before.best) out.push(n.say('best.first', words));
  else out.push(n.say(same(before.best, best) ? 'best.kept' : 'best.changed', { ...words, before: n.shown(parent, before.best) }));
  return !prunes(trace.rules) || (trace.rules.allBest && !parent.parent) ? out : [...out, ...narrowing(n, visit, above, before)];
}

/** @param {Narrator} n @param {Visit} visit @param {Visit} above @param {Standing} before */
function narrowing(n, visit, above, before) {
  const [parent, best, next, out] = [above.node, visit.after.best ?? visit.value, n.trace.steps[visit.last], /** @type {string[]} */ ([])];
  const now = n.seenWindow(parent, visit.after.window);
  const [raises, moved] = [parent.turn === 'max' || n.side(parent) === 'min', !sameWindow(before.window, visit.after.window)];
  const value = pretty(raises ? now.alpha : now.beta);
  const fires = next === above && above.ending !== 'complete';
  if (moved) out.push(n.say(raises ? 'alpha.rises' : 'beta.falls', { value }));
  else if (!same(before.best, best) && !fires) out.push(n.say(raises ? 'alpha.stays' : 'beta.stays', { value }));
  if (fires && above.ending === 'spent') {
    const byAlpha = parent.turn === 'min';
    out.push(n.say('test.spent', { inequality: inequalityOf(n, { node: parent, byAlpha, value: best, limit: byAlpha ? above.window.alpha : above.window.beta }) }));
  } else if (n.trace.rules.ties === 'keep' && moved && same(now.alpha, now.beta) && next !== above) {
    out.push(n.say('test.tie'));
  }
  if (n.firstReturn === visit.last) out.push(n.say('return.alone'));
  return out;
}

/** @param {Narrator} n @param {Visit} visit */
function endPass(n, visit) {
  const { rules, passes, solution, steps } = n.trace;
  const plain = passes.length === 1 && visit.first !== visit.last && n.side(visit.node) === 'max';
  const out = plain && boundOf(visit.proved, visit.value) === 'exact' ? [] : found(n, visit);
  if (rules.algorithm === 'mtdf') {
    const { low, high } = passes[passAt(n.trace, visit.last)].known;
    out.push(n.say(compare(visit.value, visit.window.beta) >= 0 ? 'pass.yes' : 'pass.no', { low: pretty(low), high: pretty(high) }));
  }
  if (visit.last < steps.length) return out;
  const [player, [first, ...others]] = [n.player(mover(visit.node) ?? 'max'), solution.bestMoves];
  if (n.side(visit.node) === 'min') out.push(n.say('flip', { player: n.player('max'), value: pretty(solution.value) }));
  out.push(n.say(`result.${solution.bound}`, { value: n.amount(solution.value) }));
  if (first) out.push(n.say(solution.bound === 'exact' ? 'result.move' : 'result.reach', { player, move: n.choice(first) }));
  if (others.length) out.push(n.say('result.ties', { moves: n.choices(others) }));
  if (solution.estimatedAt) out.push(n.say('result.estimate', { depth: solution.estimatedAt }));
  if (solution.outcome) out.push(n.say(`result.${solution.outcome}`, { player }));
  if (solution.decidedEarly) out.push(n.say('result.decided', { depth: solution.depth ?? 0 }));
  if (solution.stopped) out.push(n.say('result.stopped', { depth: solution.depth ?? 0 }));
  return out;
}
