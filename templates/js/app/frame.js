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
 * The page that `holder` shows.
 * @param {HTMLElement} holder
 */
export function pageIn(holder) {
  const frame = holder.querySelector('iframe:not(.loading)');
  return frame instanceof HTMLIFrameElement ? frame.contentDocument : null;
}

/**
 * Its step, or 0 for the finished search.
 * @param {HTMLElement} holder
 */
export const stepIn = (holder) => Number(pageIn(holder)?.documentElement.dataset.step ?? 0);

/** @param {HTMLElement} holder */
const isPresentingIn = (holder) => pageIn(holder)?.documentElement.classList.contains('presenting');

/**
 * The holder goes full screen, and not the page in it, so that the talk outlasts a new page.
 * @param {HTMLElement} holder @param {Document} inner
 */
function takeOverPresenting(holder, inner) {
  inner.addEventListener('presenting', (event) => {
    event.preventDefault();
    const isOn = Boolean(isPresentingIn(holder));
    if (isOn && !document.fullscreenElement && document.fullscreenEnabled)
      holder.requestFullscreen().catch(() => {});
    if (!isOn && document.fullscreenElement) document.exitFullscreen();
  });
  holder.onfullscreenchange = () => {
    if (!document.fullscreenElement && isPresentingIn(holder))
      pageIn(holder)?.getElementById('present')?.click();
  };
}

/**
 * Loads `page` out of sight, and only then takes away the one before, so that nothing flickers.
 * @param {HTMLElement} holder @param {string} page
 * @param {{ step?: () => number, ready?: (inner: Document) => void }} how `step` is asked just
 *   before the page is shown.
 */
export function showPage(holder, page, { step = () => 0, ready = () => {} } = {}) {
  holder.querySelector('.loading')?.remove();
  const frame = html('iframe', { class: 'loading', title: say('app.stepper'), srcdoc: page });
  frame.addEventListener(
    'load',
    () => {
      const inner = frame.contentDocument;
      if (!inner) return;
      const wasPresenting = isPresentingIn(holder);
      const wanted = step();
      inner.head.append(html('style', {}, INSIDE));
      for (const old of [...holder.children]) if (old !== frame) old.remove();
      frame.classList.remove('loading');
      takeOverPresenting(holder, inner);
      // A file may be dragged in from the side that the frame is on.
      inner.addEventListener('dragenter', (event) =>
        dispatchEvent(new DragEvent(event.type, event)),
      );
      if (wasPresenting) inner.getElementById('present')?.click();
      if (wanted || wasPresenting) inner.dispatchEvent(new CustomEvent('go', { detail: wanted }));
      ready(inner);
    },
    { once: true },
  );
  holder.append(frame);
}
