// Asking the server, and noticing when it is gone.

import { byId } from '../common/dom.js';

/** @typedef {{ name: string, text?: string, error?: import('./notice.js').Problem }} Followed */

/**
 * @param {string} route @param {object} question @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function askServer(route, question, signal) {
  try {
    const response = await fetch(`/api/${route}`, {
      method: 'POST',
      body: JSON.stringify(question),
      signal,
    });
    const name = /filename="(.*)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
    return name ? { name, file: await response.blob() } : await response.json();
  } catch {
    if (!signal.aborted) byId('gone').hidden = false;
    return null;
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
