// The call stack: each open frame's α, β and best value so far.

import { html } from './dom.js';
import { pretty } from './number.js';
import { lineage, prunes, standing, visitAt } from './trace.js';

/** @import { Narrator } from './narrator.js' */

/** @param {Narrator} n @param {number} step */
export function stackRows(n, step) {
  const { trace } = n;
  const windowed = prunes(trace.rules);
  const titles = [n.say('page.node'), ...(windowed ? [n.symbols('α'), n.symbols('β')] : []), n.say('page.best')];
  const frames = lineage(trace.steps[step - 1].node).flatMap((node) => visitAt(node, step) ?? []).filter((visit) => visit.last > step);
  const rows = frames.map((visit) => {
    const [{ node }, { window, best }] = [visit, standing(trace, visit, step)];
    const { alpha, beta } = n.seenWindow(node, window);
    const cells = [...(windowed ? [pretty(alpha), pretty(beta)] : []), best ? n.shown(node, best) : '–'];
    const turn = node.turn === 'chance' ? n.say('level.chance') : String(node.turn).toUpperCase();
    return html('tr', {}, html('th', { scope: 'row' }, `${n.choice(node)} `, html('span', { class: 'minor' }, turn)), ...cells.map((cell) => html('td', {}, cell)));
  });
  return [html('thead', {}, html('tr', {}, ...titles.map((title) => html('th', { scope: 'col' }, title)))), html('tbody', {}, ...rows)];
}
