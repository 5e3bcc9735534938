// Building a tree on the picture.

import assert from 'node:assert/strict';

import { holds, saved, says, shows, startApps } from './apps.js';

const { inBoth } = await startApps();
const node = (path) => `#handles [data-path="${path}"]`;
const editing = (text) => ({ hash: `#${new URLSearchParams({ view: 'edit', tree: text })}` });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

inBoth('a tree is copied from a book with Tab, however fast', async (page) => {
  await page.click('#new');
  await page.fill('#new-branching', '2');
  await page.fill('#new-depth', '3');
  await page.keyboard.press('Enter');
  await says(page, 'picture-note', '8 leaves have no value');
  for (const value of ['3', '5', '-6', '1/2', '1', '2', '0', '11']) {
    await page.keyboard.type(value);
    await page.keyboard.press('Tab');
  }
  await holds(page, '[[3, 5], [-6, 1/2]]\n[[1, 2], [0, 11]]\n');
  await says(page, 'picture-note', 'value 2');
  await page.click('#show-tree');
  await shows(page, 'value 2');
});

inBoth(
  'the keyboard alone reshapes a tree, and its remarks stay',
  async (page) => {
    await page.focus(node('1.1'));
    await press(page, '7', 'Alt+Period');
    await holds(page, '@title T\n[2, 7] # one\n[3, 4]');
    await press(page, 'ArrowUp', 'a', 'p');
    await holds(page, '@title T\nmax[2, 7, ?] # one\n[3, 4]');
    await press(page, 'r', 'L', 'Enter', 'ArrowRight', 'ArrowDown', 'Alt+x');
    await holds(page, '@title T\nL: max[2, 7, ?] # one\n[4]');
    await press(page, 'Control+z', 'Control+z');
    await holds(page, '@title T\nmax[2, 7, ?] # one\n[3, 4]');
    await page.waitForSelector(node('2.2'));
  },
  editing('@title T\n[1, 2] # one\n[3, 4]'),
);

inBoth(
  'so does a finger',
  async (page) => {
    await page.tap(node('2'));
    await page.tap('#node-left');
    await holds(page, '[[3, 4], [1, 2]]');
    await page.fill('#node-name', '甲 乙');
    await page.tap(node('2.1'));
    await page.tap('#node-add');
    await holds(page, '["甲 乙": [3, 4], [[1], 2]]');
    await page.tap(node('2.2'));
    await page.tap('#node-remove');
    await holds(page, '["甲 乙": [3, 4], [[1]]]');
    await page.tap(node(''));
    await page.selectOption('#node-turn', 'min');
    await says(page, 'picture-note', 'value 1');
  },
  { ...editing('[[1, 2], [3, 4]]'), viewport: { width: 360, height: 740 }, hasTouch: true },
);

inBoth(
  'the picture follows the text, and never keeps a value that is refused',
  async (page) => {
    await page.fill('#text', '[1, 2, 33]');
    await says(page, 'picture-note', 'value 33');
    await page.click(node('3'));
    await press(page, '4');
    await holds(page, '[1, 2, 4]');
    await press(page, ',', '5', 'Enter');
    await page.click(node('1'));
    await says(page, 'action-problem', '4,5');
    await holds(page, '[1, 2, 33]');
    assert.equal(await page.inputValue(node('3')), '33');
    await page.fill('#text', '[1, 2');
    await page.waitForSelector('#canvas[inert]');
  },
  editing('[1, 2]'),
);

inBoth(
  'in a leaf, letters are text: x is an unknown, and a value is in the text before it is saved',
  async (page) => {
    await page.click(node('1.1'));
    await press(page, 'M', 'A', 'X', 'Tab');
    await says(page, 'action-problem', 'MAX');
    await press(page, 'x', 'Tab', '9');
    assert.equal((await saved(page, 'save')).bytes.toString(), '[[1, x: ?], 9]');
  },
  editing('[[1, 2], 3]'),
);

inBoth(
  'a name is kept as it is typed, and Ctrl+Z in its box undoes the typing',
  async (page) => {
    await page.click(node('1'));
    await press(page, '7', 'Tab');
    await holds(page, '[7, 2]');
    await page.click('#node-name');
    await page.keyboard.type('gift');
    await holds(page, '[7, gift: 2]');
    for (let times = 0; times < 4 && (await page.inputValue('#node-name')); times++)
      await press(page, 'Control+z');
    await holds(page, '[7, 2]');
    await page.keyboard.type('bag');
    await holds(page, '[7, bag: 2]');
    await page.reload();
    await holds(page, '[7, bag: 2]');
  },
  editing('[1, 2]'),
);

inBoth(
  'a new tree can be made under bounds, and is named as on its slides',
  async (page) => {
    await page.click('#new');
    await page.click('#new-make');
    await page.waitForSelector(node('3.3'));
    assert.equal(await page.textContent('#action-problem'), '');
    await page.fill('#text', '[[1, 2], [3, 4]]');
    await says(page, 'picture-note', 'by C');
  },
  { hash: '#view=edit&bounds=0,10&tree=[1,2]' },
);

inBoth(
  'half a name that clashes with another changes nothing else',
  async (page) => {
    await page.click(node('1'));
    await page.keyboard.press('r');
    await page.keyboard.type('rightmost', { delay: 60 });
    await holds(page, 'top: [rightmost, right]\nrightmost: [3, 4]\nright: [1, 2]');
  },
  editing('top: [left, right]\nleft: [3, 4]\nright: [1, 2]'),
);
