// A board to play on: a button for each cell.

import { byId, html, keepingFocus, svg } from '../common/dom.js';
import { shapeElement } from '../common/shapes.js';
import { say } from './state.js';

/** @import { Grid, Kit } from '../common/types.js' */
/**
 * @typedef {{ grid: Grid, kit: Kit, cells: string[], last: number | null, moves: (string |
 *   null)[], score:
 *   number | null, sides: string[][], story: string[] }} Position
 */
/** @typedef {{ name: string, cell: number, value: number, leaves: number }} Candidate */
/**
 * @typedef {{ choice: string, candidates: Candidate[], counts: Record<string, number>, depth:
 *   number | null, stoppedAt: number | null }} Thought
 */

/** The one cell that Tab stops at. */
let cursor = -1;

/** @param {number} value @param {Intl.NumberFormatOptions} style */
export const signed = (value, style = {}) =>
  value.toLocaleString('en', { signDisplay: 'exceptZero', ...style }).replace('-', '−');

/**
 * @param {Position} position
 * @param {Thought | null} thought
 * @param {(move: string) => void} play
 */
export function drawCells({ grid, kit, cells, last, moves }, thought, play) {
  const board = byId('board');
  const width = grid.columns.length;
  if (board.querySelectorAll('button').length !== cells.length)
    cursor = Math.floor(grid.rows.length / 2) * width + Math.floor(width / 2);
  /** @param {number} at */
  const cell = (at) => {
    const move = moves[at];
    const candidate = thought?.candidates.find((each) => each.cell === at);
    const row = grid.rows[Math.floor(at / width)];
    const column = grid.columns[at % width];
    const words = {
      cell: /\d/.test(column) ? say('app.slot', { column, row }) : column + row,
      piece: say(`app.${grid.surface === 'holes' ? 'hole' : 'piece'}.${cells[at]}`),
    };
    const label = candidate
      ? say('app.cell.valued', { ...words, value: signed(candidate.value) })
      : say('app.cell', words);
    const marks = [
      cells[at],
      at === last && 'last',
      candidate && candidate.name === thought?.choice && 'chosen',
    ]
      .filter(Boolean)
      .join(' ');
    const made = html(
      'button',
      {
        type: 'button',
        class: marks,
        'data-key': `cell-${at}`,
        'data-move': move,
        'aria-label': label,
        title: candidate && label,
        'aria-disabled': !move,
        tabindex: at === cursor ? 0 : -1,
      },
      svg(
        'svg',
        { viewBox: `0 0 ${kit.cell} ${kit.cell}`, 'aria-hidden': true },
        ...kit.pieces[cells[at]].map(shapeElement),
      ),
      candidate
        ? html('span', {
            class: 'worth',
            'data-value': signed(candidate.value, {
              notation: 'compact',
              maximumFractionDigits: 0,
            }),
          })
        : null,
    );
    made.addEventListener('click', () => move && play(move));
    made.addEventListener('focus', () => {
      board.querySelector('[tabindex="0"]')?.setAttribute('tabindex', '-1');
      cursor = at;
      made.tabIndex = 0;
    });
    made.addEventListener('keydown', (event) => {
      const x = at % width;
      const step = {
        ArrowLeft: x ? -1 : 0,
        ArrowRight: x + 1 < width ? 1 : 0,
        ArrowUp: -width,
        ArrowDown: width,
        Home: -x,
        End: width - 1 - x,
      }[event.key];
      if (step === undefined || event.altKey) return;
      event.preventDefault();
      board.querySelectorAll('button')[at + step]?.focus();
    });
    return made;
  };
  /** @param {string} name */
  const margin = (name) => html('span', { 'aria-hidden': true }, name);
  const rows = grid.rows.flatMap((name, y) => [
    margin(name),
    ...grid.columns.map((_, x) => cell(y * width + x)),
  ]);
  board.style.setProperty('--columns', String(width));
  board.style.setProperty('--rows', String(grid.rows.length));
  keepingFocus(() => board.replaceChildren(margin(''), ...grid.columns.map(margin), ...rows));
}
