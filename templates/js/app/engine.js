// Asking the engine inside the one-file app. It runs in workers, and is stopped by ending one.

import { byId } from '../common/dom.js';
import { ownProblem } from './notice.js';
import { data } from './state.js';

/**
 * @typedef {object} Task
 * @property {WebAssembly.Module} module
 * @property {Uint8Array[]} fonts Those that the worker does not have yet.
 * @property {string} route
 * @property {object} question
 */
/** @typedef {{ answer?: any, fault?: string, cause?: string }} Outcome */
/**
 * @typedef {object} Runner
 * @property {Worker} worker
 * @property {number} fonts How many it has.
 * @property {Promise<Outcome>} failure It may fail before it is given anything to do.
 */

/** A worker never gives memory back, so one that has worked longer than this is not kept. */
const LONG_TASK = 2000;

/** @type {Runner[]} */
const idleRunners = [];
/** @type {Uint8Array[]} */
const suppliedFonts = [];
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

async function compile() {
  // Fetching it as a `data:` address would be shorter, and a quarter of a second slower.
  const decoded = atob(byId('module').textContent ?? '');
  const packed = new Uint8Array(decoded.length);
  for (let at = 0; at < decoded.length; at++) packed[at] = decoded.charCodeAt(at);
  const unpacked = new Response(packed).body?.pipeThrough(new DecompressionStream('gzip'));
  const headers = { 'content-type': 'application/wasm' };
  return WebAssembly.compileStreaming(new Response(unpacked, { headers }));
}

/** Compiles the module before it is needed. The first question reports any failure. */
export function warmEngine() {
  compiled ??= compile();
  compiled.catch(() => {});
}

/** @returns {Runner} */
function newRunner() {
  const script = new Blob([data.worker ?? ''], { type: 'text/javascript' });
  const worker = new Worker(URL.createObjectURL(script));
  const failure = new Promise((resolve) => {
    worker.onerror = (error) => resolve({ fault: 'browser', cause: error.message ?? 'Worker' });
  });
  return { worker, fonts: 0, failure };
}

/**
 * What the runner says to `task`, or null if it is stopped first.
 * @param {Runner} runner @param {Task} task @param {AbortSignal} signal
 * @returns {Promise<Outcome | null>}
 */
function exchange({ worker, failure }, task, signal) {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve(null);
    signal.addEventListener('abort', () => resolve(null));
    worker.onmessage = (message) => resolve(message.data);
    failure.then(resolve);
    worker.postMessage(task);
  });
}

/**
 * @param {string} route @param {object} question @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function askEngine(route, question, signal) {
  try {
    // The worker starts while the module is compiled.
    const runner = idleRunners.pop() ?? newRunner();
    const module = await (compiled ??= compile());
    const fonts = suppliedFonts.slice(runner.fonts);
    runner.fonts = suppliedFonts.length;
    const start = performance.now();
    const reply = await exchange(runner, { module, fonts, route, question }, signal);
    if (reply?.answer && performance.now() - start < LONG_TASK) idleRunners.push(runner);
    else runner.worker.terminate();
    if (!reply?.fault) return reply?.answer;
    return { error: ownProblem(`app.engine.${reply.fault}`, { cause: reply.cause ?? '' }) };
  } catch (cause) {
    return { error: ownProblem('app.engine.browser', { cause: String(cause) }) };
  }
}

/**
 * Lets PDF and PNG use the fonts in `file`, and tells whether it has any.
 * @param {File} file
 */
export async function supplyFont(file) {
  suppliedFonts.push(new Uint8Array(await file.arrayBuffer()));
  const { areFonts } = await askEngine('font', {}, new AbortController().signal);
  return Boolean(areFonts?.at(-1));
}
