// Starts the real server on loopback, for the tests and the benchmark.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Runs `program serve`, on a free port unless `args` names one. */
export async function serve(program, ...args) {
  const child = spawn(
    program,
    ['serve', ...(args.includes('--port') ? [] : ['--port', '0']), ...args],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const ended = once(child, 'exit');
  const failed = ended.then(([status]) => [new Error(`the server ended with status ${status}`)]);
  const [address] = await Promise.race([once(createInterface(child.stdout), 'line'), failed]);
  if (address instanceof Error) throw address;
  return {
    address,
    pid: child.pid,
    post: (route, body, signal) =>
      fetch(`${address}api/${route}`, {
        method: 'POST',
        body: typeof body === 'string' ? body : JSON.stringify(body),
        signal,
      }),
    /** Presses Ctrl-C, and gives the exit status. */
    async stop() {
      child.kill('SIGINT');
      return (await ended)[0];
    },
  };
}
