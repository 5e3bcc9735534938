// How the page shares out the window, and which of Rust's pictures suits the room that is left.

import { byId } from '../common/dom.js';
import { DESK_SCALE, placePanel } from './compact.js';
import { isPresenting } from './present.js';
import { stretched } from './stretch.js';

/** @import { Picture } from '../common/types.js' */
/** @import { Stepper } from './stepper.js' */

/** The size of labels at scale 1, in pixels. */
export const USUAL_LABEL = 16;
/** An overview whose labels would be less than this share of a readable size is not shown. */
const SMALLEST_OVERVIEW = 0.72;
/** A homework-sized tree is whole down to values of 12 pixels, and on a laptop of 10. */
const SMALLEST_HOMEWORK = 0.61;
const SMALLEST_ON_A_LAPTOP = 0.5;
/** A small overview is enlarged by no more than this. */
export const LARGEST_OVERVIEW = 2.3;

/** The scale at which labels can be read: from the back row, on a phone, or at a desk. */
export function readableScale() {
  if (isPresenting()) return Math.max(Math.min(innerWidth / 1100, innerHeight / 760), 0.75);
  return Math.min(innerWidth, innerHeight) < 500 ? 0.75 : DESK_SCALE;
}

/**
 * The roomiest of `pictures` that can be read in the figure's room, or else the largest.
 * @param {Picture[]} pictures @param {number} readable
 */
function bestOf(pictures, readable) {
  const room = [byId('figure').clientWidth, byId('figure').clientHeight];
  const fits = pictures.map((picture) => {
    const scale = Math.min(room[0] / picture.size[0], room[1] / picture.size[1]);
    return { picture, scale, room };
  });
  return fits.find(({ scale }) => scale >= readable) ?? fits.sort((a, b) => b.scale - a.scale)[0];
}

/**
 * Lays the page out for its window. It gives the overview, and whether that can be read.
 * @param {Stepper} stepper
 */
export function shareOutSpace({ data, voice, pictures: ways }) {
  const { isHomework } = data;
  const pictures = ways[voice.index];
  const readable = readableScale() * (USUAL_LABEL / data.fontSize);
  const least = innerWidth > 720 && innerHeight >= 400 ? SMALLEST_ON_A_LAPTOP : SMALLEST_HOMEWORK;
  const smallest = isHomework
    ? least * (USUAL_LABEL / data.fontSize)
    : readable * SMALLEST_OVERVIEW;
  byId('strip').hidden = data.coverage === 'whole';

  const scaleNow = () => bestOf(pictures, readable).scale;
  placePanel({ isWhole: isHomework, scaleNow, readable, least: smallest });
  const { picture, scale, room } = bestOf(pictures, readable);
  const length = room[picture.along] / Math.min(scale, LARGEST_OVERVIEW * readableScale());
  return {
    overview: data.coverage === 'whole' ? stretched(picture, length) : picture,
    isLegible: scale >= smallest,
  };
}
