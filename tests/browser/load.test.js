// Forty clients for twenty seconds, on loopback, against a server that this test starts.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';

import { PRUNETREE } from './harness.js';
import { serve } from './served.js';

const CLIENTS = 40;
const SECONDS = 20;
const MOST_MEGABYTES = 500;

/** The process's resident memory. */
async function megabytes(pid) {
  const [program, args] =
    process.platform === 'win32'
      ? ['powershell', ['-c', `(Get-Process -Id ${pid}).WorkingSet64 / 1KB`]]
      : ['ps', ['-o', 'rss=', '-p', String(pid)]];
  return parseFloat((await promisify(execFile)(program, args)).stdout) / 1000;
}

test('every ordinary request is answered rightly among malformed and oversized ones', async (t) => {
  const server = await serve(PRUNETREE);
  t.after(() => server.stop());
  const answer = async (route, body, status) => {
    const response = await server.post(route, body);
    const json = await response.json();
    assert.equal(response.status, status, JSON.stringify(json.error));
    return json;
  };
  const refused = (body, status, code) => async () =>
    assert.equal((await answer('page', body, status)).error.code, code);
  // Each tree has a value of its own, so an answer that went to the wrong client would show.
  const tree = (value) => `[[${value}, 9999], [0, 5], [${value - 1}, 7]]`;
  const doubling = Array.from(
    { length: 30 },
    (_, level) => `n${level}: [n${level + 1}, n${level + 1}]`,
  ).join('\n');
  const requests = [
    async (value) =>
      assert.ok(
        (await answer('page', { text: tree(value) }, 200)).page.includes(`>value ${value},`),
      ),
    refused('{"text": ', 400, 'serve.request'),
    async (value) =>
      assert.ok(
        (
          await (await server.post('download', { text: tree(value), format: 'txt' })).text()
        ).includes(String(value)),
      ),
    refused(JSON.stringify({ text: '1 '.repeat(1e6) }), 413, 'serve.size'),
    async () =>
      assert.equal(
        (await answer('play', { game: 'tictactoe', ask: 'think', moves: ['a1', 'b2', 'b1'] }, 200))
          .choice,
        'c1',
      ),
    refused({ text: `${doubling}\nn30 = 1` }, 422, 'limit.nodes'),
    refused({ text: '['.repeat(5000) }, 422, 'limit.nesting'),
  ];
  const end = Date.now() + SECONDS * 1000;
  let answered = 0;
  let peak = 0;
  const client = async (_, number) => {
    for (let turn = number; Date.now() < end; turn++, answered++)
      await requests[turn % requests.length](10 + number * 20 + (turn % 20));
  };
  const measure = async () => {
    for (; Date.now() < end; await pause(200)) peak = Math.max(peak, await megabytes(server.pid));
  };
  await Promise.all([measure(), ...Array.from({ length: CLIENTS }, client)]);
  t.diagnostic(`${answered} requests, at most ${Math.round(peak)} MB`);
  assert.ok(answered >= CLIENTS * requests.length, `only ${answered} requests`);
  assert.ok(peak > 0 && peak < MOST_MEGABYTES, `${peak} MB`);
});
