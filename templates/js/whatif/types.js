// What the page's own search works with. There is no code here.
//
// This folder is the one place where the page repeats Rust: a student who was sent the file must be
// able to change a leaf. It makes the same film as src/page does, and tests/browser/whatif.test.js
// holds the two equal.

/** @import { Num } from '../common/types.js' */
/** @import { Phrase, Tagged } from '../player/types.js' */

/** @typedef {'max' | 'min'} Player */
/** @typedef {{alpha: Num, beta: Num}} Window */
/** @typedef {{low: Num, high: Num}} Interval */

/**
 * @typedef {object} TreeNode
 * @property {number[]} children
 * @property {Player | null} player A leaf has none.
 * @property {string | null} value A leaf's, as the notation writes it.
 * @property {string | null} writtenName
 * @property {Phrase} name
 * @property {Phrase} capital Its name at the start of a sentence.
 * @property {boolean} isBare Whether the figure shows nothing of it but its value.
 */

/**
 * One set of rules that the reader can choose.
 * @typedef {object} Variant
 * @property {boolean} prunes
 * @property {boolean} keepsTies
 * @property {boolean} isReversed
 * @property {boolean} failsHard
 * @property {boolean} testsFirst
 * @property {boolean} isAllBest
 * @property {[string, string]} window
 * @property {Phrase} rules
 * @property {Tagged[]} listing
 * @property {string[]} stackColumns
 * @property {string} header The `@` lines of a tree file.
 */

/**
 * src/page/what_if.rs writes this.
 * @typedef {object} Setup
 * @property {TreeNode[]} nodes
 * @property {{name: Phrase, role: Phrase}} max
 * @property {{name: Phrase, role: Phrase}} min
 * @property {Phrase | null} unit
 * @property {string} alpha What the reader calls α.
 * @property {string} beta
 * @property {string} labels
 * @property {string} textLines The title and the like, as `@` lines.
 * @property {boolean} numbersVisits
 * @property {Variant[]} variants The page's own comes first.
 */

/** @typedef {{setup: Setup, rules: Variant, leaves: Map<number, Num>}} Task One search to make. */

/**
 * @typedef {{leaf: number, clamped: boolean}} Source Where a value arose, and whether by
 *   clamping.
 */
/** @typedef {Source & {ancestor: Visit, via: number}} Origin Where a bound came from. */
/** @typedef {{value: Num, limit: Num, origin: Origin | null, skipped: number[]}} Cutoff */

/**
 * A node that the search has come to, as it stands now.
 * @typedef {object} Visit
 * @property {number} node
 * @property {Visit | null} parent
 * @property {Visit[]} children
 * @property {Player | null} player
 * @property {number} order
 * @property {Window[]} windows The one that it was given, and then the one after each child.
 * @property {Num | null} best
 * @property {{alpha: Origin | null, beta: Origin | null}} origins Null for the starting window.
 * @property {Source} source Of its best value.
 * @property {Cutoff | null} cutoff
 * @property {{value: Num, proved: Interval} | null} result Once it has returned.
 */

/**
 * What a child's value has done to its parent.
 * @typedef {object} Effect
 * @property {Visit} parent
 * @property {Player} player
 * @property {Num | null} before The best value before.
 * @property {Num} best
 * @property {boolean} hasMoved Whether the window has changed.
 * @property {boolean} fires Whether the cutoff test fires.
 * @property {boolean} isLast Whether no move is left.
 * @property {boolean} isFirstReturn Whether this is the first inner node to return.
 */

export {};
