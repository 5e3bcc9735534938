// 120 students from the roster to the gradebook, by way of the hand-in pages and LibreOffice.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';

import { launch, run, scratch, visit } from './harness.js';

const STUDENTS = Array.from({ length: 120 }, (_, at) => ({
  id: String(at + 1).padStart(5, '0'),
  name: at % 2 ? `学生${at + 1}` : `Student ${at + 1}`,
}));
const read = (name) => readFileSync(join(scratch, name), 'utf8');

/** Textbook alpha-beta on a full tree, whose nodes are numbered level by level. */
function solve(id) {
  const tree = JSON.parse(read(`set/teacher/${id}-01.tree`).trim().split('\n').at(-1));
  const cuts = [];
  let move = 0;
  const search = (node, number, isMax, alpha, beta) => {
    if (!Array.isArray(node)) return node;
    let best = isMax ? -Infinity : Infinity;
    node.forEach((child, at) => {
      const childNumber = 3 * number + at + 1;
      if (alpha >= beta) return cuts.push(childNumber);
      const value = search(child, childNumber, !isMax, alpha, beta);
      if (number === 0 && value > best) move = childNumber;
      best = isMax ? Math.max(best, value) : Math.min(best, value);
      if (isMax) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
    });
    return best;
  };
  return { value: search(tree, 0, true, -Infinity, Infinity), cuts, move };
}

const letters = (node) => (node < 26 ? '' : 'A') + String.fromCharCode(65 + (node % 26));

function typedLine(id, { cuts, value, move }) {
  const [, opening] = /"opening":"([^"]*)"/.exec(read(`set/student/${id}-01.html`));
  const pruned = cuts.map(letters).join('+') || 'none';
  return `${opening} id=${id} pruned=${pruned} value=${value} move=${letters(move)} end`;
}

async function copiedLine(browser, id, { cuts, value, move }) {
  let line;
  const address = pathToFileURL(join(scratch, `set/student/${id}-01.html`)).href;
  await visit(browser, address, async (page) => {
    for (const node of cuts)
      await page
        .locator(`[data-key=node-${node}] :is(rect, polygon)`)
        .last()
        .click({ force: true });
    await page.fill('#value-0', String(value));
    await page.selectOption('#move', letters(move));
    await page.click('#copy');
    line = await page.textContent('#copied');
  });
  return line;
}

function convert(file, format, ...more) {
  const profile = `-env:UserInstallation=${pathToFileURL(join(scratch, 'profile'))}`;
  const words = [profile, '--headless', ...more, '--convert-to', format, '--outdir', 'saved', file];
  execFileSync('soffice', words, { cwd: scratch, stdio: 'pipe' });
}

test('a class of 120 gets the marks that it has earned', async () => {
  const roster = STUDENTS.map(({ id, name }) => `${id},${name}`);
  writeFileSync(join(scratch, 'roster.csv'), ['student id,name', ...roster].join('\n'));
  const shape = '--branching 3 --depth 3 --seed 9 --range -9,9 --roster roster.csv -o set';
  run('exercise', ...shape.split(' '));
  const key = execFileSync('pdftotext', ['set/teacher/short-key.pdf', '-'], { cwd: scratch });
  assert.equal(key.toString().split('\f').length, 2);

  const browser = await launch();
  const rows = ['Your student ID,Paste the line that the page has copied'];
  const expected = ['\ufeffstudent id,student,problem-01,total'];
  try {
    for (const [at, { id, name }] of STUDENTS.entries()) {
      const right = solve(id);
      const listed = right.cuts.toSorted((a, b) => a - b).map(letters);
      const value = String(right.value).replace('-', '−');
      assert.ok(key.includes(`${id}: ${listed.join(' ')} | ${value} | ${letters(right.move)}`), id);
      const line = (answer) => (at < 6 ? copiedLine(browser, id, answer) : typedLine(id, answer));
      const [lines, points] = [
        () => [[line(right)], 10],
        () => [[line({ ...right, cuts: [] })], 5],
        () => [[line({ ...right, value: right.value + 1 })], 7.5],
        () => [[typedLine('00001', solve('00001'))], 0],
        () => [[], 0],
        () => [[typedLine(id, { ...right, cuts: [] }), line(right)], 10],
      ][at % 6]();
      for (const each of lines) rows.push(`${id},${await each}`);
      expected.push(`${id},${name},${points},${points}`);
    }
  } finally {
    await browser.close();
  }
  writeFileSync(join(scratch, 'form.csv'), rows.join('\n'));
  for (const format of ['xlsx', 'ods']) convert('form.csv', format, '--infilter=CSV:44,34,76');
  convert('saved/form.xlsx', 'csv:Text - txt - csv (StarCalc):59,34,76');
  assert.match(read('saved/form.csv'), /^1;"?prunetree-answer/m, 'the zeros are lost on the way');

  for (const sheet of ['form.csv', 'saved/form.csv', 'saved/form.xlsx', 'saved/form.ods']) {
    const marks = run('mark', 'set', '--answers', sheet, '--points', '10', '--gradebook', 'g.csv');
    assert.deepEqual(read('g.csv').trimEnd().split('\n'), expected, sheet);
    assert.equal(marks.match(/,someone else's,/g).length, 20);
    assert.equal(marks.match(/,\d{5},problem-01,/g).length, 40);
  }
});
