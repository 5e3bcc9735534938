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
