// Reads the record that src/export/pack.rs wrote.

import { ZERO, readNumber } from './number.js';

/** @import { Trace, TreeNode, Visit, Cutoff, Num, Rules, Solution, Grid } from './types.js' */

/**
 * @typedef {object} Packed
 * @property {boolean} typed
 * @property {Omit<Rules, 'window' | 'bounds'> & {window: string[], bounds: string[] | null}} rules
 * @property {string[]} numbers
 * @property {[TreeNode['turn'], string | null, number | null, [number, string][], [number, string] | null, number][]} nodeRows
 * @property {number[]} nodes
 * @property {number[]} firsts
 * @property {(string | null)[]} letters
 * @property {string[] | null} start
 * @property {Grid | null} grid
 * @property {[number[], number | null, string, string][]} visitRows
 * @property {number[]} visits
 * @property {number[]} hits
 * @property {[boolean, number, number, string, boolean, number, boolean][]} cutoffRows
 * @property {number[]} cutoffs
 * @property {[number, number | null, number, number, number][]} passes
 * @property {Omit<Solution, 'value' | 'bestMoves' | 'line'> & {value: string, bestMoves: number[], line: number[]}} solution
 */

/** @param {string} text */
const exact = (text) => readNumber(text, Infinity) ?? ZERO;

/** @param {Packed} packed @returns {Trace} */
export function unpack(packed) {
  const numbers = packed.numbers.map(exact);
  const nodes = unpackNodes(packed, numbers);
  const steps = unpackVisits(packed, numbers, nodes);
  const { typed, rules, solution, grid, start } = packed;
  const [alpha, beta] = rules.window.map(exact);
  const [low, high] = (rules.bounds ?? []).map(exact);
  return {
    typed, nodes, steps, grid, start,
    rules: { ...rules, window: { alpha, beta }, bounds: rules.bounds && { low, high } },
    cutoffs: unpackCutoffs(packed, numbers, nodes, steps),
    passes: packed.passes.map(([first, depth, epoch, from, to]) => ({ first, depth, epoch, known: { low: numbers[from], high: numbers[to] } })),
    solution: { ...solution, value: exact(solution.value), bestMoves: solution.bestMoves.map((id) => nodes[id]), line: solution.line.map((id) => nodes[id]) },
  };
}

/** @param {Packed} packed @param {Num[]} numbers */
function unpackNodes(packed, numbers) {
  /** @type {TreeNode[]} */
  const nodes = packed.nodes.map((row, id) => {
    const [turn, name, value, change, odds] = packed.nodeRows[row];
    return {
      id, turn, name, change, parent: null, children: [], visits: [],
      letters: packed.letters[id] ?? null,
      value: value === null ? null : numbers[value],
      odds: odds && { value: numbers[odds[0]], text: odds[1] },
    };
  });
  let parents = 0;
  for (const node of nodes) {
    const count = packed.nodeRows[packed.nodes[node.id]][5];
    if (!count) continue;
    const first = packed.firsts[parents++];
    node.children = nodes.slice(first, first + count);
    for (const child of node.children) child.parent = node;
  }
  return nodes;
}

/**
 * Visits come in the order of entering, so each takes the first step that is still free.
 * @param {Packed} packed @param {Num[]} numbers @param {TreeNode[]} nodes
 */
function unpackVisits(packed, numbers, nodes) {
  const rows = packed.visitRows.map(([ids, best, purpose, ending]) => {
    const [alpha, beta, value, low, high, nextAlpha, nextBeta] = ids.map((id) => numbers[id]);
    const after = { window: { alpha: nextAlpha, beta: nextBeta }, best: best === null ? null : numbers[best] };
    return { window: { alpha, beta }, value, proved: { low, high }, after, purpose, ending };
  });
  /** @type {Visit[]} */
  const steps = [];
  /** @type {Visit[]} */
  const open = [];
  const closeEnded = () => {
    for (let top = open.at(-1); top && top.last - Number(top.ending === 'cutoff') <= steps.length + 1; top = open.at(-1)) {
      while (steps.length < top.last) steps.push(top);
      open.pop();
    }
  };
  for (let at = 0, hits = 0; at < packed.visits.length; at += 3) {
    const [node, row, first] = [nodes[packed.visits[at]], rows[packed.visits[at + 1]], steps.length + 1];
    const storedAt = row.ending === 'hit' ? packed.hits[hits++] : 0;
    const visit = { node, order: at / 3 + 1, first, last: first + packed.visits[at + 2], cutoff: null, storedAt, ...row };
    node.visits.push(visit);
    steps.push(visit);
    open.push(visit);
    closeEnded();
  }
  return steps;
}

/** @param {Packed} packed @param {Num[]} numbers @param {TreeNode[]} nodes @param {Visit[]} steps */
function unpackCutoffs(packed, numbers, nodes, steps) {
  const cut = steps.filter((visit, at) => visit.ending === 'cutoff' && visit.last === at + 1);
  return cut.map((visit, nth) => {
    const [row, ...places] = packed.cutoffs.slice(4 * nth, 4 * nth + 4);
    const [byAlpha, value, limit, kind, deep, skipped, clamped] = packed.cutoffRows[row];
    const [node, via, leaf] = places.map((id) => nodes[id]);
    /** @type {Cutoff} */
    const cutoff = { node: visit.node, step: visit.last - 1, byAlpha, value: numbers[value], limit: numbers[limit], origin: { kind, node, via, leaf, clamped }, deep, skipped };
    visit.cutoff = cutoff;
    return cutoff;
  });
}
