import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { installPath } from '../../src/server/platform/install-path.ts';
import { type Install, OWNER } from './install.ts';

const TICK_MS = 10;

export interface Program {
  url: string;
  /** Resident memory, with that of the processes that it has started. */
  megabytes(): number;
  /** Processor time so far, of all its threads. Linux only. */
  milliseconds(): number;
}

/** Runs a script in a process of its own while `work` does. The script says where it listens by printing the address. */
export async function withProcess<Result>(
  args: string[],
  env: Install,
  work: (program: Program) => Promise<Result>,
): Promise<Result> {
  const child = spawn(process.execPath, args, { cwd: env.DATA_DIR, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    exited.then(() => reject(new Error(`${args.join(' ')} did not start.`)));
    createInterface(child.stdout).on('line', (line) => {
      // The server's log is JSON, and at this level holds only trouble.
      if (line.startsWith('{')) console.error(line);
      else if (line.includes('http://')) resolve(line.slice(line.indexOf('http://')));
    });
  });
  function megabytes(): number {
    const listing = String(execFileSync('ps', ['-A', '-o', 'rss=,pid=,ppid='])).trim();
    const processes = listing.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
    const own = processes.filter(([, ...ids]) => ids.includes(child.pid ?? -1));
    return Math.round(own.reduce((sum, [kilobytes = 0]) => sum + kilobytes, 0) / 1024);
  }
  function milliseconds(): number {
    const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11) ?? [];
    return (Number(user) + Number(system)) * TICK_MS;
  }
  try {
    return await work({ url, megabytes, milliseconds });
  } finally {
    // The load generator hangs up on its last requests, which the server is still working on.
    await sleep(500);
    child.kill();
    await exited;
  }
}

/** The built server, as `tributary start` runs it. Set BENCH_NODE_FLAGS=--cpu-prof to profile it. */
export function withServer<Result>(install: Install, work: (server: Program) => Promise<Result>): Promise<Result> {
  const flags = process.env.BENCH_NODE_FLAGS?.split(' ') ?? [];
  return withProcess([...flags, installPath('dist/server/main.js')], { ...install, NODE_ENV: 'production' }, work);
}

export async function call<Reply>({ url }: Program, path: string, body?: object, headers = {}): Promise<Reply> {
  const isJson = body && !(body instanceof FormData);
  const response = await fetch(`${url}/api/v1/${path}`, {
    method: body ? 'POST' : 'GET',
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    headers: { ...(isJson && { 'content-type': 'application/json' }), ...headers },
  });
  const reply = response.status === 204 ? undefined : await response.json();
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${JSON.stringify(reply.detail)}`);
  return reply;
}

export async function ownerHeaders(server: Program): Promise<{ authorization: string }> {
  const { access_token } = await call<{ access_token: string }>(server, 'authentication/login', OWNER);
  return { authorization: `Bearer ${access_token}` };
}
