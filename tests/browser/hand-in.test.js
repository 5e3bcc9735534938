// The hand-in page: what it copies, and what it says when it should not be handed in.

import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';

import { PRUNETREE, assertAccessible, draw, launch, run, scratch, visit } from './harness.js';
import { LAPTOP, PHONE, isInSight } from './sight.js';

const browser = await launch();
after(() => browser.close());

const handIn = (...args) => draw('html', ...args, '--quiz', '--hand-in');

async function pasted(page) {
  await page.fill('#student-id', '');
  await page.press('#student-id', 'Control+V');
  return page.inputValue('#student-id');
}

test('what the hand-in page copies is what mark reads', () => {
  const tree = '[[-3,1/2],[-4,"<b>": 9]]';
  return visit(browser, handIn(tree), async (page) => {
    writeFileSync(join(scratch, 'problem-1.tree'), tree);
    assert.equal(await page.locator('#check, #reveal, #mode-decide, main b').count(), 0);
    await page.click('[data-key=node-6] rect', { force: true });
    for (const [node, value] of ['−3', '-3', '-4'].entries())
      await page.fill(`#value-${node}`, value);
    await page.selectOption('#kind-1', 'exact');
    await page.selectOption('#kind-2', 'upper');
    await page.selectOption('#move', '1');
    await page.fill('#student-id', ' ００７, "a" ');
    await page.reload();
    await page.click('#copy');
    const copied = await page.textContent('#copied');
    assert.match(
      copied,
      /^[a-z][\w =+.-]* id=007\+a pruned=2.2 value=-3 move=1 values=1=eq-3\+2=le-4 end$/,
    );
    assert.match(await page.innerText('#notice'), /^Hand in this text/);
    assert.match(
      execSync(`"${PRUNETREE}" mark . ${copied}`, { cwd: scratch }).toString(),
      /^Right\./,
    );
    await page.click('#copy-cells');
    const cells = await page.textContent('#copied');
    const header = 'student\tproblem\tpruned\tvalue\tmove\tvalues';
    writeFileSync(join(scratch, 'class.csv'), `${header}\nA\t1\t${cells}\nB\t1\t${copied}`);
    assert.match(run('mark', '.', '--answers', 'class.csv'), /A,1,right.*\nB,problem-1,right/);
    await assertAccessible(page);
  });
});

for (const [screen, options] of Object.entries({ LAPTOP, PHONE })) {
  test(`on a ${screen}, Copy shows what is blank or mistyped`, () =>
    visit(
      browser,
      handIn('ragged'),
      async (page) => {
        await page.locator('#values input').last().fill('1');
        await page.click('#copy');
        assert.match(await page.innerText('#notice'), /not given the best move, the root's value/);
        assert.ok((await isInSight(page, '#notice')) && (await isInSight(page, '#move')));
        assert.match(await pasted(page), /^prunetree-answer/);

        await page.locator('#values input').last().fill('one');
        await page.locator('#student-id').scrollIntoViewIfNeeded();
        await page.click('#copy');
        assert.match(await page.innerText('#notice'), /No answer was copied: “one”/);
        assert.ok((await isInSight(page, '#notice')) && (await isInSight(page, '[aria-invalid]')));
        assert.match(await pasted(page), /^No answer was copied/);
      },
      options,
    ));
}

test('a page asks only for what mark will take', async () => {
  for (const [args, shown, answer] of [
    [['russell-norvig', '--window', '0,2'], [true, false], 'pruned=none value=2'],
    [['dice'], [false, true], 'value=2'],
    [['horizon', '--asks', 'value'], [false, false], 'value=2'],
  ]) {
    await visit(browser, handIn(...args), async (page) => {
      assert.deepEqual([await page.isVisible('#cuts'), await page.isVisible('#move')], shown);
      await page.fill('#value-0', '2');
      await page.click('#copy');
      const copied = await page.textContent('#copied');
      assert.ok(copied.endsWith(`${answer} end`), copied);
      assert.throws(() => run('mark', ...args, copied), { status: 1 });
    });
  }
});

test('where the leaves read are asked, the cells list those', () =>
  visit(browser, handIn('[[3,5],[2,9]]', '--asks', 'read', '--ids', 'letters'), async (page) => {
    await page.click('[data-key=node-6] rect', { force: true });
    await page.click('#copy-cells');
    assert.equal(await page.textContent('#copied'), 'D,E,F\t\t\t');
  }));
