// The exported page, shown inside the app.

import { html } from '../common/dom.js';
import { say } from './state.js';

/** The app has its own language switch and editor, and less room. */
const INSIDE = `#language, #whatif { display: none; }
  @media (min-width: 721px) {
    :root:not(.presenting) #stepper {
      grid-template-columns: minmax(0, 1fr) clamp(17rem, 29vw, 34rem);
    }
  }`;

/**
 * Loads `page` out of sight, and only then takes away the one before, so that nothing flickers.
 * @param {HTMLElement} holder @param {string} page @param {(inner: Document) => void} ready
 */
export function showPage(holder, page, ready = () => {}) {
  holder.querySelector('.loading')?.remove();
  const frame = html('iframe', {
    class: 'loading',
    title: say('app.stepper'),
    allow: 'fullscreen',
    srcdoc: page,
  });
  frame.addEventListener(
    'load',
    () => {
      const inner = frame.contentDocument;
      if (!inner) return;
      inner.head.append(html('style', {}, INSIDE));
      for (const old of [...holder.children]) if (old !== frame) old.remove();
      frame.classList.remove('loading');
      ready(inner);
    },
    { once: true },
  );
  holder.append(frame);
}
