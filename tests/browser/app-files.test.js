// What goes into the web app as a file, and what comes out.

import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { drop, saved, says, shows, startApps } from './apps.js';
import { PRUNETREE, assertAccessible, run, scratch } from './harness.js';

const { inBoth } = await startApps();
const newFolder = () => mkdtempSync(join(scratch, 'files-'));

function filesIn(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name));
  return new Map(paths.map((path) => [path.slice(folder.length + 1), readFileSync(path)]));
}

/** Downloads `format`, and holds each file equal to what the command shown writes. */
async function assertSameAsCommand(page, format) {
  await page.selectOption('#format', format);
  const { name, bytes } = await saved(page);
  await page.waitForSelector('#preview[aria-busy=false]');
  const command = await page.textContent('#command');
  const ours = newFolder();
  const theirs = newFolder();
  execSync(command.replace('prunetree', PRUNETREE), { cwd: theirs, stdio: 'pipe' });
  const archive = join(scratch, 'download.zip');
  writeFileSync(name.endsWith('.zip') ? archive : join(ours, name), bytes);
  if (name.endsWith('.zip')) execFileSync('python3', ['-m', 'zipfile', '-e', archive, ours]);
  const wanted = filesIn(name === 'worksheets.zip' ? join(theirs, 'worksheets') : theirs);
  assert.deepEqual([...filesIn(ours).keys()].sort(), [...wanted.keys()].sort());
  for (const [file, content] of filesIn(ours))
    assert.ok(content.equals(wanted.get(file)), `${file} differs from that of: ${command}`);
  return command;
}

const formats = (page) => page.$$eval('#format option', (all) => all.map(({ value }) => value));

inBoth('every download is what the command shown writes, byte for byte', async (page) => {
  await page.fill('#text', '@ties keep\nA: [3, 6]\n"B b": [-1/3, 8]');
  await page.click('summary:has-text("conventions")');
  await page.fill('[data-option=window]', '-9,9');
  const commands = [];
  for (const format of await formats(page)) commands.push(await assertSameAsCommand(page, format));
  assert.equal(new Set(commands).size, 19);
  assert.match(commands.at(-1), /^prunetree exercise .* --ties keep /);
  await says(page, 'sheet-conventions', 'They do not use “Root window');
});

inBoth(
  'so is a game, in Chinese',
  async (page) => {
    for (const format of ['html', 'svg', 'tex', 'pptx', 'dot', 'txt'])
      assert.match(await assertSameAsCommand(page, format), /connect4 --depth 3 --lang zh/);
  },
  { hash: '#builtin=connect4&depth=3&lang=zh' },
);

inBoth('a set that is too large is refused until it is made smaller', async (page) => {
  await page.selectOption('#format', 'sheets pdf');
  await page.fill('[data-sheet=count]', '900');
  await page.click('#download');
  await says(page, 'download-problem', 'limit of 50 problems');
  await page.fill('[data-sheet=count]', '2');
  assert.equal(await page.textContent('#download-problem'), '');
});

inBoth('a tree is opened, dropped and saved', async (page) => {
  await page.setInputFiles('#chooser', {
    name: 'a.tree',
    mimeType: 'text/plain',
    buffer: Buffer.from('\ufeff甲: [58, 60]\r\n乙: [1]', 'utf16le'),
  });
  await shows(page, 'value 58, by 甲');
  assert.equal((await saved(page, 'save')).bytes.toString(), '甲: [58, 60]\n乙: [1]');
  await page.click('#show-play');
  await drop(page, { 'b.tree': '[4, 77]' });
  await shows(page, 'value 77');
  await says(page, 'command', 'prunetree draw b.tree');
});

inBoth('a class is marked from a dropped sheet', async (page) => {
  const set = newFolder();
  const options = '--branching 2 --depth 3 --seed 1 --count 2 --format tex';
  run('exercise', ...options.split(' '), '-o', set);
  const sheet = 'student,problem,pruned,value\n<b>Student 1</b>,2,none,3\nStudent 2,1,G,7\n';
  writeFileSync(join(set, 'class.csv'), sheet);
  run('mark', set, '--answers', join(set, 'class.csv'), '-o', join(set, 'marks.csv'));
  await drop(page, { 'class.csv': sheet });
  await says(page, 'sheet-name', 'class.csv');
  const trees = [1, 2].map((number) => join(set, `teacher/problem-0${number}.tree`));
  await page.setInputFiles('#problem-chooser', trees);
  await says(page, 'marks', '<b>Student 1</b>');
  assert.deepEqual((await saved(page, 'save-marks')).bytes, readFileSync(join(set, 'marks.csv')));
  await assertAccessible(page);

  const profile = `-env:UserInstallation=file://${set}/profile`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'xlsx', 'class.csv'], {
    cwd: set,
  });
  const grading = ['--points', '5', '--column', 'ignore=value', '--gradebook', join(set, 'g.csv')];
  run('mark', set, '--answers', join(set, 'class.csv'), ...grading);
  await page.fill('#points', '5');
  await page.fill('#columns', 'ignore=value');
  await page.setInputFiles('#sheet-chooser', join(set, 'class.xlsx'));
  await says(page, 'sheet-name', 'class.xlsx');
  assert.deepEqual((await saved(page, 'save-gradebook')).bytes, readFileSync(join(set, 'g.csv')));
  await page.fill('#columns', '');

  await drop(page, { 'own.csv': 'student,problem,pruned\nStudent 3,1,"2.2, 2.3"\n' });
  await says(page, 'sheet-name', 'own.csv');
  await page.click('#use-tree');
  await page.locator('#marks tr', { hasText: /Student 31right/ }).waitFor();
  await drop(page, { 'other.csv': 'a,b\n1,2\n' });
  await says(page, 'mark-problem', 'other.csv');
});

inBoth('every example of the menu is drawn, after a game too', async (page) => {
  await page.click('#show-play');
  await page.click('#show-tree');
  const names = await page.$$eval('#examples optgroup option', (all) => all.map((it) => it.value));
  assert.ok(names.includes('three-players') && names.includes('mcts'), names.join());
  for (const name of names) {
    await page.evaluate(() => document.querySelector('#preview').removeAttribute('aria-busy'));
    await page.selectOption('#examples', name);
    await page.locator('#preview[aria-busy=false]').waitFor();
    assert.equal(await page.textContent('#problem'), '', name);
  }
});
