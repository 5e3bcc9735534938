// A tree to try things on.

/** A tree of a size that fits a slide. */
export function randomTree() {
  /** @param {number} count */
  const below = (count) => Math.floor(Math.random() * count);
  /** @param {number[]} widths @returns {string} */
  const grow = ([width, ...rest]) =>
    width ? `[${Array.from({ length: width }, () => grow(rest)).join(', ')}]` : String(below(20));
  const [width, ...rest] = [
    [3, 3],
    [3, 2, 2],
    [2, 3, 2],
    [2, 2, 3],
    [4, 3],
  ][below(5)];
  return [...'ABCD']
    .slice(0, width)
    .map((name) => `${name}: ${grow(rest)}\n`)
    .join('');
}
