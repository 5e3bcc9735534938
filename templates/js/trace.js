// Questions to the record, as in src/trace.

/** @import { Trace, TreeNode, Visit, Cutoff, Standing, Board, Rules, Player } from './types.js' */

/** @param {Rules} rules */
export const prunes = (rules) => !rules.algorithm.endsWith('minimax');
/** @param {Visit} visit */
export const isLeaf = (visit) => visit.ending === 'leaf' || visit.ending === 'estimate';
/** @param {TreeNode} node @returns {Player | null} */
export const mover = (node) => (node.turn === 'max' || node.turn === 'min' ? node.turn : null);

/**
 * The nodes from the root down to `node`.
 * @param {TreeNode} node @returns {TreeNode[]}
 */
export const lineage = (node) => (node.parent ? [...lineage(node.parent), node] : [node]);

/** @param {Trace} trace @param {TreeNode} node */
export function pathOf(trace, node) {
  const steps = lineage(node).slice(1);
  if (!trace.typed) return steps.map((step) => step.name).join(' ');
  return steps.map((step) => step.id - (step.parent?.children[0].id ?? 0) + 1).join('.');
}

/**
 * The last visit that began at or before `step`.
 * @param {TreeNode} node @param {number} step
 */
export const visitAt = (node, step) => node.visits.findLast((visit) => visit.first <= step);

/** @param {Trace} trace @param {number} step */
export const passAt = (trace, step) => Math.max(trace.passes.findLastIndex((pass) => pass.first <= step), 0);

/** @param {Trace} trace @param {number} step */
export function actionAt(trace, step) {
  const visit = trace.steps[step - 1];
  if (step === trace.steps.length) return 'result';
  if (visit.ending === 'unrecorded') return 'return';
  if (visit.first === visit.last) return visit.ending === 'hit' ? 'hit' : 'leaf';
  return step === visit.first ? 'enter' : step === visit.last ? 'return' : 'cutoff';
}

/**
 * The window and best value in `visit`, once `step` is done.
 * @param {Trace} trace @param {Visit} visit @param {number} step @returns {Standing}
 */
export function standing(trace, visit, step) {
  for (let at = Math.min(step, visit.last); at > visit.first; ) {
    /** @type {TreeNode | null} */
    let child = trace.steps[at - 1].node;
    while (child && child.parent !== visit.node) child = child.parent;
    const below = child && visitAt(child, at);
    if (below && below.last <= at) return below.after;
    at = (below ? below.first : at) - 1;
  }
  return { window: visit.window, best: null };
}

/** @param {Cutoff} cutoff */
export function skippedBy({ node, step }) {
  const entered = visitAt(node, step)?.first ?? 0;
  return node.children.filter((child) => (visitAt(child, step)?.first ?? 0) < entered);
}

/** @param {Trace} trace @param {TreeNode} node @returns {Board | null} */
export function boardAt(trace, node) {
  if (!trace.start || !node.turn) return null;
  const cells = [...trace.start];
  for (const step of lineage(node)) for (const [cell, piece] of step.change) cells[cell] = piece;
  return { cells, last: node.change[0]?.[0] ?? null };
}

/**
 * The leaves of a typed tree, in written order.
 * @param {TreeNode} node @returns {TreeNode[]}
 */
export const leavesOf = (node) => (node.children.length ? node.children.flatMap(leavesOf) : [node]);
