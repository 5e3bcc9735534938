// A log of 549,946 calls must cost about what its size says, against one of 59,705.
// Usage: PRUNETREE=target/release/prunetree node tests/bench/logs.js

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { PRUNETREE, run, scratch } from '../browser/harness.js';

const ROUNDS = 3;
/** Linear growth would be 9.2. */
const MOST = 12;
/** Plain minimax on tic-tac-toe, from the position in its argument. */
const PROGRAM = `
import sys
from prunetrace import traced

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

@traced
def minimax(board, is_max):
    if any(board[a] == board[b] == board[c] != "." for a, b, c in LINES):
        return -1 if is_max else 1
    values = []
    for cell in range(9):
        if board[cell] == ".":
            values.append(minimax(board[:cell] + "OX"[is_max] + board[cell + 1 :], not is_max))
    return (max if is_max else min)(values, default=0)

minimax(sys.argv[1], "X" not in sys.argv[1])
`;

function writeLog(board, nth) {
  const log = `${nth}.jsonl`;
  const env = { ...process.env, PRUNETRACE: log };
  execFileSync('python3', ['program.py', board], { cwd: scratch, env });
  return log;
}

/** The seconds and the peak megabytes of one run. */
function cost(words) {
  const start = performance.now();
  execFileSync('time', ['-o', 'used', '-f', '%M', PRUNETREE, ...words], { cwd: scratch });
  return [(performance.now() - start) / 1000, readFileSync(join(scratch, 'used'), 'utf8') / 1000];
}

run('tracer', '-o', 'prunetrace.py');
writeFileSync(join(scratch, 'program.py'), PROGRAM);
const logs = ['X........', '.........'].map(writeLog);
for (const command of [['check'], ['draw', '-o', 'search.html']]) {
  // The sizes take turns and the best run counts, so that a busy moment spoils neither.
  const rounds = Array.from({ length: ROUNDS }, () => logs.map((log) => cost([...command, log])));
  for (const [at, unit] of ['s', 'MB'].entries()) {
    const [few, many] = logs.map((_, size) => Math.min(...rounds.map((it) => it[size][at])));
    const ratio = many / few;
    console.log(`${command[0]} of a log: ${many.toFixed(1)} ${unit}, ratio ${ratio.toFixed(1)}`);
    if (ratio > MOST) process.exitCode = 1;
  }
}
