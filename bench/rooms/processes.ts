import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const { NODE_EXTRA_CA_CERTS, PARLOUR_DATABASE, PARLOUR_KEY, ...ENVIRONMENT } = process.env;
export const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export interface Usage {
  readonly cpuMs: number;
  readonly peakMb: number;
  readonly connections: number;
}

/** A process that answers each message with one of its own. */
export function startProcess(script: string, args: string[] = [], execArgv: string[] = []) {
  const child = fork(script, args, {
    execArgv,
    env: ENVIRONMENT,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const orExit = <T>(work: Promise<T>) =>
    Promise.race([
      work,
      exited.then(([status, signal]) => Promise.reject(new Error(`${script} ended: ${signal ?? status}`))),
    ]);
  return {
    pid: child.pid,
    firstOutput: () => orExit(once(child.stdout as NodeJS.ReadableStream, 'data')).then(String),
    async ask<Answer>(message: object): Promise<Answer> {
      child.send(message);
      return (await orExit(once(child, 'message')))[0];
    },
    get running() {
      return child.exitCode === null && child.signalCode === null;
    },
    async stop(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      await exited;
    },
  };
}

/** A server on a free port of loopback, with the probe in it. */
export async function startMeasured(script: string, args: string[] = []) {
  const profiling = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];
  const probe = new URL('probe.mjs', import.meta.url).href;
  const child = startProcess(script, args, ['--expose-gc', '--import', probe, ...profiling]);
  const port = Number(/localhost:(\d+)/.exec(await child.firstOutput())?.[1]);
  return {
    port,
    pid: child.pid,
    url: `http://127.0.0.1:${port}/`,
    usage: () => child.ask<Usage>({}),
    /** The heap and the buffers that are left after a full collection. */
    heldMb: async () => (await child.ask<{ heldMb: number }>({ collect: true })).heldMb,
    isRunning: () => child.running,
    kill: () => child.stop(),
    // A profile is written only on an orderly exit.
    stop: () => child.stop(process.env.PROFILE ? 'SIGTERM' : 'SIGKILL'),
  };
}

export type Measured = Awaited<ReturnType<typeof startMeasured>>;

/** The built `parlour serve`. */
export function startParlour(args: string[], port = 0): Promise<Measured> {
  return startMeasured(beside('../../dist/cli/parlour.js'), ['serve', '--port', String(port), ...args]);
}

/** Stops and closes what was added to it, in reverse order. */
export class Cleanup {
  readonly #steps: (() => unknown)[] = [];

  static async after<T>(work: (cleanup: Cleanup) => Promise<T>): Promise<T> {
    const cleanup = new Cleanup();
    try {
      return await work(cleanup);
    } finally {
      for (const step of cleanup.#steps.reverse()) await step();
    }
  }

  add(step: () => unknown): void {
    this.#steps.push(step);
  }

  stops<T extends { stop(): unknown }>(running: T): T {
    this.add(() => running.stop());
    return running;
  }

  closes<T extends { close(): unknown }>(open: T): T {
    this.add(() => open.close());
    return open;
  }

  /** The arguments for a fresh SQLite store. */
  sqlite(): ['--data', string] {
    const folder = mkdtempSync(join(tmpdir(), 'parlour-bench-'));
    this.add(() => rmSync(folder, { recursive: true, force: true }));
    return ['--data', folder];
  }
}
