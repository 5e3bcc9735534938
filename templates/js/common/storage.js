// The browser's two stores. Either may be full or forbidden, and the app then goes on without it.

/** @typedef {'localStorage' | 'sessionStorage'} Store The first is shared, the second one tab's. */

/** @param {Store} store @param {string} key */
export function storedText(store, key) {
  try {
    return window[store].getItem(key);
  } catch {
    return null;
  }
}

/** @param {Store} store @param {string} key @returns {any} */
export function storedJson(store, key) {
  try {
    return JSON.parse(storedText(store, key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * Tells whether there was room.
 * @param {Store} store @param {string} key @param {string} text
 */
export function storeText(store, key, text) {
  try {
    window[store].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Whether the page has been reloaded, and so should go on where it was. */
export function isReloaded() {
  const [arrival] = performance.getEntriesByType('navigation');
  return arrival instanceof PerformanceNavigationTiming && arrival.type === 'reload';
}
