// What the mouse, a finger and the keys do on the picture.

import { byId, field, onClicks } from '../common/dom.js';
import { handleOf, pathKey } from './handles.js';
import {
  choose,
  chosenNode,
  editsDone,
  nodeAt,
  pictureNodes,
  rename,
  reshape,
  setValue,
} from './picture.js';
import { state } from './state.js';

/** @import { PictureNode } from './handles.js' */

/** A value goes into the text once typing has paused for this long, so a reload cannot lose it. */
const LEAF_DELAY = 300;
/** @type {Record<string, string>} */
const NEXT_TURN = { max: 'min', min: 'max' };

/** @type {HTMLElement | null} The leaf's box whose typing has not been sent yet. */
let uncommitted = null;
let leafTimer = 0;

/** @param {string} change */
const ifAllowed = (change) => () =>
  reshape(() => (byId(`node-${change}`).getAttribute('aria-disabled') === 'true' ? null : change));

/** @param {PictureNode | undefined} node */
const goToNode = (node) => node && handleOf(node)?.focus();

/**
 * The node `steps` places from the chosen one, among those that are `alike`.
 * @param {number} steps @param {(node: PictureNode) => boolean} alike
 */
function beside(steps, alike) {
  const row = pictureNodes.filter(alike);
  return row[row.indexOf(chosenNode()) + steps];
}

/** @param {PictureNode} node */
const isOnSameLevel = (node) => node.path.length === chosenNode().path.length;

/** @type {Record<string, () => void>} In a leaf's box these need Alt, since there they are text. */
const NODE_KEYS = {
  a: () => reshape(() => 'add'),
  x: ifAllowed('remove'),
  '<': ifAllowed('left'),
  '>': ifAllowed('right'),
  p: () => reshape(({ turn }) => NEXT_TURN[turn ?? ''] ?? null),
  r: () => {
    field('node-name').focus();
    field('node-name').select();
  },
};
/** @type {Record<string, string>} With Alt a key may give any character, so it goes by its place. */
const ALT_KEYS = { KeyA: 'a', KeyX: 'x', KeyP: 'p', KeyR: 'r', Comma: '<', Period: '>' };
/** @type {Record<string, () => void>} */
const ARROW_KEYS = {
  arrowup: () => goToNode(nodeAt(pathKey(chosenNode().path.slice(0, -1)))),
  arrowdown: () => goToNode(nodeAt(pathKey([...chosenNode().path, 0]))),
  arrowleft: () => goToNode(beside(-1, isOnSameLevel)),
  arrowright: () => goToNode(beside(1, isOnSameLevel)),
};

/** @param {Event} event */
const nodeOf = ({ target }) =>
  target instanceof HTMLElement ? nodeAt(target.dataset.path ?? '?') : undefined;

/** @param {Event} event @param {boolean} isFinal */
function commitLeaf(event, isFinal = true) {
  clearTimeout(leafTimer);
  const box = event.target;
  const node = nodeOf(event);
  if (!node || !(box instanceof HTMLInputElement) || box !== uncommitted) return;
  if (isFinal) uncommitted = null;
  // A letter may be an unknown's name, or the start of `inf`.
  const mustWait = !isFinal && /^\s*[a-z]/i.test(box.value);
  // With no such class, the text has it already.
  if (box.classList.contains('typed') && !mustWait) setValue(node.path, box, isFinal);
}

/**
 * Whether an arrow key is needed to move within a value that is being typed.
 * @param {KeyboardEvent} event
 */
function movesCaret({ key, target }) {
  if (!(target instanceof HTMLInputElement) || target.selectionStart !== target.selectionEnd)
    return false;
  const edge = { ArrowLeft: 0, ArrowRight: target.value.length }[key];
  return edge !== undefined && target.selectionStart !== edge;
}

/** @param {KeyboardEvent} event */
function onNodeKey(event) {
  if (event.ctrlKey || event.metaKey || event.isComposing) return;
  const isLeaf = event.target instanceof HTMLInputElement;
  /** @type {Record<string, () => void>} */
  const actions = isLeaf
    ? { ...ARROW_KEYS, enter: () => goToNode(beside(1, (node) => node.value !== null)) }
    : { ...ARROW_KEYS, ...NODE_KEYS, delete: NODE_KEYS.x };
  const action = event.altKey ? NODE_KEYS[ALT_KEYS[event.code]] : actions[event.key.toLowerCase()];
  if (!action || movesCaret(event)) return;
  event.preventDefault();
  commitLeaf(event);
  action();
}

function startNaming() {
  const box = field('node-name');
  /** @type {PictureNode | undefined} A click on another node must not take the name there. */
  let named;
  let before = Promise.resolve('');
  box.addEventListener('focus', () => {
    named = chosenNode();
    before = editsDone().then(() => state.tree);
  });
  box.addEventListener('input', () => named && rename(named.path, box.value, before));
  box.addEventListener('keydown', ({ key, isComposing }) => {
    if (key === 'Enter' && !isComposing) goToNode(chosenNode());
  });
}

export function startGestures() {
  const layer = byId('handles');
  layer.addEventListener('focusin', (event) => {
    const node = nodeOf(event);
    if (node) choose(node);
    if (!(event.target instanceof HTMLInputElement)) return;
    event.target.select();
    event.target.dataset.before = node?.value ?? '';
  });
  // Safari gives a button no focus when it is clicked.
  layer.addEventListener('click', (event) => goToNode(nodeOf(event)));
  layer.addEventListener('input', (event) => {
    const { target } = event;
    if (!(target instanceof HTMLElement)) return;
    target.classList.add('typed');
    uncommitted = target;
    clearTimeout(leafTimer);
    leafTimer = window.setTimeout(() => commitLeaf(event, false), LEAF_DELAY);
  });
  layer.addEventListener('focusout', (event) => commitLeaf(event));
  layer.addEventListener('keydown', onNodeKey);
  startNaming();
  byId('node-turn').addEventListener('change', () => {
    const turn = field('node-turn').value;
    reshape(() => turn);
  });
  onClicks({
    'node-add': NODE_KEYS.a,
    'node-remove': NODE_KEYS.x,
    'node-left': NODE_KEYS['<'],
    'node-right': NODE_KEYS['>'],
  });
}
