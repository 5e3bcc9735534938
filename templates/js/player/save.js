// Saves the figure as it stands, as SVG or PNG.

import { download, svg } from '../common/dom.js';

/** @import { Point } from '../common/types.js' */

const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linejoin',
  'font-family',
  'font-weight',
];
/** Browsers refuse a canvas much longer than this. */
const LONGEST_SIDE = 16000;

/**
 * The picture as a file of its own: whole, and with its colours written in.
 * @param {Element} picture @param {Point} size @param {string} title @param {string} description
 */
function standalone(picture, [width, height], title, description) {
  const copy = /** @type {Element} */ (picture.cloneNode(true));
  const [originals, copies] = [picture, copy].map((root) => [...root.querySelectorAll('*')]);
  copies.forEach((each, at) => {
    if (each.matches('.target, title')) return each.remove();
    const computed = getComputedStyle(originals[at]);
    if (each.tagName !== 'g')
      for (const name of PAINT) each.setAttribute(name, computed.getPropertyValue(name));
    for (const name of ['class', 'role', 'tabindex', 'aria-label', 'data-key'])
      each.removeAttribute(name);
  });
  const paper = svg('rect', {
    width,
    height,
    fill: getComputedStyle(document.body).backgroundColor,
  });
  const attributes = { width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' };
  return new XMLSerializer().serializeToString(
    svg(
      'svg',
      attributes,
      svg('title', {}, title),
      svg('desc', {}, description),
      paper,
      ...copy.children,
    ),
  );
}

/**
 * @param {'svg' | 'png'} format
 * @param {string} name
 * @param {Parameters<typeof standalone>} figure
 */
export async function savePicture(format, name, ...figure) {
  const text = standalone(...figure);
  if (format === 'svg') return download(new Blob([text], { type: 'image/svg+xml' }), `${name}.svg`);
  const image = new Image();
  const canvas = document.createElement('canvas');
  const size = figure[1];
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
  await image.decode();
  [canvas.width, canvas.height] = size.map((length) =>
    Math.ceil(length * Math.min(2, LONGEST_SIDE / Math.max(...size))),
  );
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => blob && download(blob, `${name}.png`));
}
