// Beside the figure: the sentence, the number line, the pseudocode and the call stack.

import { byId, html } from '../common/dom.js';
import { numberLine } from './numberline.js';

/** @import { Voice } from '../common/messages.js' */
/** @import { Film } from './film.js' */
/** @import { Stepper } from './stepper.js' */
/** @import { Pause, Spot, Tagged } from './types.js' */

/** A short equation, which is kept on one line. */
const EQUATION = /([\p{Script=Greek}\d−+∞/.]{1,8} [=≤≥<>] [\p{Script=Greek}\d−+∞/]{1,8})/u;

/**
 * What is said at a spot: the step's own words, or those of a pause after it.
 * @param {Film} film @param {Spot} spot @returns {Pause}
 */
function wordsAt(film, { step, pause }) {
  const frame = film.frame(step);
  return pause ? frame.pauses[pause - 1] : frame;
}

/** @param {Stepper} stepper */
function headingAndSentence(stepper) {
  const { film, voice, spot } = stepper;
  const { step, opened, question } = spot;
  /** @param {string} heading @param {number} at */
  const withPass = (heading, at) => {
    const { pass } = film.frame(at);
    return pass ? `${heading} · ${voice.say('page.pass', { pass })}` : heading;
  };
  if (opened?.node) {
    const returned = film.lastStepAt(opened.node) ?? step;
    const node = film.name(opened.node, voice);
    const heading = voice.say('page.opened', { node, step: returned });
    return [withPass(heading, returned), film.sentence(returned, voice)];
  }
  const words = wordsAt(film, spot);
  const action = question ? voice.say(question) : film.tell(words.action, voice);
  const heading = voice.say('page.heading', { step, last: film.length, action });
  const sentence = film.tell(words.sentence, voice, film.nodeAt(step));
  return [stepper.isReport() ? heading : withPass(heading, step), sentence];
}

/** @param {Stepper} stepper */
export function drawPanel(stepper) {
  const { film, voice, spot, data, edits } = stepper;
  const isReport = stepper.isReport();
  const [heading, sentence] = headingAndSentence(stepper);
  byId('heading').textContent = heading;
  const pieces = sentence.split(EQUATION);
  byId('sentence').replaceChildren(
    ...pieces.map((piece, at) => (at % 2 ? html('span', {}, piece) : piece)),
  );
  const edited = edits ? film.tell(edits.summary, voice) : '';
  byId('edited').textContent = spot.warning ? voice.say(spot.warning) : edited;
  // While stepping, nothing may give away how the search ends.
  byId('summary').textContent = isReport ? film.tell(film.overall.summary, voice) : '';
  const omissions = stepper.stage.showsOverview ? data.texts[voice.index].omissions : [];
  byId('rules').textContent = data.hasCaption
    ? [film.tell(film.overall.rules, voice), ...omissions].join(' · ')
    : '';
  const shown = {
    edited: spot.warning || (edits && !isReport),
    invitation: isReport,
    go: spot.opened?.node,
    hint: isReport && !stepper.stage.showsEveryNode(),
    story: isReport && !spot.opened,
    changes: isReport,
    whatif: isReport,
    workings: !isReport,
  };
  for (const [id, isWanted] of Object.entries(shown)) byId(id).hidden = !isWanted;
  if (!isReport) drawWorkings(film, voice, spot);
}

/** @param {Film} film @param {Voice} voice @param {Spot} spot */
function drawWorkings(film, voice, spot) {
  const { step } = spot;
  const { numberLine: line, pauses } = film.frame(step);
  byId('window').hidden = !line;
  if (line) {
    byId('window-name').textContent = film.tell(line.label, voice, film.nodeAt(step));
    byId('numberline').replaceChildren(numberLine(line.scale, pauses.length > 0));
  }
  byId('stack').replaceChildren(...stackRows(film, voice, step));
  const items = pseudocodeItems(film, wordsAt(film, spot).code);
  byId('code-heading').hidden = byId('pseudocode').hidden = !items.length;
  byId('pseudocode').replaceChildren(...items);
  foldToFit(byId('pseudocode'), items);
  showNewestCalls();
}

/** Scrolls the stack to its end, and a little further if that would cut a row in two. */
function showNewestCalls() {
  const box = byId('calls');
  const stack = /** @type {HTMLTableElement} */ (byId('stack'));
  const [head, ...rows] = stack.rows;
  const hidden = stack.offsetHeight - box.clientHeight;
  const first = rows.find((row) => row.offsetTop - head.offsetHeight >= hidden) ?? rows.at(-1);
  const top = hidden > 0 && first ? first.offsetTop - head.offsetHeight : 0;
  stack.style.marginBottom = top ? `${Math.max(top - hidden, 0)}px` : '';
  box.scrollTop = top;
}

/** @param {Film} film @param {Tagged[]} code */
function pseudocodeItems(film, code) {
  const lit = new Map(code.map(({ tag, text }) => [tag, text]));
  return film.overall.listing.map(({ tag, text }) => {
    const values = lit.get(tag);
    return html(
      'li',
      { 'aria-current': lit.has(tag) && 'step' },
      html('code', {}, text),
      values ? html('span', {}, values) : null,
    );
  });
}

/**
 * Hides the lines that are farthest from a lit one, until the rest fit.
 * @param {HTMLElement} list @param {HTMLElement[]} items
 */
function foldToFit(list, items) {
  let excess = list.scrollHeight - list.clientHeight;
  if (excess <= 0) return;
  const lit = items.flatMap((item, at) => (item.hasAttribute('aria-current') ? at : []));
  const lines = items.map((item, at) => ({
    item,
    height: item.getBoundingClientRect().height,
    distance: Math.min(...lit.map((other) => Math.abs(other - at))),
  }));
  for (const { item, height, distance } of lines.sort((a, b) => b.distance - a.distance)) {
    item.hidden = excess > 0 && distance > 0;
    excess -= height;
  }
}

/** @param {Film} film @param {Voice} voice @param {number} step */
function stackRows(film, voice, step) {
  const titles = [voice.say('page.node'), ...film.overall.stackColumns, voice.say('page.best')];
  const rows = film.lineage(film.nodeAt(step)).map((node) => {
    const { call } = film.stateOf(node, step).mark;
    if (!call.length) return null;
    const { choice, turn } = film.nodes[node];
    const mover = html('span', { class: 'minor' }, film.tell(turn ?? '', voice));
    const heading = html('th', { scope: 'row' }, `${film.tell(choice, voice, node)} `, mover);
    return html('tr', {}, heading, ...call.map((cell) => html('td', {}, cell)));
  });
  const headings = html('tr', {}, ...titles.map((title) => html('th', { scope: 'col' }, title)));
  return [html('thead', {}, headings), html('tbody', {}, ...rows)];
}
