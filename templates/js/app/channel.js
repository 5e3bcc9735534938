// One way to ask, whether a server answers or the engine inside the page.

import { askEngine } from './engine.js';
import { askServer } from './server.js';
import { data } from './state.js';

const transport = data.worker ? askEngine : askServer;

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
    const answer = await transport(route, question, signal);
    return signal.aborted ? null : answer;
  }
}
