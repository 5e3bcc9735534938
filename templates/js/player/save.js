// Saves the step as it stands, as SVG or PNG.

import { byId, download, html, isShown, onClicks, svg } from '../common/dom.js';
import { wrapped } from '../common/text.js';

/** @import { Point } from '../common/types.js' */

/**
 * What a page says of the step that it shows.
 * @typedef {object} Shown
 * @property {number} step
 * @property {Point} figureSize
 * @property {Point} mapSize
 * @property {string | null} mapCaption
 * @property {boolean} hasCaption
 */

const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linejoin',
  'font-family',
  'font-weight',
];
/** Browsers refuse a canvas much longer than this, and phones one of more than 4096 × 4096. */
const LONGEST_SIDE = 16000;
const MOST_PIXELS = 4096 * 4096;
const CAPTION_FONT = { size: 18 };
const CAPTION_LEADING = 25;
/** A narrower picture is widened for its caption's sake. */
const LEAST_WIDTH = 480;
const PADDING = 16;
const BOARD_WIDTH = 220;

/**
 * The shapes of a picture on the page, with their colours written in.
 * @param {Element} picture
 */
function paintedCopy(picture) {
  const copy = /** @type {Element} */ (picture.cloneNode(true));
  const originals = [...picture.querySelectorAll('*')];
  [...copy.querySelectorAll('*')].forEach((each, at) => {
    if (each.matches('.target, .ring, title')) return each.remove();
    const computed = getComputedStyle(originals[at]);
    if (each.tagName !== 'g')
      for (const name of PAINT) each.setAttribute(name, computed.getPropertyValue(name));
    for (const name of ['class', 'role', 'tabindex', 'aria-label', 'data-key'])
      each.removeAttribute(name);
  });
  return [...copy.children];
}

/**
 * The figure, the map and the caption as a file of their own.
 * @param {Shown} shown
 */
function standalone({ figureSize: [figureWidth, figureHeight], mapSize, mapCaption, hasCaption }) {
  // Only the large board has the coordinates then.
  const board = isShown('board') ? byId('board').querySelector('svg') : null;
  const beside = board ? BOARD_WIDTH + PADDING : 0;
  const width = Math.max(figureWidth + beside, LEAST_WIDTH);
  const inner = width - 2 * PADDING;
  const centred = { transform: `translate(${(width - beside - figureWidth) / 2})` };
  /** @type {SVGElement[]} */
  const parts = [svg('g', centred, ...paintedCopy(byId('figure').children[0]))];
  if (board) {
    const room = { x: width - beside, width: BOARD_WIDTH, height: figureHeight };
    const viewBox = board.getAttribute('viewBox');
    parts.push(svg('svg', { ...room, viewBox }, ...paintedCopy(board)));
  }
  let y = figureHeight;
  if (isShown('strip')) {
    const scale = inner / mapSize[0];
    const transform = `translate(${PADDING} ${y}) scale(${scale})`;
    parts.push(svg('g', { transform }, ...paintedCopy(byId('map').children[0])));
    y += mapSize[1] * scale;
  }
  const { color, backgroundColor } = getComputedStyle(document.body);
  const told = ['edited', 'heading', 'sentence'].map((id) => byId(id).textContent ?? '');
  if (isShown('strip')) told.push(mapCaption ?? '');
  const caption = hasCaption ? told.filter(Boolean) : [];
  const lettering = {
    fill: color,
    'font-size': CAPTION_FONT.size,
    'font-family': '"DejaVu Sans", Verdana, sans-serif',
  };
  for (const line of caption.flatMap((text) => wrapped(text, CAPTION_FONT, inner))) {
    y += CAPTION_LEADING;
    parts.push(svg('text', { x: PADDING, y, ...lettering }, line));
  }
  const height = y + PADDING;
  const picture = svg(
    'svg',
    { width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' },
    svg('title', {}, document.title),
    svg('desc', {}, byId('sentence').textContent),
    svg('rect', { width, height, fill: backgroundColor }),
    ...parts,
  );
  /** @type {Point} */
  const size = [width, height];
  return { text: new XMLSerializer().serializeToString(picture), size };
}

/**
 * Twice the picture's size, or as much as a canvas may have.
 * @param {Point} size
 */
function canvasSize([width, height]) {
  const most = Math.sqrt(MOST_PIXELS / (width * height));
  const scale = Math.min(2, LONGEST_SIDE / Math.max(width, height), most);
  return [width, height].map((length) => Math.max(Math.floor(length * scale), 1));
}

/** @param {string} text @param {Point} size @returns {Promise<Blob | null>} */
async function rasterized(text, size) {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = canvasSize(size);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {Shown} shown @param {'svg' | 'png'} format */
async function saveStep(shown, format) {
  const { text, size } = standalone(shown);
  const name = `step-${shown.step}.${format}`;
  const file =
    format === 'svg' ? new Blob([text], { type: 'image/svg+xml' }) : await rasterized(text, size);
  if (!file) return;
  download(file, name);
  // A sandboxed frame may drop a download, and does not tell. The reader can still save an image.
  if (window === parent || window.origin !== 'null') return;
  byId('saved-picture').replaceChildren(html('img', { src: URL.createObjectURL(file), alt: name }));
  /** @type {HTMLDialogElement} */ (byId('saved')).showModal();
}

/** @param {() => Shown} shown */
export function offerSaving(shown) {
  onClicks({
    'save-svg': () => saveStep(shown(), 'svg'),
    'save-png': () => saveStep(shown(), 'png'),
    'close-saved': () => /** @type {HTMLDialogElement} */ (byId('saved')).close(),
  });
}
