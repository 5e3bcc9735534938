// The shapes of the data that the modules share. There is no code here.

/** @typedef {{n: bigint, d: bigint}} Num An exact number in lowest terms. The infinities have d = 0. */
/** @typedef {{alpha: Num, beta: Num}} Window */
/** @typedef {{low: Num, high: Num}} Interval */
/** @typedef {{window: Window, best: Num | null}} Standing */
/** @typedef {'max' | 'min'} Player */
/** @typedef {'exact' | 'upper' | 'lower'} Bound */
/** @typedef {'en' | 'zh'} Language */
/** @typedef {Record<string, [string, string]>} Catalogue */

/**
 * @typedef {object} TreeNode
 * @property {number} id
 * @property {TreeNode | null} parent
 * @property {TreeNode[]} children
 * @property {Player | 'chance' | 'terminal' | null} turn Unknown for a move that was never tried.
 * @property {string | null} name
 * @property {string | null} letters
 * @property {Num | null} value A typed leaf's value.
 * @property {[number, string][]} change The cells that the move changed.
 * @property {{value: Num, text: string} | null} odds
 * @property {Visit[]} visits
 */

/**
 * @typedef {object} Visit
 * @property {TreeNode} node
 * @property {number} order
 * @property {number} first
 * @property {number} last
 * @property {Window} window
 * @property {Num} value
 * @property {Interval} proved
 * @property {string} purpose
 * @property {string} ending
 * @property {Standing} after The parent's standing once this visit is taken into account.
 * @property {Cutoff | null} cutoff
 * @property {number} storedAt For a table hit, the step that stored the entry.
 */

/** @typedef {{kind: string, node: TreeNode, via: TreeNode, leaf: TreeNode, clamped: boolean}} Origin */
/** @typedef {{node: TreeNode, step: number, byAlpha: boolean, value: Num, limit: Num, origin: Origin, deep: boolean, skipped: number}} Cutoff */
/** @typedef {{first: number, depth: number | null, epoch: number, known: Interval}} Pass */
/** @typedef {{visits: number, leaves: number, cutoffs: number, skipped: number, hits: number, passes: number}} Counts */
/** @typedef {{algorithm: string, counts: Counts | null, budget: number}} Counterpart */

/**
 * @typedef {object} Rules
 * @property {string} algorithm
 * @property {string} ties
 * @property {string} fail
 * @property {string} order
 * @property {Window} window
 * @property {boolean} allBest
 * @property {boolean} testFirst
 * @property {number | null} depth
 * @property {boolean} deepen
 * @property {boolean} table
 * @property {Interval | null} bounds
 * @property {boolean} boundsFound
 * @property {boolean} testsValue
 * @property {string | null} firstMove
 */

/**
 * @typedef {object} Solution
 * @property {Num} value
 * @property {Bound} bound
 * @property {Counts} counts
 * @property {TreeNode[]} bestMoves
 * @property {TreeNode[]} line
 * @property {string | null} outcome
 * @property {number | null} depth
 * @property {number | null} estimatedAt
 * @property {boolean} stopped
 * @property {boolean} decidedEarly
 */

/** @typedef {{rows: string[], columns: string[], crop: boolean}} Grid */
/** @typedef {{cells: string[], last: number | null}} Board */
/** @typedef {{rows: {start: number, end: number}, columns: {start: number, end: number}}} Crop */

/**
 * @typedef {object} Trace
 * @property {boolean} typed
 * @property {Rules} rules
 * @property {TreeNode[]} nodes
 * @property {Visit[]} steps The visit that each step belongs to. Step 1 is at index 0.
 * @property {Cutoff[]} cutoffs
 * @property {Pass[]} passes
 * @property {Solution} solution
 * @property {Counterpart | null} [counterpart]
 * @property {Grid | null} grid
 * @property {string[] | null} start
 */

/** @typedef {{is: 'waiting' | 'open' | 'done' | 'cut' | 'unread', visit?: Visit, cutoff?: Cutoff}} State */

/** @typedef {[number, number]} Point */
/** @typedef {{centre: Point, size: Point}} Rect */
/** @typedef {{rect: Rect, anchor: string, size: number}} Block */
/** @typedef {{text: string, struck?: boolean}[]} Line */

/**
 * @typedef {object} Place
 * @property {string} form
 * @property {Rect} shape
 * @property {Block} value
 * @property {[Block, string] | null} label
 * @property {Rect | null} board
 * @property {string[]} name
 * @property {Block | null} tag
 * @property {Block | null} notes
 * @property {Point[]} edge
 * @property {Point[][] | null} bars
 * @property {[Block, Block] | null} reasons
 */

/** @typedef {{node: number, parent: number | null, kind: {is: string, count?: number}, folded: number, place: Place}} Item */

/**
 * A figure in one language.
 * @typedef {object} Edition
 * @property {string} title
 * @property {string[]} story
 * @property {string | null} source
 * @property {string | null} unit
 * @property {string | null} max
 * @property {string | null} min
 * @property {string[]} omissions
 * @property {Point} size
 * @property {boolean} twoLines
 * @property {Crop | null} crop
 * @property {Item[]} items
 * @property {{at: Point, anchor: string, size: number, text: string, role: string}[]} levels
 * @property {[string, string][]} legend
 */

/**
 * @typedef {object} Look
 * @property {Language} language
 * @property {string} labels
 * @property {string} direction
 * @property {boolean} visitOrder
 * @property {'none' | 'letters' | 'paths'} ids
 * @property {boolean} swapNames
 * @property {boolean} caption
 * @property {number | null} step
 * @property {boolean} large
 * @property {string | null} locked Why the leaves cannot be edited.
 */

/**
 * What is written on one item at one step.
 * @typedef {object} Mark
 * @property {State} state
 * @property {string} edge
 * @property {string} shape
 * @property {string} value
 * @property {Line[]} notes
 * @property {string[]} asides
 * @property {string[]} reason
 * @property {boolean} lit
 */

/**
 * @typedef {{is: 'path', points: Point[], role: string}
 *   | {is: 'outline', form: string, rect: Rect, role: string}
 *   | {is: 'text', at: Point, anchor: string, size: number, line: Line, role: string, room?: number}} Shape
 */

export {};
