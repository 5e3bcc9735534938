// The reader's work. It is kept in the browser and in the address, never on the server.

import { embedded } from '../common/dom.js';
import { Voice } from '../common/messages.js';

/** @import { Catalogue, Language } from '../common/types.js' */
/** @typedef {{ name: string, title: string[], text: string | null }} Builtin */
/**
 * @typedef {{ name: string, boards: string[], depths: string[] }} Offer What a game offers, the
 *   usual choice first.
 */

/** @type {{ messages: Catalogue, language: Language, builtins: Builtin[], games: Offer[] }} */
export const data = embedded();

export const STARTER = 'A: [3, 12, 8]\nB: [2, 4, 6]\nC: [14, 5, 2]\n';
const STORE = 'prunetree';
/** A longer address may not survive a bookmark or a message. */
const LONGEST_ADDRESS = 32000;

/**
 * Every setting, by its name in the address. Those of `data-option` controls are added to these.
 */
const USUAL = {
  tree: STARTER,
  builtin: '',
  format: 'pdf',
  lang: data.language,
  view: 'tree',
  game: 'tictactoe',
  board: '',
  first: 'human',
  plies: '',
  moves: '',
  searched: '',
  seed: '',
};

/** @type {Record<string, string>} */
export const state = { ...USUAL };
/**
 * What an address leaves out: the text that an example replaced, and the followed file as last
 * seen.
 */
export const aside = { replaced: '', seen: '' };

let addressTimer = 0;

export const voice = () => new Voice(data.messages, state.lang === 'zh' ? 'zh' : 'en');
/** @param {string} key @param {Record<string, string | number>} values */
export const say = (key, values = {}) => voice().say(key, values);
/** @param {(string | null)[]} texts One for each language. */
export const spoken = (texts) => texts[voice().index] ?? '';

/** @returns {{ settings?: string, replaced?: string, seen?: string }} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(STORE) ?? '{}') ?? {};
  } catch {
    return {};
  }
}

/**
 * Reads the address, or else what was stored.
 * @param {boolean} reloaded
 */
export function recall(reloaded) {
  const kept = stored();
  const hash = location.hash.slice(1);
  const last = new URLSearchParams(kept.settings ?? '');
  const linked = new URLSearchParams(hash);
  // The address lags a moment behind typing, so after a reload it is the stored work that counts.
  const own = !hash || reloaded ? sessionWork() : null;
  for (const name of Object.keys(state)) delete state[name];
  Object.assign(
    state,
    USUAL,
    Object.fromEntries(own === null ? (hash ? linked : last) : new URLSearchParams(own)),
  );
  const displaced = last.get('tree');
  aside.replaced =
    displaced && displaced !== state.tree && !data.builtins.some(({ text }) => text === displaced)
      ? displaced
      : (kept.replaced ?? '');
  aside.seen = hash ? (kept.seen ?? '') : '';
  remember();
}

/** This tab's own work, which another tab cannot overwrite. */
function sessionWork() {
  try {
    return sessionStorage.getItem(STORE);
  } catch {
    return null;
  }
}

/** @param {Record<string, string>} changes */
export function remember(changes = {}) {
  Object.assign(state, changes);
  /** @type {Record<string, string>} */
  const usual = { ...USUAL, lang: 'en' };
  const chosen = Object.entries(state).filter(
    ([name, value]) =>
      value !== (usual[name] ?? '') || (name === 'lang' && value !== data.language),
  );
  const settings = new URLSearchParams(chosen).toString();
  try {
    sessionStorage.setItem(STORE, settings);
    localStorage.setItem(STORE, JSON.stringify({ settings, ...aside }));
  } catch {
    // With storage full or forbidden, the address still holds the work.
  }
  // Browsers limit how often an address may change.
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(
    () =>
      history.replaceState(
        null,
        '',
        settings && settings.length <= LONGEST_ADDRESS ? `#${settings}` : '/',
      ),
    150,
  );
}
