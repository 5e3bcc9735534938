// The reader's settings. They are kept in the browser and in the address, never on a server.

import { embedded } from '../common/dom.js';
import { writeHashSoon } from '../common/hash.js';
import { Voice } from '../common/messages.js';
import { storeText, storedJson, storedText } from '../common/storage.js';

/** @import { Catalogue, Language } from '../common/types.js' */
/** @typedef {{ name: string, title: string[], text: string | null, topic: string }} Builtin */
/**
 * @typedef {{ name: string, boards: string[], depths: string[] }} Offer What a game offers, the
 *   usual choice first.
 */
/**
 * @typedef {object} AppData
 * @property {Catalogue} messages
 * @property {Language | null} language The one that the server was told to speak.
 * @property {boolean} followsFile Whether the server was given a tree to show.
 * @property {Builtin[]} builtins
 * @property {{name: string, title: string[]}[]} lessons
 * @property {Offer[]} games
 * @property {string | null} worker The engine's script, unless a server answers.
 * @property {import('./learn.js').Screen[] | null} welcome The first lesson's first part in each
 *   language, unless a server answers.
 * @property {number} editable The most bytes that the text box takes.
 * @property {number} largest The most bytes that a file may have.
 */

/** @type {AppData} */
export const data = embedded();

export const STARTER = 'A: [3, 12, 8]\nB: [2, 4, 6]\nC: [14, 5, 2]\n';
/** A longer address may not survive a bookmark or a message. */
export const LONGEST_ADDRESS = 32000;
const STORE = 'prunetree';

function browserLanguage() {
  const spokenHere = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag));
  return spokenHere?.toLowerCase().startsWith('zh') ? 'zh' : 'en';
}

/**
 * Every setting, by its name in the address. Those of `data-option` controls are added to these.
 * @type {Record<string, string>}
 */
const USUAL = {
  tree: STARTER,
  builtin: '',
  format: 'pdf',
  lang: data.language ?? browserLanguage(),
  view: 'tree',
  game: 'tictactoe',
  board: '',
  first: 'human',
  plies: '',
  opponent: '',
  playouts: '',
  moves: '',
  searched: '',
  seed: '',
};

/** @type {Record<string, string>} */
export const state = { ...USUAL };
/** What is no setting. */
export const transient = {
  /** The followed file as it was last seen. */
  seen: '',
  /** The step at which the next page opens. */
  step: 0,
  /** Whether it opens at the present step, though its tree is another. */
  staysAtStep: false,
  /** Whether the tree came with the address. */
  isLinked: false,
};

export const voice = () => new Voice(data.messages, state.lang === 'zh' ? 'zh' : 'en');
/** @param {string} key @param {Record<string, string | number>} values */
export const say = (key, values = {}) => voice().say(key, values);
/** @param {(string | null)[]} texts One for each language. */
export const spoken = (texts) => texts[voice().index] ?? '';
export const languageOption = () => (state.lang === 'zh' ? [['lang', 'zh']] : []);

/**
 * What any tab stored last. Version 1 also had the text that an example had `replaced`.
 * @returns {{ settings?: string, replaced?: string, seen?: string }}
 */
export const lastStored = () => storedJson('localStorage', STORE) ?? {};

/**
 * Reads the address, or else what was stored.
 * @param {boolean} reloaded
 */
export function recall(reloaded) {
  const kept = lastStored();
  const hash = location.hash.slice(1);
  // The address lags a moment behind typing, so after a reload it is the tab's own work that counts.
  const own = !hash || reloaded ? storedText('sessionStorage', STORE) : null;
  const { step, ...settings } = Object.fromEntries(
    new URLSearchParams(own ?? (hash || kept.settings)),
  );
  for (const name of Object.keys(state)) delete state[name];
  Object.assign(state, USUAL, settings);
  // A link may name a built-in tree, which belongs in the text box as it does from the menu.
  const example = data.builtins.find(({ name }) => name === state.builtin)?.text;
  if (example) Object.assign(state, { tree: example, builtin: '' });
  const isFirstVisit = !hash && own === null && kept.settings === undefined;
  if (isFirstVisit && !data.followsFile) state.view = 'learn';
  transient.seen = hash ? (kept.seen ?? '') : '';
  // The app marks the addresses that it writes itself.
  const isOwnAddress = own !== null || Boolean(history.state?.isOwn);
  transient.isLinked = !isOwnAddress && /\b(tree|builtin)=/.test(hash);
  transient.step = step === 'last' ? Number.MAX_SAFE_INTEGER : Number(step) || 0;
  remember();
}

/**
 * Those of `settings` that are not the usual ones, as an address has them.
 * @param {Record<string, string>} settings
 */
export function unusual(settings) {
  const chosen = Object.entries(settings).filter(([name, value]) => value !== (USUAL[name] ?? ''));
  return new URLSearchParams(chosen);
}

/** @param {Record<string, string>} changes */
export function remember(changes = {}) {
  Object.assign(state, changes);
  const settings = unusual(state).toString();
  storeText('sessionStorage', STORE, settings);
  // Somebody else's quiz is not where the reader left off.
  if (state.view !== 'quiz')
    storeText('localStorage', STORE, JSON.stringify({ settings, seen: transient.seen }));
  writeHashSoon(settings.length <= LONGEST_ADDRESS ? settings : '', { isOwn: true });
}
