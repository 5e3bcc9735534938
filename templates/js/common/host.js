// A page inside the app. The two talk only by messages, since a sandbox gives each its own origin.

/**
 * @typedef {object} News What a page tells the app.
 * @property {number} [step] 0 is the finished search.
 * @property {boolean} [isPresenting]
 * @property {boolean} [isDraggedOver] A file is being dragged in from the page's side.
 * @property {boolean} [escapes] Escape was pressed, and the page has no use for it.
 */
/**
 * @typedef {object} Order What the app tells a page.
 * @property {number} [step]
 * @property {boolean} [isPresenting]
 * @property {boolean} [prints]
 */

/** The app gives its frames this name. */
export const APP_FRAME = 'prunetree-app';
export const isInApp = window !== parent && window.name === APP_FRAME;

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
