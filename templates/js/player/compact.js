// The small form of a page that steps through a search.

import { byId, onClicks } from '../common/dom.js';
import { isPresenting } from './present.js';

/** Whether there is room only for the tree, the sentence and one row of controls. */
export function isCompact() {
  const isNarrow = innerWidth <= 720;
  const isPhone = isNarrow && innerHeight >= 560;
  const isPhoneOnItsSide = innerWidth >= 560 && innerHeight < 400;
  // A phone's own page can scroll, and so has room for everything.
  if (isPresenting() || (window === parent && (isPhone || isPhoneOnItsSide))) return false;
  return isNarrow || innerHeight < 560;
}

/** Makes a button show what the small form hides. @param {() => void} redraw */
export function offerMore(redraw) {
  onClicks({
    'show-more': () => {
      const showsMore = document.documentElement.classList.toggle('more');
      byId('show-more').setAttribute('aria-expanded', String(showsMore));
      redraw();
    },
  });
}

/** From this scale on, a tree is easy to read at a desk. */
export const DESK_SCALE = 0.82;
/** The tree takes the panel's side only if it gains so much by that. */
const WORTH_THE_PANEL = 1.1;

/**
 * Gives the page its form. On a laptop, a whole tree that is less than `readable` has the panel
 * below it, if it then grows and reaches the scale `least`.
 * @param {{isWhole: boolean, scaleNow: () => number, readable: number, least?: number}} tree
 */
export function placePanel({ isWhole, scaleNow, readable, least = 0 }) {
  const { classList } = document.documentElement;
  classList.toggle('compact', isCompact());
  classList.remove('wide');
  const isLaptop = innerWidth > 720 && innerHeight >= 560;
  if (!isWhole || !isLaptop) return;
  const hasSidePanel = byId('panel').offsetLeft > 0;
  const beside = scaleNow();
  if (!hasSidePanel || beside >= readable) return;
  classList.add('wide');
  const wide = scaleNow();
  classList.toggle('wide', wide > WORTH_THE_PANEL * beside && wide >= least);
}
