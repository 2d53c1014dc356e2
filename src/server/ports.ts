import { connect, type Socket } from 'node:net';

export const LOOPBACK = '127.0.0.1';
const PROBE_TIMEOUT_MS = 1500;

/** Whether both ends of a connection are at this computer's own address. */
export function isLoopback({ localAddress, remoteAddress }: Socket): boolean {
  return localAddress === LOOPBACK && remoteAddress === LOOPBACK;
}

/** Who answers on a port of this computer. */
export async function portHolder(port: number): Promise<'nobody' | 'parlour' | 'other'> {
  if (!(await answers(port))) return 'nobody';
  try {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    const reply = await fetch(`http://${LOOPBACK}:${port}/healthz`, { signal, redirect: 'error' });
    const health = (await reply.json()) as { name?: unknown };
    return health.name === 'parlour' ? 'parlour' : 'other';
  } catch {
    return 'other';
  }
}

function answers(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = connect({ port, host: LOOPBACK, timeout: PROBE_TIMEOUT_MS });
    const settle = (answered: boolean) => () => {
      probe.destroy();
      resolve(answered);
    };
    probe.on('connect', settle(true)).on('error', settle(false)).on('timeout', settle(false));
  });
}
