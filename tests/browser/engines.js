// Chromium, Firefox and WebKit behind the same few commands. Playwright can drive only its own builds
// of the last two, so the system's Firefox is driven by Puppeteer, and its WebKit by WebDriver, on a
// screen of its own.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

import puppeteer from 'puppeteer-core';

import { launch, onPath } from './harness.js';

const viewport = { width: 1280, height: 800 };

export async function chromium() {
  const browser = await launch();
  return commandsOf(browser, await browser.newPage({ viewport }));
}

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: onPath('firefox-esr', 'firefox'),
    defaultViewport: viewport,
  });
  return commandsOf(browser, await browser.newPage());
}

/** Playwright and Puppeteer have these in common. */
function commandsOf(browser, page) {
  let frame = page.mainFrame();
  // Puppeteer cannot find a place in a frame from elsewhere, so frames here fill the window.
  async function click(selector) {
    const element = await frame.waitForSelector(selector, { visible: true });
    const { x, y, width, height } = await element.evaluate((it) => {
      it.scrollIntoView({ block: 'nearest' });
      return it.getBoundingClientRect().toJSON();
    });
    await page.mouse.click(x + width / 2, y + height / 2);
  }
  return {
    async open(address, { intoFrame = true } = {}) {
      await page.goto('about:blank');
      await page.goto(address);
      frame = intoFrame ? page.frames().at(-1) : page.mainFrame();
      await frame.waitForSelector('.live');
    },
    evaluate: (script, argument) => frame.evaluate(script, argument),
    click,
    async type(selector, text) {
      await click(selector);
      await page.keyboard.press('End');
      await page.keyboard.type(text);
    },
    press: (key) => page.keyboard.press(key),
    async paste() {
      await page.keyboard.down('Control');
      await page.keyboard.press('v');
      await page.keyboard.up('Control');
    },
    async drag([x, y], [toX, toY]) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(toX, toY, { steps: 5 });
      await page.mouse.up();
    },
    back: () => page.goBack(),
    close: () => browser.close(),
  };
}

/** WebDriver's codes for keys. */
const CODES = {
  Enter: '\uE007',
  Control: '\uE009',
  PageDown: '\uE00F',
  End: '\uE010',
  ArrowRight: '\uE014',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts the driver, and gives a function that sends it a command. */
async function startDriver() {
  const screen = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1400x1000x24',
    '-nolisten',
    'tcp',
  ]);
  await once(screen, 'spawn');
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const env = {
    ...process.env,
    DISPLAY: `:${parseInt(display)}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  const stop = () => [driver, screen].forEach((each) => each.kill());
  process.on('exit', stop);
  await once(driver, 'spawn');
  async function send(method, path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  for (let tries = 0; tries < 100 && !(await send('GET', '/status').catch(() => null)); tries++)
    await sleep(100);
  return { send, stop };
}

export async function webkit() {
  const { send, stop } = await startDriver();
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  const post = (path, body = {}) => send('POST', `/session/${sessionId}${path}`, body);
  const evaluate = (script, argument = null) =>
    post('/execute/sync', { script: `return (${script})(arguments[0])`, args: [argument] });
  const element = async (value) =>
    `/element/${Object.values(await post('/element', { using: 'css selector', value }))[0]}`;
  const act = (type, actions) => post('/actions', { actions: [{ type, id: type, actions }] });
  const chord = (...keys) =>
    act(
      'key',
      ['keyDown', 'keyUp'].flatMap((type) =>
        keys.map((key) => ({ type, value: CODES[key] ?? key })),
      ),
    );
  await post('/window/rect', { width: 1280, height: 900 });
  return {
    async open(url, { intoFrame = true } = {}) {
      await post('/url', { url: 'about:blank' });
      await post('/url', { url });
      if (intoFrame && (await evaluate(() => window.length))) await post('/frame', { id: 0 });
      // The driver waits for the outer page alone.
      await post('/timeouts', { implicit: 10000 });
      await element('.live');
    },
    evaluate,
    click: async (selector) => post(`${await element(selector)}/click`),
    async type(selector, text) {
      // A frame from elsewhere gets the focus only by a click.
      await post(`${await element(selector)}/click`);
      for (const key of ['End', ...text]) await chord(key);
    },
    press: (key) => chord(key),
    paste: () => chord('Control', 'v'),
    drag: ([x, y], [toX, toY]) =>
      act('pointer', [
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerMove', x: Math.round((x + toX) / 2), y: Math.round((y + toY) / 2) },
        { type: 'pointerMove', x: toX, y: toY },
        { type: 'pointerUp', button: 0 },
      ]),
    back: () => post('/back'),
    close: () => send('DELETE', `/session/${sessionId}`).finally(stop),
  };
}
