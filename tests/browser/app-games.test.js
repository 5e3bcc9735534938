// Whole games in the web app.

import assert from 'node:assert/strict';

import { startApps } from './apps.js';
import { assertAccessible } from './harness.js';

const { inBoth } = await startApps();

const game = (name, settings, use, options) =>
  inBoth(name, use, { hash: `#view=play&seed=1&${settings}`, ...options });
const status = (page, text) => page.locator('#status', { hasText: text }).waitFor();

for (const settings of [
  'game=tictactoe',
  'game=chomp&first=computer',
  'game=gomoku&board=9x9&plies=2',
  'game=connect4&plies=4',
]) {
  game(`careless play loses, and the computer says why: ${settings}`, settings, async (page) => {
    await status(page, 'Your move');
    while (await page.locator('[data-move]').count()) {
      const cell = await page.locator('[data-move]').last().elementHandle();
      await cell.click();
      await page.waitForFunction(
        (old) => !old.isConnected && !document.querySelector('.waiting'),
        cell,
      );
    }
    const [, move] = /^The computer plays (\w+)\. The computer wins\.$/.exec(
      await page.textContent('#status'),
    );
    assert.equal((await page.locator('#board .worth').count()) > 0, true);
    assert.match(await page.getAttribute('#board .chosen', 'aria-label'), /value \+/);
    const [, leaves] = /In all: leaves read ([\d,]+), /.exec(await page.textContent('#thought'));
    assert.equal(await page.locator('#won').count(), settings.includes('chomp') ? 0 : 1);
    await assertAccessible(page);

    await page.click('#why');
    const stepper = page.frameLocator('#reasons iframe:not(.loading)');
    assert.match(await stepper.locator('#summary').textContent(), new RegExp(`read ${leaves} `));
    assert.equal(await page.textContent('#reasons-heading'), `Why ${move}?`);
    await page.keyboard.press('Home');
    assert.match(await stepper.locator('#heading').textContent(), /^Step 1 of/);
    await page.keyboard.press('Escape');
    await page.waitForSelector('#reasons', { state: 'hidden' });
  });
}

game(
  'the keyboard plays, a hint blocks, undo takes back two moves, and a reload keeps the game',
  'game=tictactoe',
  async (page) => {
    await page.focus('#board [tabindex="0"]');
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown', 'Enter'])
      await page.keyboard.press(key);
    await status(page, 'The computer plays b2.');
    assert.equal(await page.getAttribute(':focus', 'aria-label'), 'a1, X');
    for (const key of ['ArrowRight', 'Space']) await page.keyboard.press(key);
    await status(page, 'The computer plays c1.');
    await page.reload();
    await status(page, 'The computer plays c1.');
    await page.click('#hint');
    await status(page, 'Hint: a3 (value 0).');
    await page.click('#undo');
    await status(page, 'The computer plays b2.');
    assert.equal(await page.locator('[data-move]').count(), 7);
  },
);

game('a person can win', 'game=chomp&board=2x3&moves=c2+c1+b2+b1', async (page) => {
  await page.click('[data-move=a2]');
  await status(page, 'You win.');
});

/** Opens an explanation, and returns its heading and its summary with its rules. */
async function explained(page, button = '#why') {
  await page.click(button);
  const stepper = page.frameLocator('#reasons iframe:not(.loading)');
  const told = await Promise.all([
    stepper.locator('#summary').textContent(),
    stepper.locator('#rules').textContent(),
  ]);
  const heading = await page.textContent('#reasons-heading');
  await page.click('#reasons #close');
  return [heading, ...told].join(' | ');
}

game(
  'the explanation is of the move that was played, whatever is done afterwards',
  'game=gomoku&moves=h8+i7+h9+g8+i10+f8&seed=2',
  async (page) => {
    await status(page, 'Your move');
    await page.click('[data-move=h7]');
    await page.locator('#thought tr.chosen').waitFor();
    const [move, value] = await page.locator('#thought tr.chosen > *').allTextContents();
    const name = move.split(' ')[0];
    const first = await explained(page);
    assert.ok(
      first.startsWith(`Why ${name}? | value ${value.replace(/[+,]/g, '')}, by ${name} `) &&
        first.includes('depth 4'),
      first,
    );

    await page.selectOption('#depth', '1');
    await status(page, 'Your move');
    assert.equal(await explained(page), first);
    await page.click('#hint');
    await status(page, 'Hint: ');
    assert.equal(await explained(page), first);
    const [, hint] = /Hint: (\w+)/.exec(await page.textContent('#status'));
    assert.match(
      await explained(page, '#why-hint'),
      new RegExp(`^Why ${hint}\\? .* by ${hint} .*depth 1`),
    );
    await page.reload();
    await status(page, 'Your move');
    assert.equal(await explained(page), first);
  },
);

game(
  'a move that deepening found is explained at its depth after a reload',
  'game=chomp&board=4x7&first=computer',
  async (page) => {
    await status(page, 'The computer plays');
    const [, move] = /plays (\w+)/.exec(await page.textContent('#status'));
    const [, depth] = /stopped at depth (\d+)/.exec(await page.textContent('#thought')) ?? [];
    await page.reload();
    await status(page, 'The computer plays');
    const told = await explained(page);
    assert.ok(told.includes(`by ${move} `) && (!depth || told.includes(`depth ${depth}`)), told);
  },
);

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

game(
  'a double tap plays one move',
  'game=connect4&plies=2',
  async (page) => {
    await status(page, 'Your move');
    const { x, y } = await page.locator('[data-move="1"]').first().boundingBox();
    await page.touchscreen.tap(x + 9, y + 9);
    await page.waitForTimeout(150);
    await page.touchscreen.tap(x + 9, y + 9);
    await status(page, 'The computer plays');
    await page.waitForTimeout(600);
    assert.equal(await page.locator('#board button:not(.empty)').count(), 2);
  },
  PHONE,
);

game(
  'on a phone, a losing move says so within its cell',
  'game=gomoku&plies=2&moves=h8+h7+h9+a1+h10+a2+h11',
  async (page) => {
    await status(page, 'The computer plays h12');
    const badges = await page.$$eval('.empty > .worth', (all) =>
      all.map((badge) => [
        badge.dataset.value,
        badge.offsetWidth <= badge.parentElement.offsetWidth,
      ]),
    );
    assert.deepEqual([...new Set(badges.map(String))], ['loses,true']);
  },
  PHONE,
);

game('Monte Carlo tree search blocks, and says why', 'game=tictactoe&moves=a1+b2', async (page) => {
  await status(page, 'Your move');
  await page.selectOption('#opponent', 'mcts');
  await page.click('[data-move=a2]');
  await status(page, 'The computer plays a3');
  const visits = (await page.textContent('#thought .chosen td:last-child')).replace(',', '');
  await assertAccessible(page);
  await page.click('#why');
  const sentence = page.frameLocator('#reasons iframe:not(.loading)').locator('#sentence');
  const said = (await sentence.textContent()).replaceAll(',', '');
  assert.match(said, new RegExp(`a3 which has the most visits \\([\\d.]+/${visits}\\)`));
});
