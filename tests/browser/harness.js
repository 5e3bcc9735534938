// Runs the real command, and opens what it writes in the system's Chromium.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

import axe from 'axe-core';
import { chromium } from 'playwright-core';

export const PRUNETREE =
  process.env.PRUNETREE ?? fileURLToPath(new URL('../../target/debug/prunetree', import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), 'prunetree-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const run = (...args) =>
  execFileSync(PRUNETREE, args, {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    cwd: scratch,
    stdio: 'pipe',
  });

let drawn = 0;

/** Draws to a new file, and returns its address. */
export function draw(extension, ...args) {
  const file = join(scratch, `${++drawn}.${extension}`);
  run('draw', ...args, '-o', file);
  return pathToFileURL(file).href;
}

/** The first of the programs with these `names` that is installed. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  assert.ok(found, `${names[0]} is not on the PATH`);
  return found;
}

export function launch(...flags) {
  // The shell is the same engine without the browser around it, and starts a page much sooner.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const executablePath = process.env.CHROMIUM ?? onPath(...names);
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic', ...flags] });
}

/**
 * Runs in a page. The app opens on Learn unless it has stored something. The store itself is left
 * alone, since Chromium may lose what a file's page stores if that is used before the page loads.
 */
function asIfBeenBefore() {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    const isWork = this === localStorage && key === 'prunetree';
    return getItem.call(this, key) ?? (isWork ? '{"settings":""}' : null);
  };
}

/**
 * Opens `address`, and runs `use` on the page. It fails on any console error, and on any request
 * but for the page itself or, if it is served, its own server.
 */
export async function visit(browser, address, use, how = {}) {
  const { expectedErrors, isFirstVisit, ...options } = how;
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  if (!isFirstVisit) await context.addInitScript(asIfBeenBefore);
  const page = await context.newPage();
  const faults = [];
  const own = address.startsWith('file:') ? address.split('#')[0] : `${new URL(address).origin}/`;
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on(
    'console',
    (message) =>
      message.type() === 'error' &&
      !expectedErrors?.test(message.text()) &&
      faults.push(message.text()),
  );
  page.on(
    'request',
    (request) =>
      !request.url().startsWith(own) &&
      !/^(data|blob):/.test(request.url()) &&
      faults.push(request.url()),
  );
  try {
    await page.goto(address);
    assert.deepEqual(faults, []);
    await use(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
}
