// What the reader has done outlasts Back, a reload, a saved file and a server that is gone.

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { REFUSALS, drop, holds, saved, says, shows, startApps, stepper } from './apps.js';
import { PRUNETREE, draw, run, scratch, visit } from './harness.js';
import { serve } from './served.js';
import { stepOf } from './stepping.js';

const { browser, addresses, inBoth } = await startApps();
const isAtStep = (page, step) =>
  stepper(page)
    .locator('#heading', { hasText: `Step ${step} of` })
    .waitFor();

test('Back keeps an edit and the language', () =>
  visit(browser, draw('html', 'bags'), async (page) => {
    await page.click('[data-key="node-9"] text');
    await page.keyboard.press('End');
    await page.locator('#leaves input').first().fill('5');
    await page.click('#language');
    await page.click('#back');
    await page.waitForSelector('#back', { state: 'hidden' });
    assert.equal(await page.locator('#leaves input').first().inputValue(), '5');
    assert.equal(await page.getAttribute('html', 'lang'), 'zh');
    await page.waitForURL(/lang=zh&leaves=1\.1:5/);
  }));

/** Clicks twice, and follows a link at the moment when the page's own address is due. */
const followWhileAddressIsDue = (page, button, link) =>
  page.evaluate(
    ([selector, hash]) => {
      setTimeout(() => (location.hash = hash), 1);
      document.querySelector(selector).click();
      document.querySelector(selector).click();
      const overdue = performance.now() + 500;
      while (performance.now() < overdue);
    },
    [button, link],
  );

inBoth('a link is not overwritten by the address that the app was about to write', async (page) => {
  await shows(page, 'value 3');
  await followWhileAddressIsDue(page, '#language', 'tree=[5,66]');
  await holds(page, '[5,66]');
});

