// Where the tree is shown. One too large to touch when fitted scrolls instead, and a button shows
// all of it.

import { byId } from '../common/dom.js';

/** @import { Picture } from '../common/types.js' */

/** @param {Picture} picture @param {SVGElement} element */
export function showPicture(picture, element) {
  const stage = byId('figure');
  const { scrollLeft, scrollTop } = stage;
  stage.style.setProperty('--width', `${picture.size[0]}px`);
  stage.style.setProperty('--height', `${picture.size[1]}px`);
  stage.replaceChildren(element);
  stage.scrollTo(scrollLeft, scrollTop);
}

/** Call this once the first picture is shown. */
export function setStage() {
  const stage = byId('figure');
  const fit = byId('fit');
  const centre = () => stage.scrollTo((stage.scrollWidth - stage.clientWidth) / 2, 0);
  const offer = () =>
    (fit.hidden = !stage.classList.contains('fitted') && stage.scrollWidth <= stage.clientWidth);
  fit.addEventListener('click', () => {
    fit.setAttribute('aria-pressed', String(stage.classList.toggle('fitted')));
    centre();
  });
  window.addEventListener('resize', offer);
  offer();
  centre();
}
