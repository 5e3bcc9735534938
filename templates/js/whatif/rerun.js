// The film of a search that the page has made itself.

import { pretty } from '../common/number.js';
import { Film } from '../player/film.js';
import { reaching } from './interval.js';
import { markOf } from './marks.js';
import { comparisonOf, summaryOf } from './report.js';

/** @import { Mark } from '../player/types.js' */
/** @import { Searched } from './search.js' */

/** @param {Searched} searched */
function bestLine({ root, value }) {
  const line = [];
  for (let [next] = reaching(root, value); next; [next] = reaching(next, value))
    line.push(next.node);
  return line;
}

/** @param {Film} original @param {Searched} searched @param {number[]} line */
function finalMarks(original, { task, recorder }, line) {
  /** @type {Mark[]} */
  const marks = [];
  // A parent's index is lower than its children's.
  original.nodes.forEach((_, node) => {
    const visit = recorder.visits.get(node);
    const mark = visit
      ? markOf(task, visit)
      : original.overall.unvisited[marks[original.parents[node]].below];
    marks.push(line.includes(node) ? { ...mark, edge: 'edge-best' } : mark);
  });
  return marks;
}

/** @param {Film} original @param {Searched} searched */
export function filmOf(original, searched) {
  const { task, recorder } = searched;
  const { rules, listing, stackColumns, isReversed } = task.rules;
  const line = bestLine(searched);
  return new Film({
    ...original.data,
    nodes: original.nodes.map((row, node) => {
      const value = task.leaves.get(node);
      return value ? { ...row, value: pretty(value) } : row;
    }),
    finalMarks: finalMarks(original, searched, line),
    stepNodes: recorder.stepNodes,
    frames: recorder.frames,
    marks: recorder.marks,
    overall: {
      ...original.overall,
      ...comparisonOf(searched),
      summary: summaryOf(searched),
      skipsFirst: isReversed,
      rules,
      listing,
      stackColumns,
    },
  });
}
