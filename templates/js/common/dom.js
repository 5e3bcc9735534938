// Building elements. Text only ever goes in as text.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | null | false} Child */

/**
 * @template {Element} E
 * @param {E} made @param {Attributes} attributes @param {Child[]} children
 */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined && value !== false)
      made.setAttribute(name, String(value));
  }
  for (const child of children) if (child) made.append(child);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag @param {Attributes} attributes @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export const isShown = (id) => byId(id).getClientRects().length > 0;

/** @param {string} id */
export function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/** @param {string} text @param {() => void} action @param {Attributes} attributes */
export function button(text, action, attributes = {}) {
  const made = html('button', { type: 'button', ...attributes }, text);
  made.addEventListener('click', action);
  return made;
}

/** @param {Record<string, () => void>} actions What a click on each id does. */
export function onClicks(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener('click', action);
}

/** The data that the page was made with. */
export function embedded() {
  document.documentElement.classList.add('live');
  return JSON.parse(byId('data').textContent ?? '');
}

/** @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const link = html('a', { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * Shows `text` in `box`, selected, and copies it where the browser allows that. It tells if it did.
 * @param {string} text @param {HTMLElement} box
 */
export function offerCopy(text, box) {
  box.hidden = false;
  box.textContent = text;
  getSelection()?.selectAllChildren(box);
  // Unlike `navigator.clipboard`, this is allowed in a sandboxed frame.
  const asPlainText = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', asPlainText);
  const isCopied = document.execCommand('copy');
  document.removeEventListener('copy', asPlainText);
  return isCopied;
}

/**
 * Calls `action` when `form` is sent, by its button or by Enter. A sandboxed frame has no `submit`
 * event, but both still click the button.
 * @param {HTMLElement} form @param {() => void} action
 */
export function onSubmit(form, action) {
  form.querySelector('button:not([type])')?.addEventListener('click', (event) => {
    event.preventDefault();
    action();
  });
}

/** The `data-key` of the element that has the focus. A redrawn element keeps its key. */
export const focusedKey = () => document.activeElement?.getAttribute('data-key') ?? null;

/** @param {string | null} key */
export function byKey(key) {
  const found = key ? document.querySelector(`[data-key="${key}"]`) : null;
  return found instanceof HTMLElement || found instanceof SVGElement ? found : null;
}

/**
 * Runs `redraw`, then gives the focus back to the element with the same key. If that is gone or
 * hidden, `fallback` gets it.
 * @param {() => void} redraw @param {HTMLElement} [fallback]
 */
export function keepingFocus(redraw, fallback) {
  const before = document.activeElement;
  const key = focusedKey();
  redraw();
  if (!before || before.getClientRects().length) return;
  const again = byKey(key);
  (again?.getClientRects().length ? again : fallback)?.focus({ preventScroll: true });
}

/**
 * Makes a part of a figure work as a button does. Its `aria-label` becomes a title, which is also
 * its tooltip.
 * @param {SVGElement} target @param {Attributes} attributes @param {() => void} action
 */
export function pressable(target, { 'aria-label': label, ...attributes }, action) {
  if (label) target.prepend(svg('title', {}, String(label)));
  filled(target, { role: 'button', tabindex: 0, ...attributes }, []);
  target.addEventListener('click', action);
  target.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    action();
  });
}

/** The page's address, up to its #. */
export const ownAddress = () => location.href.split('#')[0];
