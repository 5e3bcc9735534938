// No work is lost in the web app, and it can be shared.

import assert from 'node:assert/strict';

import { holds, says, shows, startApps, stepper } from './apps.js';
import { visit } from './harness.js';

const { browser, inBoth } = await startApps();
const MINE = '[71, 2]';

async function bringBack(page, text) {
  await page.selectOption('#recent', { label: text });
  await holds(page, text);
}

inBoth('a tree outlasts two examples with a keystroke between', async (page) => {
  await page.fill('#text', MINE);
  await page.selectOption('#examples', 'bags');
  await page.press('#text', 'Space');
  await page.selectOption('#examples', 'ragged');
  await bringBack(page, MINE);
});

inBoth('a tree outlasts Random, a reload and an example', async (page) => {
  await page.fill('#text', MINE);
  await page.evaluate(() => {
    for (let presses = 0; presses < 120; presses++) document.querySelector('#random').click();
  });
  await page.reload();
  await page.selectOption('#examples', 'bags');
  await bringBack(page, MINE);
});

inBoth('bringing one tree back keeps the other', async (page) => {
  await page.fill('#text', MINE);
  await page.fill('#text', '[5, 6, 7]');
  await bringBack(page, MINE);
  await bringBack(page, '[5, 6, 7]');
});

inBoth('a tree outlasts being deleted a letter at a time', async (page) => {
  await page.fill('#text', '[71, 2');
  await page.keyboard.type(']');
  for (let left = MINE.length; left; left--) await page.keyboard.press('Backspace');
  await page.keyboard.type('[1]');
  await bringBack(page, MINE);
});

inBoth('an older tab does not overwrite the work of a newer one', async (page, address) => {
  await shows(page, 'value 3');
  const newer = await page.context().newPage();
  await newer.goto(address);
  await newer.fill('#text', MINE);
  await shows(newer, 'value 71');
  await newer.close();
  await page.press('#text', 'Space');
  const later = await page.context().newPage();
  await later.goto(address);
  await bringBack(later, MINE);
});

inBoth('undo and redo cover typing, options and examples, and outlast a reload', async (page) => {
  await page.fill('#text', MINE);
  await page.keyboard.type(' # a run');
  await page.click('summary:has-text("conventions")');
  await page.selectOption('[data-option=root]', 'min');
  await page.selectOption('#examples', 'tictactoe');
  await page.reload();
  await page.click('#undo-change');
  await shows(page, 'value 2');
  await page.keyboard.press('Control+z');
  await shows(page, 'value 71');
  await page.keyboard.press('Control+z');
  await holds(page, MINE);
  await page.click('#redo-change');
  await page.keyboard.press('Control+Shift+z');
  await holds(page, `${MINE} # a run`);
  assert.equal(await page.inputValue('[data-option=root]'), 'min');
});

inBoth('work survives a reload and a new tab, and an address carries it', async (page, address) => {
  await page.click('summary:has-text("conventions")');
  await page.selectOption('[data-option=root]', 'min');
  await page.click('#language');
  await page.fill('#text', '[[1, 33], [44, 2]] # 50% & more');
  await page.reload();
  await shows(page, '值为 33');
  const tab = await page.context().newPage();
  await tab.goto(address);
  await shows(tab, '值为 33');
  await page.waitForURL(/33/);
  await visit(browser, page.url(), async (other) => {
    await shows(other, '值为 33');
    await other.goto(`${address}#tree=[5,66]`);
    // A link that names no language leaves the reader's.
    await shows(other, '值为 66');
    await other.click('#undo-change');
    await holds(other, '[[1, 33], [44, 2]] # 50% & more');
  });
});

inBoth(
  'a link has the tree, the options and the step, and another is a quiz',
  async (page) => {
    await stepper(page).locator('#start').click();
    for (let step = 1; step < 4; step++) await stepper(page).locator('#next').click();
    await page.click('#share');
    const link = await page.textContent('#link');
    await page.click('#share-quiz');
    const quiz = await page.textContent('#link');
    await page.focus('#text');
    await page.keyboard.press('Control+a');
    await page.keyboard.press('Control+v');
    await holds(page, quiz);
    await visit(browser, link, async (other) => {
      await stepper(other)
        .locator('#heading', { hasText: /^Step 4 of/ })
        .waitFor();
      assert.match(await stepper(other).locator('#rules').textContent(), /α > β/);
    });
    await visit(browser, quiz, async (other) => {
      const frame = other.frameLocator('#quiz iframe:not(.loading)');
      await frame.locator('.live header', { hasText: 'α > β' }).waitFor();
      assert.equal(await other.isVisible('#text'), false);
    });
  },
  { hash: '#tree=[[5,6],[5,7]]&ties=keep' },
);

inBoth(
  "a link to a built-in tree has that tree's text, and no controls for a board",
  async (page) => {
    await shows(page, 'value 6');
    assert.match(await page.inputValue('#text'), /@title/);
    assert.equal(await page.inputValue('#examples'), 'bags');
    assert.equal(await page.isVisible('#position'), false);
  },
  { hash: '#builtin=bags' },
);

inBoth(
  'a link with no step does not open at the step of the tree before',
  async (page, address) => {
    const heading = (text) => stepper(page).locator('#heading', { hasText: text }).waitFor();
    await heading('Step 3 of');
    await page.goto(`${address}#tree=[[5,66],[7,8]]`);
    await shows(page, 'value 7');
    await heading('result');
  },
  { hash: '#tree=[[1,2],[3,4]]&step=3' },
);

inBoth(
  'a search that has no quiz gets no link to one',
  async (page) => {
    await page.click('#share-quiz');
    await says(page, 'action-problem', 'has no quiz');
    assert.equal(await page.locator('#link').count(), 0);
  },
  { hash: '#algorithm=mtdf' },
);
