// Measuring and wrapping the text of a figure.

/** @typedef {{size: number, isBold?: boolean}} Font */

/** @type {CanvasRenderingContext2D | null} */
let ruler = null;
/** @type {Map<string, number>} The widths of texts at size 1. */
const widths = new Map();

/** @param {string} text @param {Font} font */
export function textWidth(text, { size, isBold }) {
  const weight = isBold ? 'bold' : 'normal';
  const key = `${weight} ${text}`;
  ruler ??= document.createElement('canvas').getContext('2d');
  if (ruler && !widths.has(key)) {
    ruler.font = `${weight} 100px "DejaVu Sans", Verdana, sans-serif`;
    widths.set(key, ruler.measureText(text).width / 100);
  }
  return size * (widths.get(key) ?? 0);
}

/** A line may end after a Han character and its punctuation, after a word, or in a long one. */
const UNBROKEN = /\p{Script=Han}\p{P}*\s*|[^\s\p{Script=Han}]{1,12}\s*|\s+/gu;

/** @param {string} text @param {Font} font @param {number} width */
export function wrapped(text, font, width) {
  const lines = [''];
  for (const piece of text.match(UNBROKEN) ?? []) {
    const line = lines[lines.length - 1];
    if (line && textWidth((line + piece).trimEnd(), font) > width) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trimEnd());
}

/**
 * At most `most` characters of `text`: its start and its end.
 * @param {string} text @param {number} most
 */
export function abridged(text, most) {
  const characters = [...text];
  if (characters.length <= most) return text;
  const half = Math.floor(most / 2) - 1;
  return `${characters.slice(0, half).join('')}…${characters.slice(-half).join('')}`;
}
