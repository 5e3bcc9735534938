// The pages as course sites show them: in a sandbox, under a policy, or with no scripts.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after, test } from 'node:test';

import { ONE_FILE, says } from './apps.js';
import { draw, launch, visit } from './harness.js';

const FILES = {
  app: ONE_FILE,
  page: new URL(draw('html', 'bags')),
  quiz: new URL(draw('html', 'bags', '--quiz')),
  'hand-in': new URL(draw('html', 'bags', '--quiz', '--hand-in')),
};
const site = createServer(({ url }, reply) => {
  const { pathname, searchParams } = new URL(url, 'http://localhost');
  const [policy, sandbox] = ['policy', 'sandbox'].map((name) => searchParams.get(name));
  reply.setHeader('content-type', 'text/html; charset=utf-8');
  if (policy) reply.setHeader('content-security-policy', policy);
  const frame = `<iframe sandbox="${sandbox}" src="${pathname}" width="1250" height="760"></iframe>`;
  const file = FILES[pathname.slice(1)];
  reply.end(sandbox === null && file ? readFileSync(file) : frame);
}).listen(0, '127.0.0.1');
await once(site, 'listening');
const browser = await launch();
after(() => Promise.all([browser.close(), site.close().closeAllConnections()]));

const BLOCKED = { expectedErrors: /Content Security Policy|Blocked script/ };
const open = (path, use) =>
  visit(browser, `http://127.0.0.1:${site.address().port}/${path}`, use, BLOCKED);

test('in a sandbox, the app draws, steps and keeps its step', () =>
  open('app?sandbox=allow-scripts allow-downloads', async (page) => {
    const app = page.frameLocator('iframe');
    const stepper = app.frameLocator('#preview iframe:not(.loading)');
    // A sandbox has no storage, so each visit is a first one.
    await app.locator('.choices').waitFor();
    await app.locator('#show-tree').click();
    await stepper.locator('#previous-cutoff').click();
    await stepper.locator('#heading', { hasText: 'cutoff' }).waitFor();
    const step = await stepper.locator('#timeline').inputValue();
    await app.locator('#language').click();
    await stepper.locator('#heading', { hasText: `第 ${step} 步` }).waitFor();
  }));

test('where workers are forbidden, the app says what to do', () =>
  open("app?policy=worker-src 'none'", (page) => says(page, 'problem', 'Download this file')));

test('where no script runs, each page says to download it', async () => {
  for (const name of Object.keys(FILES)) {
    const tells = (root) => root.getByText(/download this file and open it/i).waitFor();
    await open(`${name}?sandbox=`, (page) => tells(page.frameLocator('iframe')));
    await open(`${name}?policy=script-src 'none'`, tells);
  }
  await open('quiz', async (page) => assert.ok(await page.isHidden('.unscripted')));
});
