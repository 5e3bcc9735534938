// Telling the reader what went wrong, and what the command line would be.

import { byId, html } from '../common/dom.js';
import { Voice } from '../common/messages.js';
import { data, say, spoken } from './state.js';

/** @typedef {{ line: number, column: number, length: number }} Place */
/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {string[]} message One for each language, as is the hint.
 * @property {(string | null)[]} hint
 * @property {Place | null} [place]
 * @property {string | null} [file]
 * @property {string | null} [control] The option that it is about.
 * @property {Problem[]} [others] Those that were found with it.
 */

/**
 * A problem that the page has found by itself.
 * @param {string} key @param {Record<string, string | number>} values @returns {Problem}
 */
export function ownProblem(key, values = {}) {
  const voices = [new Voice(data.messages, 'en'), new Voice(data.messages, 'zh')];
  const hint = `${key}.hint`;
  return {
    code: key,
    message: voices.map((each) => each.say(key, values)),
    hint: voices.map((each) => (hint in data.messages ? each.say(hint, values) : null)),
  };
}

/** @param {Problem} problem @param {(Node | null)[]} more */
function problemElement(problem, ...more) {
  const message = spoken(problem.message);
  const hint = spoken(problem.hint);
  const places = [problem.file, problem.place && say('app.place', problem.place)].filter(Boolean);
  const opening = places.length
    ? [...places, message].join(say('app.colon'))
    : message.replace(/^[a-z](?=[a-z]* [ -~“])/, (letter) => letter.toUpperCase());
  return html('div', {}, html('strong', {}, opening), hint && html('p', {}, hint), ...more);
}

/**
 * @param {HTMLElement} box
 * @param {Problem | null | undefined} problem
 * @param {(Node | null)[]} more
 */
export function showProblem(box, problem, ...more) {
  if (!problem) return box.replaceChildren();
  const others = (problem.others ?? []).map((other) => problemElement(other));
  box.replaceChildren(problemElement(problem, ...more), ...others);
}

/**
 * Shows a command line, which wraps between its words and not after their hyphens.
 * @param {string} id @param {string} line
 */
export function showCommand(id, line) {
  byId(id).replaceChildren(
    ...line.split(/(\s+)/).map((word) => (word.startsWith('-') ? html('span', {}, word) : word)),
  );
}
