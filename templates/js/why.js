// Why a branch was cut, as in src/narrate/cutoff.rs.

import { pretty } from './number.js';
import { mover, skippedBy } from './trace.js';

/** @import { Narrator } from './narrator.js' */
/** @import { Cutoff, TreeNode, Num } from './types.js' */

/** @param {Narrator} n @param {TreeNode} node @param {boolean} byAlpha */
const isLow = (n, node, byAlpha) => byAlpha === (n.side(node) === 'max');

/** @param {Narrator} n @param {{node: TreeNode, byAlpha: boolean, value: Num, limit: Num}} test */
export function inequalityOf(n, { node, byAlpha, value, limit }) {
  const signs = n.trace.rules.ties === 'prune' ? '≥≤' : '><';
  return `${n.shown(node, value)} ${signs[Number(isLow(n, node, byAlpha))]} ${n.shown(node, limit)}`;
}

/** @param {Narrator} n @param {Cutoff} cutoff */
export function kindAndInequality(n, cutoff) {
  return { kind: n.say(isLow(n, cutoff.node, cutoff.byAlpha) ? 'cut.alpha' : 'cut.beta'), inequality: inequalityOf(n, cutoff) };
}

/** @param {Narrator} n @param {Cutoff} cutoff */
export function why(n, cutoff) {
  const [player, { bounds }] = [mover(cutoff.node), n.trace.rules];
  const words = { ...kindAndInequality(n, cutoff), ...n.subject(cutoff.node), player: n.player(n.side(cutoff.node)), value: n.amount(n.seen(cutoff.node, cutoff.value)) };
  const limit = n.trace.rules.algorithm === 'negamax' ? 'cut.least.own' : isLow(n, cutoff.node, cutoff.byAlpha) ? 'cut.most' : 'cut.least';
  const out =
    !player && bounds
      ? [n.say('cut.at.chance', words), n.say(`${limit}.chance`, { ...words, extreme: pretty(cutoff.byAlpha ? bounds.high : bounds.low) })]
      : [n.say('cut.at', { ...words, role: n.role(player ?? 'max') }), n.say(limit, words)];
  out.push(originOf(n, cutoff));
  const { kind, node, leaf, clamped } = cutoff.origin;
  if (clamped) out.push(n.say('origin.clamped', { node: n.node(leaf) }));
  if (kind === 'ancestor' && n.side(node) !== n.side(cutoff.node)) out.push(n.say('flip', { ...words, value: n.shown(cutoff.node, cutoff.limit) }));
  if (cutoff.deep) out.push(n.say('origin.deep'));
  const key = `cut.skip${kind === 'window' || kind === 'probe' ? '.window' : ''}${cutoff.skipped === 1 ? '.one' : ''}`;
  out.push(n.say(key, { skipped: n.skipped(skippedBy(cutoff)) }));
  return n.paragraph(out);
}

/** @param {Narrator} n @param {Cutoff} cutoff */
function originOf(n, cutoff) {
  const { kind, node, via, leaf } = cutoff.origin;
  if (kind !== 'ancestor') return n.say(`origin.${kind}`, { bound: n.shown(cutoff.node, cutoff.limit), ancestor: n.node(node) });
  const other = mover(node) ?? 'max';
  return n.say(other === n.side(node) ? 'origin.has' : 'origin.holds', {
    other: n.player(other),
    bound: n.amount(n.seen(node, cutoff.limit)),
    ancestor: n.node(node),
    via: via === leaf ? n.choice(via) : n.say('name.aside', { name: n.choice(via), aside: n.node(leaf) }),
  });
}
