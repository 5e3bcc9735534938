// Below the figure: each cutoff with its reason, and the work with and without pruning.

import { button, byId, html } from './dom.js';
import { grouped } from './messages.js';
import { pretty } from './number.js';
import { prunes } from './trace.js';
import { why } from './why.js';

/** @import { Narrator } from './narrator.js' */

const CUTOFFS_AT_ONCE = 100;

/** @param {Narrator} n @param {(step: number) => void} go */
export function fillReport(n, go) {
  byId('cutoffs').replaceChildren();
  listCutoffs(n, go);
  const { rules, solution, counterpart } = n.trace;
  const own = { algorithm: rules.algorithm, counts: solution.counts, budget: 0 };
  const rows = !counterpart ? [own] : prunes(rules) ? [counterpart, own] : [own, counterpart];
  const bounds = rules.bounds && { low: pretty(rules.bounds.low), high: pretty(rules.bounds.high) };
  byId('rivals').replaceChildren(...rows.map(({ algorithm, counts, budget }) => {
    const isPruned = prunes({ ...rules, algorithm });
    const cells = counts ? [counts.visits, counts.leaves, counts.cutoffs].map(grouped) : [`> ${grouped(budget)}`, '?', isPruned ? '?' : '0'];
    const name = n.say(`algorithm.${algorithm}`);
    const heading = bounds && isPruned ? n.say('name.aside', { name, aside: n.say('rule.bounds', bounds) }) : name;
    return html('tr', {}, html('th', { scope: 'row' }, heading), ...cells.map((cell) => html('td', {}, cell)));
  }));
  const [plain, pruned] = rows.map(({ counts }) => counts?.leaves ?? 0);
  const share = plain && pruned && solution.bound === 'exact' ? Math.min(Math.round(100 * (1 - pruned / plain)), 99) : 0;
  const saving = share > 0 ? [n.say('page.saving', { algorithm: n.say(`algorithm.${rows[1].algorithm}`), share })] : [];
  if (saving.length && bounds) saving.push(n.say('page.saving.bounds', bounds));
  byId('saving').textContent = n.paragraph(saving);
}

/** @param {Narrator} n @param {(step: number) => void} go */
function listCutoffs(n, go) {
  const [list, { cutoffs }] = [byId('cutoffs'), n.trace];
  for (const cutoff of cutoffs.slice(list.children.length, list.children.length + CUTOFFS_AT_ONCE)) {
    const link = html('a', { href: `#step=${cutoff.step}` }, n.say('page.step', { step: cutoff.step }));
    link.addEventListener('click', (event) => {
      event.preventDefault();
      go(cutoff.step);
      byId('panel').focus({ preventScroll: true });
      scrollTo(0, 0);
    });
    list.append(html('li', {}, link, ` ${why(n, cutoff)}`));
  }
  const count = cutoffs.length - list.children.length;
  const rest = [`${n.say('page.unlisted', { count: grouped(count) })} `, button(n.say('page.more'), () => listCutoffs(n, go))];
  byId('unlisted').replaceChildren(...(count ? rest : cutoffs.length ? [] : [n.say('page.uncut')]));
}
