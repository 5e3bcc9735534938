// Steps through a figure in each real viewer of notebooks. tests/viewers runs it.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { launch } from './harness.js';

const [folder] = process.argv.slice(2);
const browser = await launch();

/** Starts a server on a free port of this computer, and gives its address once it answers. */
async function start(command) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  probe.close();
  const [program, ...words] = `${command} --port ${port}`.split(' ');
  const server = spawn(program, words, { cwd: folder, stdio: 'ignore' });
  process.on('exit', () => server.kill());
  const address = `http://127.0.0.1:${port}`;
  for (let tries = 0; tries < 200; tries++) {
    if (await fetch(address).catch(() => null)) return address;
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  throw new Error(`${program} does not answer`);
}

async function look(name, address, check) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  const isOwn = (url) => url.protocol === 'file:' || url.hostname === '127.0.0.1';
  await page.route(
    (url) => !isOwn(url),
    (route) => route.abort(),
  );
  await page.goto(address);
  await check(page);
  await page.screenshot({ path: join(folder, `${name}.png`) });
  await page.close();
  console.log(`ok ${name}`);
}

async function step(page) {
  const find = () => page.frames().find((it) => it.name() === 'prunetree-app-lesson');
  for (let tries = 0; tries < 200 && !find(); tries++) await page.waitForTimeout(300);
  const stepper = find();
  await stepper.locator('#heading', { hasText: 'Step 1 of' }).waitFor();
  await stepper.locator('#next').click();
  for (let presses = 0; presses < 7; presses++) await page.keyboard.press('ArrowRight');
  await stepper.locator('#heading', { hasText: 'Step 9 of' }).waitFor();
}

const MARIMO = `import marimo
app = marimo.App()

@app.cell
def _():
    import prunetree
    prunetree.search([[3, 12, 8], [2, 4, 6], [14, 5, 2]], step=1)
`;
writeFileSync(join(folder, 'reactive.py'), MARIMO);

const LAB =
  'jupyter lab --no-browser --allow-root --ip 127.0.0.1 --IdentityProvider.token= --LabApp.news_url= --LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate';
await look('jupyterlab', `${await start(LAB)}/lab/tree/lab.ipynb?reset`, step);
// A server that has no signatures takes the frames away.
const stranger = await start(`${LAB} --NotebookNotary.db_file=:memory:`);
await look('untrusted', `${stranger}/lab/tree/lab.ipynb?reset`, (page) =>
  page.locator('.prunetree:not(:has(iframe)) img').first().scrollIntoViewIfNeeded(),
);
for (const name of ['exported', 'quarto'])
  await look(name, pathToFileURL(join(folder, `${name}.html`)).href, step);
await look('marimo', await start('marimo run reactive.py --headless --host 127.0.0.1'), step);
await browser.close();
process.exit();
