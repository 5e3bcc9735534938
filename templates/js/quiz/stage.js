// Where the tree is shown. One too large to touch when fitted scrolls instead, and a button shows
// all of it.

import { byId } from '../common/dom.js';
import { shapeElement } from '../common/shapes.js';
import { fitLessonFrame } from './page.js';

/** @import { Picture } from '../common/types.js' */

fitLessonFrame();

/** @param {Picture} picture @param {SVGElement} element */
export function showPicture(picture, element) {
  const stage = byId('figure');
  const { scrollLeft, scrollTop } = stage;
  stage.style.setProperty('--width', `${picture.size[0]}px`);
  stage.style.setProperty('--height', `${picture.size[1]}px`);
  const aspect = picture.size[0] / picture.size[1];
  stage.style.setProperty('--aspect', String(aspect));
  stage.classList.toggle('upright', aspect > 1);
  element.append(...Object.values(picture.horizons).flat().map(shapeElement));
  stage.replaceChildren(element);
  stage.scrollTo(scrollLeft, scrollTop);
}

/**
 * Scrolls the tree until `part` of it is in sight.
 * @param {string} part A selector.
 */
export function bringIntoSight(part) {
  const stage = byId('figure');
  const box = stage.querySelector(part)?.getBoundingClientRect();
  const room = stage.getBoundingClientRect();
  if (box && (box.left < room.left || box.right > room.right))
    stage.scrollBy(box.x + box.width / 2 - room.x - room.width / 2, 0);
  if (box && (box.top < room.top || box.bottom > room.bottom))
    stage.scrollBy(0, box.y - room.y - room.height / 2);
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
