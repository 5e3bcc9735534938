// What src/walkthrough/page.rs and replay_data.rs write. There is no code here.

/** @import { Block, Catalogue, Crop, Kit, Language, Place, Point, Rect, Shape } from '../common/types.js' */

/**
 * @typedef {object} WalkData
 * @property {Catalogue} messages
 * @property {Language} language
 * @property {number | null} step The step to open at, unless that is the last.
 * @property {number} length
 * @property {boolean} hasCaption
 * @property {unknown[]} tellings A pool, with a `Telling` for each language.
 * @property {Columns | null} columns
 */

/**
 * The walkthrough in one language.
 * @typedef {object} Telling
 * @property {string} title
 * @property {string[]} story
 * @property {string} rules
 * @property {[string, string][]} legend
 * @property {ListedFrame[]} frames The last steps. The script makes those before them.
 * @property {{size: Point, shapes: Shape[]} | null} overview
 * @property {Templates | null} templates
 */

/**
 * @typedef {object} Words What is said at one step.
 * @property {string} action
 * @property {string} sentence
 * @property {string} tag That of the lit lines of pseudocode.
 * @property {string | null} omission
 */

/** @typedef {Words & {size: Point, lit: Rect[], parts: Shape[][]}} ListedFrame */
/** @typedef {Words & {size: Point, lit: Rect[], elements: SVGElement[]}} WalkFrame */

/**
 * @typedef {object} Templates
 * @property {Template[]} stages
 * @property {[string, string]} players MAX and MIN.
 * @property {[string, string][]} typed Each typed node's name in a sentence, and on an edge.
 * @property {string[]} moves A game's moves.
 * @property {string[]} movesInWords What a sentence calls each.
 */

/**
 * The layout that a run of iterations shares.
 * @typedef {object} Template
 * @property {number} until How many iterations are over when it ends.
 * @property {number | null} moves How many of the root's moves it shows, if it is an excerpt.
 * @property {boolean} isTyped Whether it is all of a typed tree.
 * @property {Point} size
 * @property {Crop | null} crop
 * @property {Shape[]} levels
 * @property {{end: Point, board: Rect, length: Block, outcome: Block} | null} playout
 * @property {Slot[]} items Level by level.
 */

/**
 * @typedef {object} Slot
 * @property {number | null} node In an excerpt, that depends on the step.
 * @property {number | null} parent
 * @property {number} level
 * @property {string | null} fixedValue That of a typed leaf, or of a bundle.
 * @property {Rect | null} bar
 * @property {Point} exit Where a playout leaves it.
 * @property {Place} place
 */

/**
 * A Monte Carlo tree search. MAX is 0 and MIN is 1, and a board is a string.
 * @typedef {object} Columns
 * @property {number} exploration
 * @property {string} constant
 * @property {string} wins
 * @property {string} draws
 * @property {boolean} countsPoints
 * @property {[string, string][]} looks The symbol and the role of each turn.
 * @property {number[]} firstChildren These have an entry for each node.
 * @property {number[]} childCounts
 * @property {number[]} turns
 * @property {number[]} sides
 * @property {number[]} moves
 * @property {string[]} boards
 * @property {number[]} leaves These have one for each iteration.
 * @property {number[]} lastNodes Where a typed tree's playout ends, counted from its leaf.
 * @property {[number, number][]} rewards
 * @property {number[]} lengths
 * @property {number[][]} openings
 * @property {string[]} lastBoards
 * @property {Kit | null} kit
 * @property {string[] | null} atRoot The pieces of the root's board.
 * @property {string[]} pieces
 */

export {};
