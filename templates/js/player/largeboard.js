// The reader's position beside the figure, with its coordinates, since sentences name moves by them.

import { boardElement } from '../common/board.js';
import { byId, svg } from '../common/dom.js';
import { cropOf } from '../focus/crop.js';

/** @import { Voice } from '../common/messages.js' */
/** @import { Point, Rect } from '../common/types.js' */
/** @import { Film } from './film.js' */

/** The size of a cell, before the board is fitted to its room. */
const LARGE_CELL = 24;

/**
 * @param {Film} film @param {Voice} voice @param {number} node
 * @param {number[]} others The figure's other positions, whose moves it must have room for.
 */
export function drawLargeBoard(film, voice, node, others) {
  const { kit } = film.data;
  const board = film.board(node);
  if (!kit || !board) return;
  const crop = cropOf(film, kit, [node, ...others], 2);
  /** @type {Point} */
  const size = [
    (crop.columns.end - crop.columns.start) * LARGE_CELL,
    (crop.rows.end - crop.rows.start) * LARGE_CELL,
  ];
  /** @type {Rect} */
  const rect = { centre: [LARGE_CELL + size[0] / 2, LARGE_CELL + size[1] / 2], size };
  const attributes = {
    viewBox: `0 0 ${size[0] + LARGE_CELL + 2} ${size[1] + LARGE_CELL + 2}`,
    role: 'img',
    'aria-label': voice.say('page.board', { node: film.name(node, voice) }),
  };
  byId('board').replaceChildren(svg('svg', attributes, boardElement(board, kit, crop, rect, true)));
}
