// Beside the figure: the board, the number line, the pseudocode and the call stack.

import { boardElement, wholeBoard } from '../common/board.js';
import { byId, html, svg } from '../common/dom.js';
import { numberLine } from './numberline.js';

/** @import { Voice } from '../common/messages.js' */
/** @import { Rect } from '../common/types.js' */
/** @import { Film } from './film.js' */

const CELL = 24;

/** @param {Film} film @param {Voice} voice @param {number} step */
export function drawWorkings(film, voice, step) {
  const node = film.nodeAt(step);
  const line = film.frame(step).numberLine;
  byId('board').replaceChildren(...boardPicture(film, voice, node));
  byId('numberline').replaceChildren(
    ...(line ? [numberLine(line.scale, film.tell(line.label, voice, node))] : []),
  );
  byId('pseudocode').replaceChildren(...pseudocodeItems(film, step));
  byId('stack').replaceChildren(...stackRows(film, voice, step));
}

/** @param {Film} film @param {Voice} voice @param {number} node */
function boardPicture(film, voice, node) {
  const board = film.board(node);
  const { kit } = film.data;
  if (!board || !kit) return [];
  const width = (kit.columns + 2) * CELL;
  const height = (kit.rows + 1) * CELL;
  /** @type {Rect} */
  const rect = {
    centre: [width / 2, (height + CELL) / 2],
    size: [kit.columns * CELL, kit.rows * CELL],
  };
  const attributes = {
    viewBox: `0 0 ${width} ${height + 2}`,
    height: Math.min(height * 1.5, 250),
    role: 'img',
    'aria-label': voice.say('page.board', { node: film.name(node, voice) }),
  };
  return [svg('svg', attributes, boardElement(board, kit, wholeBoard(kit), rect, true))];
}

/** @param {Film} film @param {number} step */
function pseudocodeItems(film, step) {
  const lit = new Map(film.frame(step).code.map(({ tag, text }) => [tag, text]));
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
