// A board to play on: a button for each cell.

import { byId, html, keepingFocus, svg } from '../common/dom.js';
import { shapeElement } from '../common/shapes.js';
import { say } from './state.js';

/** @import { Grid, Kit } from '../common/types.js' */
/**
 * @typedef {object} Position
 * @property {Grid} grid
 * @property {Kit} kit
 * @property {string[]} cells
 * @property {number | null} last
 * @property {[number, number] | null} won The cells at the ends of a winning line.
 * @property {(string | null)[]} moves
 * @property {number | null} score
 * @property {string[][]} sides
 * @property {string[]} story
 * @property {string[]} rules The story, less what it says of scores.
 */
/**
 * With `visits`, the value is an average in per cent.
 * @typedef {{ value: number, outcome: 'wins' | 'loses' | null, visits?: number }} Worth
 */
/** @typedef {Worth & { name: string, cell: number, leaves: number }} Candidate */
/**
 * @typedef {{ choice: string, candidates: Candidate[], counts: Record<string, number>, depth:
 *   number | null, stoppedAt: number | null, iterations?: number }} Thought
 */

/** A second tap within this many milliseconds was not meant as a second move. */
const DOUBLE_TAP = 500;

let tappedAt = -Infinity;
/** The one cell that Tab stops at. */
let cursor = -1;

/** @param {number} value @param {Intl.NumberFormatOptions} style */
const signed = (value, style = {}) =>
  value.toLocaleString('en', { signDisplay: 'exceptZero', ...style }).replace('-', '−');

/** @param {Worth} worth */
export function valueInWords({ value, outcome, visits }) {
  if (visits) return `${value}%`;
  return outcome ? say(`app.${outcome}.value`, { value: signed(value) }) : signed(value);
}

/**
 * What fits on a cell.
 * @param {Worth} worth
 */
function badgeOf({ value, outcome, visits }) {
  if (visits) return `${value}%`;
  if (outcome) return say(`app.${outcome}`);
  return signed(value, { notation: 'compact', maximumFractionDigits: 0 });
}

/**
 * The computer may answer between the two halves of a double tap, and the column is then free again.
 * @param {MouseEvent} click
 */
function isSecondTap(click) {
  const isTouch = click instanceof PointerEvent && click.pointerType === 'touch';
  if (click.detail > 1 || (isTouch && click.timeStamp - tappedAt < DOUBLE_TAP)) return true;
  tappedAt = click.timeStamp;
  return false;
}

/** @param {Grid} grid @param {[number, number]} ends */
function winningLine({ rows, columns }, ends) {
  const centre = (/** @type {number} */ cell) =>
    `${(cell % columns.length) + 0.5},${Math.floor(cell / columns.length) + 0.5}`;
  const points = ends.map(centre).join(' ');
  return svg(
    'svg',
    { id: 'won', viewBox: `0 0 ${columns.length} ${rows.length}`, 'aria-hidden': true },
    svg('polyline', { points }),
    svg('polyline', { points }),
  );
}

/**
 * @param {Position} position
 * @param {Thought | null} thought
 * @param {(move: string) => void} play
 */
export function drawCells({ grid, kit, cells, last, won, moves }, thought, play) {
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
      ? say('app.cell.valued', { ...words, value: valueInWords(candidate) })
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
      candidate ? html('span', { class: 'worth', 'data-value': badgeOf(candidate) }) : null,
    );
    made.addEventListener('click', (click) => move && !isSecondTap(click) && play(move));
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
  if (won) board.append(winningLine(grid, won));
}
