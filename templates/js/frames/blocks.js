// A lesson's steppers and quizzes. Each is a page of its own, loaded once it is nearly in view.

import { LESSON_FRAME } from '../common/host.js';
import { PageHolder } from './holder.js';

/** @import { News } from '../common/host.js' */

/**
 * Shows `page` in the `figure` of a block.
 * @param {Element} figure @param {() => string} page
 */
export function liven(figure, page) {
  const box = /** @type {HTMLElement} */ (figure.querySelector('.live-block'));
  const holder = new PageHolder(box, () => box.dataset.title ?? '', LESSON_FRAME);
  // A stepper keeps its height. A quiz grows with its feedback, so that only the lesson scrolls.
  if (box.classList.contains('quiz')) {
    holder.addEventListener('news', (event) => {
      const { height } = /** @type {CustomEvent<News>} */ (event).detail;
      if (height) box.style.height = `${height + 1}px`;
    });
  }
  const watcher = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      watcher.disconnect();
      holder.show(page());
    },
    { rootMargin: '600px' },
  );
  watcher.observe(box);
  return holder;
}