for (const search of [['bags'], ['bags', '--algorithm', 'mcts']]) {
  test(`nor is it on the page of ${search.join(' ')}`, () =>
    visit(browser, `${draw('html', ...search)}#step=1`, async (page) => {
      await followWhileAddressIsDue(page, '#next', 'step=7');
      await page.waitForTimeout(400);
      assert.equal(await stepOf(page), 7);
      assert.match(page.url(), /#step=7$/);
    }));
}

test('a talk outlasts a reload', () =>
  visit(browser, draw('html', 'bags'), async (page) => {
    await page.keyboard.press('f');
    await page.keyboard.press('PageDown');
    await page.waitForURL(/step=2/);
    await page.reload();
    await page.waitForSelector('.presenting');
    assert.equal(await stepOf(page), 2);
  }));

inBoth(
  'so it does in the app, as does the step of a link',
  async (page) => {
    await isAtStep(page, 4);
    await page.reload();
    await isAtStep(page, 4);
    await stepper(page).locator('#present').click();
    await page.waitForSelector('#preview.presenting');
    await page.reload();
    await stepper(page).locator('.presenting').waitFor();
    await page.keyboard.press('PageDown');
    await isAtStep(page, 5);
    // With no page to present, the editor must not stay covered.
    await stepper(page).locator('#present').click();
    await page.waitForSelector('#preview:not(.presenting)');
    // Until the browser has left full screen, the editor takes no typing.
    await page.waitForFunction(() => !document.fullscreenElement);
    await page.fill('#text', '[[3,5');
    // The notice moves the frame, and a click at that moment would miss.
    await page.waitForSelector('#problem > div');
    await stepper(page).locator('#present').click();
    await page.waitForSelector('#preview.presenting');
    await page.reload();
    await page.waitForSelector('#problem > div');
    assert.equal(await page.locator('#preview.presenting').count(), 0);
  },
  { hash: '#tree=[[3,5],[2,9]]&step=4' },
);

inBoth(
  'a saved tree has the conventions of the controls, and an example has its own',
  async (page) => {
    const text = (await saved(page, 'save')).bytes.toString();
    assert.equal(text, '@order reversed\n@window 0,9\n@ties keep\n[[3,5],[3,9]]');
    await page.selectOption('#examples', 'dice');
    await shows(page, 'value 20/3');
    assert.equal(await page.textContent('#problem'), '');
  },
  { hash: '#tree=@ties prune%0A[[3,5],[3,9]]&ties=keep&order=reversed&window=0,9' },
);

inBoth(
  'a tree with an unknown leaf is previewed and downloaded as a question',
  async (page) => {
    await page.waitForSelector('#preview > svg text:text-is("x")');
    await says(page, 'command', '--blank');
    const bare = run('draw', '[[1,x:?],[2,3]]', '--blank', '-f', 'svg');
    assert.equal((await saved(page)).bytes.toString(), bare);
  },
  { hash: '#tree=[[1,x:?],[2,3]]&format=svg' },
);

test('a followed file that has changed meanwhile is shown, and the keys go on working', async (t) => {
  const file = join(scratch, 'lecture.tree');
  writeFileSync(file, '[[1, 2], [0, 3]]');
  const server = await serve(PRUNETREE, file);
  t.after(() => server.stop());
  await visit(browser, server.address, async (page) => {
    await shows(page, 'value 1');
    await page.waitForURL(/#tree=/);
    await page.goto('data:,');
    writeFileSync(file, '[[7, 8], [0, 3]]');
    await page.goBack();
    await shows(page, 'value 7');
    await stepper(page).locator('#start').click();
    await isAtStep(page, 1);
    writeFileSync(file, '[[55, 8], [0, 3]]');
    await stepper(page).locator('#figure', { hasText: '55' }).waitFor();
    await page.keyboard.press('ArrowRight');
    await isAtStep(page, 2);
    await page.fill('#text', '[4, 5]');
    await says(page, 'following', 'This is not what');
  });
});

test('leaves that are typed while the server is gone reach the text', async (t) => {
  let server = await serve(PRUNETREE);
  t.after(() => server.stop());
  const type = async (page) => {
    await page.click('#handles [data-path="1"]');
    await server.stop();
    for (const key of ['7', 'Tab', '8', 'Tab']) await page.keyboard.press(key);
    await page.waitForSelector('#gone');
    server = await serve(PRUNETREE, '--port', new URL(server.address).port);
    await holds(page, '[7, 8, 3]');
  };
  await visit(browser, `${server.address}#view=edit&tree=[1, 2, 3]`, type, REFUSALS);
});

const SHEET = 'student,pruned,value\nStudent 1,2.2,3\nStudent 2,none,3\n';

inBoth(
  'the Mark tab shows the gradebook, refuses what is no sheet, and outlasts a reload',
  async (page) => {
    await drop(page, { 'answers.csv': SHEET, 'a.tree': '[[3,5],[2,9]]' });
    await says(page, 'marks', 'Student 1');
    await drop(page, { 'worksheets.zip': 'PK' });
    await says(page, 'mark-refusal', 'unpack it');
    await page.reload();
    const gradebook = page.locator('#marks table').first();
    assert.match(await gradebook.innerText(), /total[^]*Student 1\s+1\s+1\s+Student 2/);
    const buffer = Buffer.from('Last Name,First Name,Username\n2,Student,s2\n1,Student,s1\n');
    await page.setInputFiles('#like-chooser', { name: 'site.csv', mimeType: 'text/csv', buffer });
    await says(page, 'marks', 'Username');
  },
  { hash: '#view=mark' },
);

test('opened from disk, the app takes a dropped folder', () =>
  visit(browser, `${addresses['one file']}#view=mark`, async (page) => {
    const folder = join(scratch, 'week');
    mkdirSync(join(folder, 'teacher'), { recursive: true });
    writeFileSync(join(folder, 'teacher', 'problem-01.tree'), '[[3,5],[2,9]]');
    const tools = await page.context().newCDPSession(page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await tools.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
    await says(page, 'problem-names', 'problem-01.tree');
  }));
