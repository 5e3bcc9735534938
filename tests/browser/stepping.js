// What the tests of the stepping page share.

import assert from 'node:assert/strict';

export const LAPTOP = { width: 1366, height: 768 };
export const PROJECTOR = { width: 1024, height: 768 };
export const HALL = { width: 1920, height: 1080 };
export const PHONE = { width: 360, height: 740 };
export const PHONE_SIDEWAYS = { width: 740, height: 360 };
export const SIZES = [LAPTOP, PROJECTOR, PHONE];

export const GOMOKU = ['gomoku', '--position', 'h8i9h9h10i8g8', '--depth', '3'];

/** A tree with so many children on each level, whose leaves run through `values`. */
function homework(branchings, values) {
  let next = 0;
  const below = ([count, ...rest]) =>
    count ? Array.from({ length: count }, () => below(rest)) : values[(next += 7) % values.length];
  return [JSON.stringify(below(branchings))];
}
const from = (low, high) => Array.from({ length: high - low + 1 }, (_, nth) => low + nth);
export const HOMEWORK = [
  homework([2, 2, 2, 2], from(0, 9)),
  homework([3, 2, 2, 2], from(0, 19)),
  homework([3, 3, 3], from(-5, 13)),
  homework([2, 2, 2, 2, 2], from(0, 19)),
];

export const stepOf = (page) => page.inputValue('#timeline').then(Number);

/** Presses each key, and checks the step that it leads to. */
export async function assertKeys(page, moves) {
  for (const [key, step] of moves) {
    await page.keyboard.press(key);
    assert.equal(await stepOf(page), step, key);
  }
}

export async function typeInto(page, box, text) {
  await page.fill(box, text);
  await page.press(box, 'Enter');
}

/** The id, or else the key, of what has the focus. */
export const focused = (page) =>
  page.evaluate(() => document.activeElement.id || document.activeElement.dataset.key);

/**
 * Runs in the page. Presses `button` so many `times`, and after each lists what should be in view
 * and is not: off the screen, clipped by a box around it, or under the controls.
 */
export function outOfView({ button, times, wanted }) {
  const isInView = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const rooms = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let box = element.parentElement; box; box = box.parentElement)
      if (box instanceof HTMLElement && getComputedStyle(box).overflow !== 'visible')
        rooms.push(box.getBoundingClientRect());
    const controls = document.querySelector('#controls');
    const isCovered =
      !controls.contains(element) && bottom > controls.getBoundingClientRect().top + 1;
    const isInside = (room) =>
      left >= room.left - 1 &&
      top >= room.top - 1 &&
      right <= room.right + 1 &&
      bottom <= room.bottom + 1;
    return right > left && !isCovered && rooms.every(isInside);
  };
  const faults = [];
  for (let time = 0; time < times; time++) {
    if (button) document.getElementById(button).click();
    const { value, max } = document.querySelector('#timeline');
    if (value === max) break;
    for (const selector of wanted) {
      const found = [...document.querySelectorAll(selector)];
      if (!found.length || !found.every(isInView)) faults.push(`step ${value}: ${selector}`);
    }
  }
  return faults;
}

/** Runs in the page: the height on the screen of the figure's smallest letters, in pixels. */
export function smallestLabel() {
  const texts = [...document.querySelectorAll('#figure text')];
  return Math.min(
    ...texts.map((text) => Number(text.getAttribute('font-size')) * text.getScreenCTM().d),
  );
}
