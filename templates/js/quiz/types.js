// The data of a quiz page, as src/practice/quiz/quiz.rs writes it. There is no code here.

/** @import { Bound, Catalogue, Language, Num, Picture } from '../common/types.js' */

/** @typedef {[string, string]} Said A text in each language. */
/**
 * @typedef {{parent: number | null, turn: string, leaf: string | null, word: string,
 *   isBeyond: boolean}} QuizNode A node at the depth limit is a leaf, and those below it are beyond.
 */
/** @typedef {{cuts: boolean, read: boolean, value: boolean, values: boolean, move: boolean}} Asked */
/**
 * @typedef {{messages: Catalogue, language: Language, pictures: Picture[], nodes: QuizNode[],
 *   texts: {intro: string, rules: string, names: string[]}[], asked: Asked,
 *   opening?: string}} QuizData
 */

/**
 * @typedef {{value: Num, bound: Bound | null}} Claim A value, and its kind if the student gave
 *   one.
 */
/** @typedef {([string, Bound] | null)[]} Run What each node returned, if it was visited. */
/**
 * @typedef {{node: number, step: number, next: number | null, question: Said}} Decision `next` is
 *   null for a cut.
 */

/** @typedef {{name: Said, lesson: Said}} Cause A misconception. */

/**
 * What a hand-in page lacks.
 * @typedef {object} Key
 * @property {Run} run
 * @property {{reached: number, settled: number, searched: Said | null, value: Said | null,
 *   roundings: string[]}[]} notes
 * @property {{node: number, step: number, skipped: number[], why: Said}[]} cutoffs
 * @property {{node: number, step: number, why: Said, cause: Cause | null}[]} worseMoves
 * @property {(Cause & {run: Run, ranks: [number, number]})[]} mistaken The second rank
 *   is for an answer that calls a value exact.
 * @property {Decision[]} decisions
 */

/**
 * @typedef {{kind: 'missed' | 'extra' | 'value' | 'move', node: number, step: number,
 *   why: Said | null}} Mistake
 */

export {};
