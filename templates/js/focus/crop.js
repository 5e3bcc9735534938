// The part of a large board that is worth showing.

import { wholeBoard } from '../common/board.js';

/** @import { Crop, Kit } from '../common/types.js' */
/** @import { Film } from '../player/film.js' */

/**
 * The cells in play at any of `nodes`, and `margin` more on each side.
 * @param {Film} film @param {Kit} kit @param {number[]} nodes @param {number} margin
 * @returns {Crop}
 */
export function cropOf(film, kit, nodes, margin) {
  if (!kit.crops) return wholeBoard(kit);
  const atStart = (film.data.start ?? []).flatMap((piece, cell) => (piece === 'empty' ? [] : cell));
  const changes = nodes
    .flatMap((node) => film.lineage(node))
    .flatMap((it) => film.nodes[it].change);
  const used = [...atStart, ...changes.map(({ cell }) => cell)];
  if (!used.length) used.push(Math.floor(kit.rows / 2) * kit.columns + Math.floor(kit.columns / 2));
  /** @param {number[]} places @param {number} size */
  const around = (places, size) => ({
    start: Math.max(Math.min(...places) - margin, 0),
    end: Math.min(Math.max(...places) + 1 + margin, size),
  });
  const rows = used.map((cell) => Math.floor(cell / kit.columns));
  const columns = used.map((cell) => cell % kit.columns);
  return { rows: around(rows, kit.rows), columns: around(columns, kit.columns) };
}
