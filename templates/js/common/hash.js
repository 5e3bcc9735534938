// The part of a page's address after the #, which holds what the reader has chosen.

import { ownAddress } from './dom.js';

/** Browsers limit how often an address may change, and typing or dragging would pass that. */
const HASH_DELAY = 150;

let hashTimer = 0;

/**
 * Writes `settings` into the address, once they have stopped changing.
 * @param {string} settings @param {object | null} entry What the browser's history keeps with it.
 */
export function writeHashSoon(settings, entry = null) {
  const before = location.href;
  clearTimeout(hashTimer);
  hashTimer = window.setTimeout(() => {
    // The reader has followed a link, and `hashchange` has yet to tell the page.
    if (location.href !== before) return;
    history.replaceState(entry, '', ownAddress() + (settings && `#${settings}`));
  }, HASH_DELAY);
}
