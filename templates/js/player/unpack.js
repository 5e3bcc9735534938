// Reads the pool that src/page/pool.rs writes.

/** @import { FilmData, PackedFilm } from './types.js' */

/**
 * The value of each entry. An entry refers only to earlier ones.
 * @param {unknown[]} pool
 */
export function poolValues(pool) {
  /** @type {any[]} */
  const values = [];
  for (const entry of pool) {
    if (!Array.isArray(entry)) {
      values.push(entry);
      continue;
    }
    const [names, ...items] = entry.map((id) => values.at(id));
    values.push(names ? Object.fromEntries(items.map((item, at) => [names[at], item])) : items);
  }
  return values;
}

/**
 * For each language, the ways to set the tree, the roomiest first.
 * @param {unknown[]} pool @returns {import('../common/types.js').Picture[][]}
 */
export const unpackPictures = (pool) => poolValues(pool).at(-1);

/**
 * The film, and what is needed to edit it, if that can be done.
 * @param {PackedFilm} packed
 */
export function unpack({ pool, nodes, steps, overall, whatIf, kit, start }) {
  const values = poolValues(pool);
  /** @param {number[]} ids */
  const column = (ids) => ids.map((id) => values[id]);
  let node = 0;
  /** @type {FilmData} */
  const film = {
    nodes: column(nodes.rows),
    firstChildren: nodes.firstChildren,
    finalMarks: column(nodes.finalMarks),
    stepNodes: steps.nodes.map((difference) => (node += difference)),
    frames: column(steps.frames),
    marks: column(steps.marks),
    overall: values[overall],
    kit,
    start,
  };
  return { film, whatIf: values[whatIf] };
}
