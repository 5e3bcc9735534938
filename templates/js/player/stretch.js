// A picture whose levels are spread over the height that there is.

/** @import { Picture, Point, Rect } from '../common/types.js' */

/** No gap between two levels grows past this. */
const TALLEST_GAP = 150;
/** Lengths are written to a tenth of a pixel. */
const ROUNDING = 0.2;

/**
 * `picture` with each gap wider by as much as brings it to `length`.
 * @param {Picture} picture @param {number} length @returns {Picture}
 */
export function stretched(picture, length) {
  const { along, gaps, size } = picture;
  const widest = Math.max(...gaps.map(([start, end]) => end - start));
  const extra = Math.min((length - size[along]) / gaps.length, TALLEST_GAP - widest);
  if (!gaps.length || extra <= 0) return picture;

  /** How many gaps lie before `place`. What stands in one stays in its middle. */
  function gapsBefore(/** @type {number} */ place) {
    const begun = gaps.filter(([start]) => place > start + ROUNDING).length;
    const passed = gaps.filter(([, end]) => place > end - ROUNDING).length;
    return (begun + passed) / 2;
  }

  /** @param {Point} point @returns {Point} */
  function moved(point, count = gapsBefore(point[along])) {
    const shift = extra * count;
    return along ? [point[0], point[1] + shift] : [point[0] + shift, point[1]];
  }

  /** @param {string} key @param {any} value */
  function reviver(key, value) {
    if (value?.centre) {
      const { centre, size: own } = /** @type {Rect} */ (value);
      // A label that hangs from a level into the gap stays with the level.
      const counts = [0, own[along] / 2].map((up) => gapsBefore(centre[along] - up));
      return { centre: moved(centre, counts.find(Number.isInteger)), size: own };
    }
    if (['at', 'pastNotes'].includes(key)) return moved(value);
    const isLine = ['edge', 'slope', 'points'].includes(key);
    return isLine ? value?.map((/** @type {Point} */ point) => moved(point)) : value;
  }

  return { ...JSON.parse(JSON.stringify(picture), reviver), size: moved(size) };
}
