// A control over each node of the picture: a box for a leaf, and a button for any other.

import { byId, html } from '../common/dom.js';
import { say } from './state.js';

/**
 * @typedef {object} PictureNode
 * @property {number[]} path The way from the root, counting children from 0.
 * @property {string} label What the page calls it.
 * @property {[number, number]} centre
 * @property {[number, number]} size
 * @property {string | null} name
 * @property {string | null} value As it is written. Only a leaf has one.
 * @property {string | null} turn
 */
/** @typedef {HTMLInputElement | HTMLButtonElement} Handle */

/** @type {Map<string, Handle>} A handle outlasts each drawing, and so keeps the focus. */
const handles = new Map();

/** @param {number[]} path */
export const pathKey = (path) => path.map((nth) => nth + 1).join('.');
/** @param {PictureNode} node */
const handleKey = (node) => `${pathKey(node.path)} ${node.value === null ? 'inner' : 'leaf'}`;
/** @param {PictureNode} node */
export const handleOf = (node) => handles.get(handleKey(node));

/** @param {PictureNode} node @returns {Handle} */
function newHandle(node) {
  const place = { 'data-path': pathKey(node.path) };
  // Tab stops at the leaves alone. The arrow keys reach the rest.
  if (node.value === null) return html('button', { ...place, type: 'button', tabindex: -1 });
  return html('input', {
    ...place,
    enterkeyhint: 'next',
    autocapitalize: 'off',
    autocomplete: 'off',
    spellcheck: 'false',
  });
}

/** @param {Handle} handle @param {PictureNode} node */
function dress(handle, { centre, size, value, label, turn }) {
  const measures = { x: centre[0], y: centre[1], width: size[0], height: size[1] };
  for (const [name, measure] of Object.entries(measures))
    handle.style.setProperty(`--${name}`, String(measure));
  const kind = say(turn ? `app.node.${turn}` : 'app.node.leaf');
  handle.setAttribute('aria-label', say('app.node', { kind, label }));
  const shown = value === '?' ? '' : value;
  // What is being typed, or is on its way into the text, stays.
  if (shown !== null && !handle.classList.contains('typed') && handle.value !== shown)
    handle.value = shown;
}

/** @param {PictureNode[]} nodes In the order of their paths. */
export function placeHandles(nodes) {
  const wanted = new Set(nodes.map(handleKey));
  for (const [key, handle] of handles) {
    if (wanted.has(key)) continue;
    handles.delete(key);
    handle.remove();
  }
  /** @type {Handle | null} */
  let next = null;
  for (const node of nodes.toReversed()) {
    /** @type {Handle} */
    const handle = handleOf(node) ?? byId('handles').insertBefore(newHandle(node), next);
    handles.set(handleKey(node), handle);
    dress(handle, node);
    next = handle;
  }
}

/** @param {Handle} handle */
export const settle = (handle) => handle.classList.remove('typed');

export const settleAll = () => handles.forEach(settle);
