// A page inside the app or a lesson. The two talk only by messages, since a sandbox gives each its own origin.

/**
 * @typedef {object} News What a page tells the app.
 * @property {number} [step] 0 is the finished search.
 * @property {boolean} [isPresenting]
 * @property {boolean} [isDraggedOver] A file is being dragged in from the page's side.
 * @property {number} [height] How high a page in a lesson's text would be, if it did not scroll.
 * @property {boolean} [escapes] Escape was pressed, and the page has no use for it.
 */
/**
 * @typedef {object} Order What the app tells a page.
 * @property {number} [step]
 * @property {boolean} [isPresenting]
 * @property {boolean} [prints]
 */

/** The app gives its frames one of these names. */
export const APP_FRAME = 'prunetree-app';
export const LESSON_FRAME = 'prunetree-app-lesson';
export const isInApp = window !== parent && window.name.startsWith(APP_FRAME);

/** @param {News} news */
export function tellApp(news) {
  if (isInApp) parent.postMessage(news, '*');
}

/** @param {(order: Order) => void} obey */
export function listenToApp(obey) {
  if (isInApp) addEventListener('message', ({ source, data }) => source === parent && obey(data));
}

if (isInApp) {
  document.documentElement.classList.add('in-app');
  addEventListener('dragenter', ({ dataTransfer }) =>
    tellApp({ isDraggedOver: dataTransfer?.types.includes('Files') }),
  );
  addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && !document.querySelector('dialog[open]')) tellApp({ escapes: true });
  });
  listenToApp(({ prints }) => prints && print());
}
