// A film, as src/page writes it. There is no code here.

/** @import { Catalogue, Kit, Language, Line, Picture, Status } from '../common/types.js' */

/**
 * The way from one node to another: how many levels up, and then which child at each level down.
 * @typedef {number[]} Route
 */

/**
 * Something to say, in no language yet: a text, a text in each language, a node's path, several
 * phrases together, or a key of the catalogue with its arguments.
 * @typedef {string | {each: string[]} | {route: Route} | Joined | Message} Phrase
 */
/** @typedef {{joint: string, parts: Phrase[]}} Joined */
/** @typedef {{say: string, [name: string]: Phrase}} Message */

/**
 * What is true of a node at every step.
 * @typedef {object} NodeRow
 * @property {number} childCount
 * @property {string | null} label Its name, its letters, or the move that leads to it.
 * @property {Phrase} name What a sentence calls it.
 * @property {Phrase} choice What a sentence calls the move that leads to it.
 * @property {Phrase | null} turn Who moves here, unless the search never came.
 * @property {string} form Its outline.
 * @property {string | null} odds The probability of the move that leads to it.
 * @property {string | null} value What a typed tree gives it, unless that is a secret for good.
 * @property {string | null} estimate One that stands beside it.
 * @property {{cell: number, piece: string}[]} change What the move does to the board.
 * @property {number[]} won The cells at the ends of a winning row, if there is one.
 */

/**
 * What is written on a node, from one step until the next that changes it.
 * @typedef {object} Mark
 * @property {Status} status
 * @property {Status} below The status of each child that has no mark from this visit.
 * @property {boolean} isExpanded Whether its children belong to this visit.
 * @property {string} edge
 * @property {string} shape
 * @property {string} ink
 * @property {string | null} value
 * @property {Line[]} notes
 * @property {Phrase | null} remark
 * @property {string | null} order
 * @property {Phrase[]} reason
 * @property {string[]} call Its cells in the call stack, while it is open.
 */

/** @typedef {{tag: string, text: string}} Tagged A line of pseudocode, or the values beside it. */
/** @typedef {{place: number, text: string}} Tick */

/**
 * Numbers by their places in order. Place 0 and the last place are the two infinities.
 * @typedef {{last: number, low: number, high: number, labels: Tick[], value: Tick | null}} Scale
 */

/**
 * What is said in a pause after a step: a question to the class, or its answer.
 * @typedef {Pick<Frame, 'action' | 'sentence' | 'code'>} Pause
 */

/**
 * What one step shows. Its phrases and routes start from the step's node.
 * @typedef {object} Frame
 * @property {Phrase} action
 * @property {number | null} pass
 * @property {boolean} begins Whether a visit to the node begins.
 * @property {number} depth How many visits are under way afterwards.
 * @property {string} edge The role of the edge into the node.
 * @property {Phrase} sentence
 * @property {Tagged[]} code The lit lines.
 * @property {{label: Phrase, scale: Scale} | null} numberLine
 * @property {Route[]} pointsAt Other nodes to light.
 * @property {Route[]} causes If moves are cut here, the nodes that explain it: this one, the
 *   one that set the bound, and the one at which the bound arose, as far as there are such.
 * @property {Pause[]} pauses
 */

/**
 * From `firstStep` on, a typed tree is searched to `depth`, and so never as far as the node
 * `firstBeyond`. The depth is null if no node is left out.
 * @typedef {{firstStep: number, depth: number | null, firstBeyond: number}} Horizon
 */

/**
 * What holds for the whole search.
 * @typedef {object} Overall
 * @property {Record<Status, Mark>} unvisited
 * @property {boolean} isTyped
 * @property {boolean} skipsFirst Whether skipped moves stand before the searched ones.
 * @property {string | null} hidden What a leaf shows until it is read, if not its value.
 * @property {Horizon[]} horizons One for each depth limit in turn.
 * @property {number[]} faults The first step of each fault of another program's search.
 * @property {number[]} mapRows How many rows the map has in each pass.
 * @property {Phrase} rules
 * @property {Tagged[]} listing
 * @property {string[]} stackColumns
 * @property {Phrase} summary
 * @property {Phrase[][]} comparison
 * @property {Phrase} saving
 * @property {Phrase} uncut
 */

/**
 * @typedef {object} FilmData
 * @property {NodeRow[]} nodes
 * @property {number[]} firstChildren One for each node that has children.
 * @property {Mark[]} finalMarks
 * @property {number[]} stepNodes
 * @property {Frame[]} frames
 * @property {Mark[][]} marks At each step, the new marks of its node and of those above it.
 * @property {Overall} overall
 * @property {Kit | null} kit
 * @property {string[] | null} start
 */

/**
 * The same with each value as its index in the pool.
 * @typedef {object} PackedFilm
 * @property {unknown[]} pool
 * @property {{rows: number[], firstChildren: number[], finalMarks: number[]}} nodes
 * @property {{nodes: number[], frames: number[], marks: number[]}} steps
 * @property {number} overall
 * @property {number} whatIf
 * @property {Kit | null} kit
 * @property {string[] | null} start
 */

/**
 * What stands around the figure, in one language.
 * @typedef {object} Texts
 * @property {string[]} story
 * @property {string | null} source
 * @property {string[]} omissions
 * @property {Picture['legend']} mapLegend
 */

/**
 * Where the reader is.
 * @typedef {object} Spot
 * @property {number} step
 * @property {number} [pause] Which of the pauses after the step, from 1.
 * @property {string} [question] The key of the reader's question, if the step answers one.
 * @property {string} [warning] The key of what is wrong with the address that led here.
 * @property {Opened} [opened]
 */

/**
 * How the search on show differs from the page's own.
 * @typedef {object} Edits
 * @property {Phrase} summary
 * @property {number[]} changed The nodes to light on the finished search.
 */

/**
 * A node of the finished search whose moves are shown, from the move `from` on.
 * @typedef {{node: number, from?: number}} Opened
 */

/**
 * @typedef {object} PageData
 * @property {Catalogue} messages
 * @property {Language} language
 * @property {number | null} step
 * @property {boolean} hasCaption
 * @property {number} fontSize
 * @property {'whole' | 'part' | 'highlights'} coverage How much of the search the pictures show.
 * @property {string} editNote
 * @property {boolean} insistsOnOverview
 * @property {string | null} opening The moves that led to the root.
 * @property {boolean} isHomework Whether the tree is small enough to be shown whole at any cost.
 * @property {unknown[]} pictures As a pool.
 * @property {Texts[]} texts
 * @property {PackedFilm} film
 */

export {};
