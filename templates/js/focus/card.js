// One item of the focus view: its shape or its board, with its labels around it.
//
// All of it lies below the point at which its edge arrives, and edges run only between the rows or
// along an item's axis. So no edge can touch a label.

import { textWidth } from '../common/text.js';

/** @import { Font } from '../common/text.js' */
/** @import { Block, ItemMark, Place, Point, Rect } from '../common/types.js' */

/**
 * What stands on an item.
 * @typedef {object} Card
 * @property {ItemMark} mark
 * @property {string} form
 * @property {string | null} label The moves or the probability on its edge.
 * @property {string[]} name
 * @property {Point | null} board The size of its board.
 * @property {number} margin The room for its board's coordinates, above it and on its left.
 * @property {boolean} isBundle
 * @property {boolean} isInner Whether someone moves at it.
 * @property {boolean} isOpenBelow Whether its labels may hang below it, which keeps a row narrow.
 */

export const LABEL_FONT = { size: 16 };
export const NAME_FONT = { size: 16, isBold: true };
const VALUE_FONT = { size: 19.7, isBold: true };
const LEADING = 1.25;
/** The room between a shape and its labels. */
const CLEARANCE = 7;

/**
 * A rectangle that hangs from a point by its top left, its top middle or its top right.
 * @param {Point} size @param {Point} point @param {string} anchor @returns {Rect}
 */
function hung(size, [x, y], anchor) {
  const shift = { start: size[0] / 2, end: -size[0] / 2 }[anchor] ?? 0;
  return { centre: [x + shift, y + size[1] / 2], size };
}

/** @param {Rect} rect */
const rightOf = ({ centre, size }) => centre[0] + size[0] / 2;
/** @param {Rect} rect */
const leftOf = ({ centre, size }) => centre[0] - size[0] / 2;
/** @param {Rect} rect */
const bottomOf = ({ centre, size }) => centre[1] + size[1] / 2;

/** Blocks of text that hang one below another. */
class Stack {
  /** @param {Point} top @param {string} anchor */
  constructor([x, y], anchor) {
    this.x = x;
    this.y = y;
    this.anchor = anchor;
  }

  /** @param {string[]} lines @param {Font} font @returns {Block | null} */
  add(lines, font) {
    if (!lines.length) return null;
    const width = Math.max(...lines.map((line) => textWidth(line, font)));
    const height = lines.length * font.size * LEADING;
    const rect = hung([width, height], [this.x, this.y], this.anchor);
    this.y += height;
    return { rect, anchor: this.anchor, size: font.size };
  }
}

/**
 * The size of a shape around a text so `wide`, and how far below its centre the text stands.
 * @param {Card} card @param {number} wide @returns {{size: Point, drop: number}}
 */
function outlineOf({ form, isInner }, wide) {
  if (form === 'up' || form === 'down') {
    // The value stands near the base, where a triangle is widest.
    const height = Math.min(Math.max(30 + wide / 2, 46), 70);
    const width = Math.max((wide + 6) / (1 - 21 / height), 54);
    return { size: [width, height], drop: (form === 'up' ? 1 : -1) * (height / 2 - 12) };
  }
  if (form === 'diamond') return { size: [Math.max((wide + 8) * 1.35, 48), 58], drop: 0 };
  if (form === 'pill') return { size: [wide + 18, 30], drop: 0 };
  const width = Math.max(wide + 14, isInner ? 44 : 28);
  return { size: [width, isInner ? Math.min(width, 52) : 28], drop: 0 };
}

/** @typedef {Pick<Place, 'form' | 'shape' | 'board' | 'symbol'> & {middle: Point}} Body */

/** @param {Card} card @param {Point} top @param {number} wide @returns {Body} */
function shapeBody(card, top, wide) {
  const { size, drop } = outlineOf(card, wide);
  const shape = hung(size, top, 'middle');
  const [x, y] = shape.centre;
  return { form: card.form, shape, board: null, symbol: null, middle: [x, y + drop] };
}

/**
 * A board, with its value on a badge below it or beside it.
 * @param {Card} card @param {Point} size @param {Point} top @param {number} wide @returns {Body}
 */
function boardBody({ form, isInner, isOpenBelow }, size, top, wide) {
  const board = hung(size, top, 'middle');
  const symbolRoom = isInner ? 18 : 0;
  /** @type {Point} */
  const badge = [wide + symbolRoom + 12, 27];
  const shape = isOpenBelow
    ? hung(badge, [top[0], bottomOf(board)], 'middle')
    : hung(badge, [rightOf(board), top[1]], 'start');
  const [x, y] = shape.centre;
  /** @type {Rect} */
  const symbol = { centre: [leftOf(shape) + 14, y], size: [14, 13] };
  return {
    form: isInner ? 'box' : form,
    shape,
    board,
    symbol: isInner ? [form, symbol] : null,
    middle: [x + symbolRoom / 2, y],
  };
}

/**
 * Where the notes and the name hang.
 * @param {Card} card @param {Body} body
 */
function stacksOf({ isOpenBelow }, { shape, board }) {
  const below = new Stack([shape.centre[0], bottomOf(shape) + CLEARANCE], 'middle');
  if (isOpenBelow) return { notes: below, tag: below };
  if (board) {
    const beside = new Stack([rightOf(board) + CLEARANCE, bottomOf(shape) + CLEARANCE], 'start');
    return { notes: beside, tag: beside };
  }
  const top = shape.centre[1] - shape.size[1] / 2 + 3;
  return {
    notes: new Stack([rightOf(shape) + CLEARANCE, top], 'start'),
    tag: new Stack([leftOf(shape) - CLEARANCE, top], 'end'),
  };
}

/**
 * The place of `card` if its edge arrives at `top`, still without that edge. Also how far it
 * reaches, and where the edges to its children start.
 * @param {Card} card @param {Point} top
 */
export function placeCard(card, top) {
  const { mark } = card;
  const column = new Stack([top[0], top[1] + (card.label ? 3 : 0)], 'middle');
  const label = column.add(card.label ? [card.label] : [], LABEL_FONT);
  /** @type {Point} */
  const below = [top[0], column.y + (label ? 6 : 0) + card.margin];
  const font = card.isBundle ? NAME_FONT : VALUE_FONT;
  const wide = textWidth(mark.value, font);
  const { middle, ...body } = card.board
    ? boardBody(card, card.board, below, wide)
    : shapeBody(card, below, wide);
  const stacks = stacksOf(card, { middle, ...body });
  const noteTexts = mark.notes.map((line) => line.map(({ text }) => text).join(''));
  const notes = stacks.notes.add(noteTexts, LABEL_FONT);
  const tag = stacks.tag.add([...card.name, ...mark.asides], NAME_FONT);
  const reason = stacks.notes.add(mark.reason, NAME_FONT);
  /** @type {Place} */
  const place = {
    ...body,
    value: {
      rect: { centre: middle, size: [wide, font.size * LEADING] },
      anchor: 'middle',
      size: font.size,
    },
    label: label && card.label ? [label, card.label] : null,
    coordinates: card.margin > 0,
    name: card.name,
    tag,
    notes,
    reasons: reason && [reason, reason],
    edge: [],
    slope: null,
  };
  const rects = [body.shape, body.board, ...[label, notes, tag, reason].map((it) => it?.rect)];
  const covered = rects.flatMap((rect) => rect ?? []);
  return {
    place,
    left: Math.min(...covered.map(leftOf)) - card.margin,
    right: Math.max(...covered.map(rightOf)),
    bottom: Math.max(...covered.map(bottomOf)),
    exit: bottomOf(body.board ?? body.shape),
  };
}
