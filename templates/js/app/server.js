// Asking the server, and noticing when it is gone.

import { byId, html } from '../common/dom.js';
import { say, spoken } from './state.js';

/** @typedef {{ line: number, column: number, length: number }} Place */
/**
 * @typedef {{ code: string, message: string[], hint: (string | null)[], place: Place | null }}
 *   Problem
 */
/** @typedef {{ name: string, text?: string, error?: Problem }} Followed */

/**
 * One line of questions. A new one cancels the last, so a slow answer never replaces a newer one.
 */
export class Channel {
  constructor() {
    this.asking = new AbortController();
  }

  cancel() {
    this.asking.abort();
    this.asking = new AbortController();
  }

  /**
   * The answer's JSON, or `{ file, name }`. It is null if the question was overtaken or the server
   * is gone.
   * @param {string} route @param {object} question @returns {Promise<any>}
   */
  async ask(route, question) {
    this.cancel();
    const { signal } = this.asking;
    try {
      const response = await fetch(`/api/${route}`, {
        method: 'POST',
        body: JSON.stringify(question),
        signal,
      });
      const name = /filename="(.*)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
      const answer = name ? { name, file: await response.blob() } : await response.json();
      return signal.aborted ? null : answer;
    } catch {
      if (!signal.aborted) byId('gone').hidden = false;
      return null;
    }
  }
}

/**
 * Polls the server for as long as the page is open.
 * @param {(file: Followed) => void} follow
 * @param {() => void} resume Called when the server is back.
 */
export async function keepInTouch(follow, resume) {
  for (;;) {
    /** @type {Followed | null | undefined} */
    const file = await fetch('/api/file')
      .then((response) => (response.ok ? response.json() : null))
      .catch(() => undefined);
    const wasGone = !byId('gone').hidden;
    byId('gone').hidden = file !== undefined;
    if (file) follow(file);
    if (wasGone && file !== undefined) resume();
    await new Promise((wake) => setTimeout(wake, file ? 400 : 1500));
  }
}

/**
 * @param {HTMLElement} box
 * @param {Problem | null | undefined} problem
 * @param {(Node | null)[]} more
 */
export function showProblem(box, problem, ...more) {
  if (!problem) return box.replaceChildren();
  const message = spoken(problem.message);
  const hint = spoken(problem.hint);
  const place = problem.place && `${say('app.place', problem.place)}${say('app.colon')}`;
  const opening = place
    ? place + message
    : message.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
  box.replaceChildren(
    html('div', {}, html('strong', {}, opening), hint && html('p', {}, hint), ...more),
  );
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
