// What-if, as the reader uses it. whatif.test.js checks the searches that it makes.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';

import { draw, launch, run, visit } from './harness.js';
import { SIZES, stepOf } from './stepping.js';

const browser = await launch();
after(() => browser.close());
const bags = draw('html', 'bags');

test('editing a leaf makes a cut disappear and another appear', () =>
  visit(browser, bags, async (page) => {
    const cuts = () => page.locator('#figure .edge-cut').count();
    await page.getByLabel('3.1', { exact: true }).fill('7');
    assert.equal(await cuts(), 0);
    assert.equal(
      await page.innerText('#changes'),
      'The value goes from 6 to 7. The best move is now C. Now read: leaf 2 of C.',
    );
    await page.getByLabel('2.1', { exact: true }).fill('1/3');
    assert.equal(await cuts(), 1);
    await page.getByLabel('1.1', { exact: true }).fill('three');
    assert.match(
      await page.innerText('#changes'),
      /Leaf 1 of A needs a number.*Now skipped: leaf 2 of B/,
    );
    await page.check('#edit-ties');
    await page.click('#copy');
    assert.ok(await page.isVisible('#copied'));
    assert.match(
      await page.textContent('#notation'),
      /^@title "The 24-yuan bag game"\n[^]*@max Jia\n[^]*@unit.zh 元\n@ties keep\n\[A: \[3, 6], B: \[1\/3, 8], C: \[7, 12]]\n$/,
    );
    await page.check('#edit-minimax');
    assert.equal(await cuts(), 0);
    await page.click('#reset');
    assert.deepEqual(
      [await cuts(), await page.innerText('#changes'), await stepOf(page)],
      [1, '', 14],
    );
  }));

test('the address keeps the edits, and an edited tree says so while stepping', () =>
  visit(browser, bags, async (page) => {
    await page.getByLabel('3.1', { exact: true }).fill('22/3');
    await page.check('#edit-order');
    await page.click('#start');
    for (let step = 1; step < 5; step++) await page.keyboard.press('ArrowRight');
    await page.waitForURL(/#step=5&leaves=3\.1:22\/3&order=reversed$/);
    const same = '@max Jia\n@min Yi\n@unit yuan\n[A: [3, 6], B: [6, 8], C: [22/3, 12]]';
    const { steps } = JSON.parse(run('draw', same, '--order', 'reversed', '-f', 'json'));
    await visit(browser, page.url(), async (shared) => {
      assert.equal(await shared.innerText('#sentence'), steps[4].text);
      assert.equal(await shared.innerText('#edited'), 'Edited tree: 3.1 = 22/3, other rules');
      await shared.keyboard.press('End');
      assert.equal(await shared.getByLabel('3.1', { exact: true }).inputValue(), '22/3');
      assert.ok(await shared.isChecked('#edit-order'));
      await shared.click('#reset');
      await shared.waitForURL(bags);
    });
    await page.goto(`${bags}#step=12`);
    assert.equal(await page.innerText('#heading'), 'Step 12 of 14 · cutoff');
    assert.ok(await page.isHidden('#edited'));
  }));

test('edits that do not suit the page are not passed over in silence', async () => {
  const unsuited = ['leaves=4.1:7', 'leaves=3:7', 'leaves=3.1:x', 'order=best'];
  const addresses = unsuited.map((edits) => `${bags}#step=12&${edits}`);
  for (const address of [...addresses, `${draw('html', 'bags', '--ask')}#step=12&leaves=3.1:7`]) {
    await visit(browser, address, async (page) => {
      assert.match(await page.innerText('#edited'), /do not suit this page/, address);
      assert.equal(await page.innerText('#heading'), 'Step 12 of 14 · cutoff');
    });
  }
});

test('the editor stays where it is while the reader types, and what has changed is in view', async () => {
  for (const viewport of SIZES) {
    for (const address of [bags, draw('html', 'ragged'), draw('html', '[[1, 2], [0, 5]]')]) {
      const type = async (page) => {
        const leaf = page.locator('#leaves input').nth(2);
        await leaf.click();
        const { y } = await leaf.boundingBox();
        for (const key of ['9', '9', '9', '/', '7', 'Control+A', 'Backspace']) {
          await page.keyboard.press(key);
          assert.ok(Math.abs((await leaf.boundingBox()).y - y) < 1, `${key} at ${viewport.width}`);
        }
        const [changes, told] = await Promise.all(
          ['#changes', '#told'].map((id) => page.locator(id).boundingBox()),
        );
        assert.ok(changes.y >= 0 && changes.y + changes.height <= told.y + told.height + 1);
      };
      await visit(browser, address, type, { viewport });
    }
  }
});
