// The shapes of the data that every page uses. There is no code here.

/** @typedef {'en' | 'zh'} Language */
/** @typedef {Record<string, [string, string]>} Catalogue Each key's text in each language. */

/**
 * @typedef {{n: bigint, d: bigint}} Num An exact number in lowest terms. The infinities have d =
 *   0.
 */
/** @typedef {'exact' | 'upper' | 'lower'} Bound */

/** @typedef {{rows: string[], columns: string[], crop: boolean, surface: string}} Grid */
/** @typedef {{cells: string[], last: number | null, won: number[]}} Board */

/**
 * The shapes that any position is made of.
 * @typedef {object} Kit
 * @property {number} cell The size of a cell.
 * @property {boolean} crops Whether a picture shows only the cells in play.
 * @property {number} rows
 * @property {number} columns
 * @property {Shape[]} background
 * @property {Shape[]} coordinates
 * @property {Record<string, Shape[]>} pieces Each on the top left cell.
 * @property {Record<string, Shape[]>} lastPieces The same, as the one that was played last.
 */
/** @typedef {{rows: {start: number, end: number}, columns: {start: number, end: number}}} Crop */

/** @typedef {[number, number]} Point */
/** @typedef {{centre: Point, size: Point}} Rect */
/** @typedef {{rect: Rect, anchor: string, size: number}} Block */
/** @typedef {{text: string, struck?: boolean}[]} Line */

/**
 * Rust leaves out the parts that an item does not have.
 * @typedef {object} Place
 * @property {string} form
 * @property {Rect} shape
 * @property {Block} value
 * @property {[Block, string] | null} [label]
 * @property {Rect | null} [board]
 * @property {boolean} coordinates
 * @property {[string, Rect] | null} [symbol] The small triangle on a badge.
 * @property {string[]} name
 * @property {Block | null} [tag]
 * @property {Block | null} [notes]
 * @property {boolean} [notesInMargin] Then only the current path has them.
 * @property {Point[]} edge
 * @property {Point} [pastNotes] Where the edge goes on to while there are no notes in its way.
 * @property {[Point, Point] | null} slope The part of the edge between the two levels.
 * @property {[Block, Block] | null} [reasons]
 */

/** @typedef {'waiting' | 'open' | 'done' | 'cut' | 'unread' | 'beyond'} Status */

/**
 * One thing in a picture.
 * @typedef {object} Item
 * @property {number} node It may lie several moves below the item above it.
 * @property {number | null} parent The index of the item above it.
 * @property {string | null} [bundle] Its words, if it stands for several siblings.
 * @property {Partial<Record<Status, string | null>>} [shown] When it is shown, with its count of
 *   folded nodes. Without this it always is.
 * @property {boolean} isBystander Whether it gives only its value.
 */
/** @typedef {Item & {place: Place}} PlacedItem */

/**
 * A figure as it is laid out for one language. src/page/picture.rs writes it.
 * @typedef {object} Picture
 * @property {string} title
 * @property {Point} size
 * @property {Crop | null} crop
 * @property {PlacedItem[]} items
 * @property {Shape[]} levels
 * @property {number} along The axis along which the levels follow each other.
 * @property {[number, number][]} gaps From where to where each gap between two levels reaches.
 * @property {Record<number, Shape[]>} horizons The line at each depth limit.
 * @property {[string, string][]} legend
 */

/**
 * What is written on one item, in words.
 * @typedef {object} ItemMark
 * @property {Status} status
 * @property {string} edge The role of the edge into it.
 * @property {string} shape The role of its shape.
 * @property {string} ink The role of its value.
 * @property {string} value
 * @property {Line[]} notes
 * @property {string[]} asides
 * @property {string[]} reason
 * @property {boolean} lit
 * @property {'up' | 'down' | null} flow Which way a bound goes along the edge into it.
 */

/**
 * @typedef {{is: 'path', points: Point[], role: string}
 *   | {is: 'outline', form: string, rect: Rect, role: string}
 *   | {is: 'tiles', corners: number[][], role: string}
 *   | {is: 'text', at: Point, anchor: string, size: number, line: Line, role: string,
 *     room?: number}} Shape
 */

export {};
