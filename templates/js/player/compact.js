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

/** The tree takes the panel's side only if it gains so much by that. */
const WORTH_THE_PANEL = 1.1;

/**
 * On a laptop, puts the panel below the tree, if the tree then grows and reaches the scale `least`.
 * The caller has put the panel back beside it.
 * @param {() => number} scaleNow @param {number} least
 */
export function widenIfItHelps(scaleNow, least = 0) {
  const isLaptop = innerWidth > 720 && innerHeight >= 560;
  const hasSidePanel = byId('panel').offsetLeft > 0;
  if (!isLaptop || !hasSidePanel) return;
  const { classList } = document.documentElement;
  const beside = scaleNow();
  classList.add('wide');
  classList.toggle('wide', scaleNow() > WORTH_THE_PANEL * beside && scaleNow() >= least);
}
