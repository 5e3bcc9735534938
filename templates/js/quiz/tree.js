// The tree as the student has marked it.

import { keepingFocus, pressable } from '../common/dom.js';
import { edgeTarget, figureElement } from '../common/figure.js';
import { itemShapes } from '../common/paint.js';
import { onBranches } from './branches.js';
import { claimText } from './claim.js';
import { showPicture } from './stage.js';

/** @import { ItemMark, Status } from '../common/types.js' */
/** @import { AnswerSheet } from './sheet.js' */
/** @import { Claim } from './types.js' */

/** @param {AnswerSheet} sheet @param {number} node @returns {Status} */
function statusOf(sheet, node) {
  if (sheet.data.nodes[node].isBeyond) return 'beyond';
  if (sheet.cuts.has(node)) return 'cut';
  return sheet.isCutOff(node) ? 'unread' : 'waiting';
}

/**
 * @param {AnswerSheet} sheet @param {number} node @param {Claim | null | undefined} claim
 * @param {boolean} lit @returns {ItemMark}
 */
function studentsMark(sheet, node, claim, lit) {
  const { turn, leaf } = sheet.data.nodes[node];
  const status = statusOf(sheet, node);
  let roles = { shape: 'waiting', ink: 'plain' };
  if (status !== 'waiting')
    roles = { shape: status === 'beyond' ? status : 'unread', ink: 'faint' };
  else if (claim) roles = { shape: turn, ink: 'strong' };
  const value = leaf ?? (claim ? claimText(claim) : '');
  const edge = `edge-${status}`;
  return { ...roles, status, edge, value, notes: [], asides: [], reason: [], lit, flow: null };
}

/** @param {AnswerSheet} sheet @param {number} node @param {SVGElement} group */
function makeCuttable(sheet, node, group) {
  const { leaf } = sheet.data.nodes[node];
  const key = leaf === null ? 'quiz.prune' : 'quiz.prune.leaf';
  const attributes = {
    role: 'checkbox',
    'aria-checked': String(sheet.isCutOff(node)),
    'aria-label': sheet.voice.say(key, { node: sheet.name(node), value: leaf ?? '' }),
    'data-key': `node-${node}`,
  };
  pressable(group, attributes, () => sheet.toggle(node));
}

/** @param {AnswerSheet} sheet @param {number[]} lit The nodes to point out. */
export function drawMarkedTree(sheet, lit) {
  const { nodes, pictures, asked } = sheet.data;
  const picture = pictures[sheet.voice.index];
  const claims = new Map(sheet.entries().map(({ node, claim }) => [node, claim]));
  const shapes = picture.items.map(({ node, place }) =>
    itemShapes(place, studentsMark(sheet, node, claims.get(node), lit.includes(node)), false),
  );
  const { element, groups } = figureElement(picture, shapes);
  picture.items.forEach(({ node }, at) => {
    const group = groups[at];
    if (!group || !at || !asked.cuts || nodes[node].isBeyond) return;
    group.prepend(edgeTarget(picture, at));
    makeCuttable(sheet, node, group);
  });
  onBranches(element, picture, (node) => sheet.toggle(node));
  keepingFocus(() => showPicture(picture, element));
}
