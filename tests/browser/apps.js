// The web app by each of its transports, and what its tests have in common.

import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';

import { PRUNETREE, launch, visit } from './harness.js';
import { serve } from './served.js';

export const ONE_FILE =
  process.env.PRUNETREE_APP ??
  fileURLToPath(new URL('../../target/app/prunetree.html', import.meta.url));
assert.ok(existsSync(ONE_FILE), 'there is no one-file app: run scripts/build-app');

export const REFUSALS = { expectedErrors: /status of 4(13|22)|ERR_CONNECTION|ERR_EMPTY/ };

/** Starts a browser and a server for a file's tests. */
export async function startApps() {
  const [browser, server] = await Promise.all([launch(), serve(PRUNETREE)]);
  after(() => Promise.all([browser.close(), server.stop()]));
  const addresses = { served: server.address, 'one file': pathToFileURL(ONE_FILE).href };

  /** Runs `use` once for each transport. */
  function inBoth(name, use, { hash = '', ...options } = {}) {
    for (const [transport, address] of Object.entries(addresses)) {
      test(`${name} (${transport})`, () =>
        visit(browser, address + hash, (page) => use(page, address), { ...REFUSALS, ...options }));
    }
  }
  return { browser, server, addresses, inBoth };
}

/** Waits until the heading of the stepping page has `text`. */
export const shows = (page, text) =>
  page.waitForFunction(
    (wanted) =>
      document
        .querySelector('#preview iframe:not(.loading)')
        ?.contentDocument.querySelector('header')
        ?.textContent.includes(wanted),
    text,
  );

export const says = (page, id, text) => page.locator(`#${id}`, { hasText: text }).waitFor();

export const stepper = (page) => page.frameLocator('#preview iframe:not(.loading)');

/** Waits until the text box holds `text`. */
export async function holds(page, text) {
  const isThere = (wanted) => document.querySelector('#text').value === wanted;
  await page.waitForFunction(isThere, text, { timeout: 10000 }).catch(() => {});
  assert.equal(await page.inputValue('#text'), text);
}

export async function saved(page, id = 'download') {
  const [file] = await Promise.all([page.waitForEvent('download'), page.click(`#${id}`)]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

/** Drops files on the app, each given as its name and its text. */
export const drop = (page, files) =>
  page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, Object.entries(files));
