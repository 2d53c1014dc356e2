import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../../src/core/random.ts';
import type { Cluster } from './cluster.ts';

const MAX_GAP_MS = 5000;

/** Causes one fault after another until `end`, and counts them. */
export async function causeFaults(
  cluster: Cluster,
  seed: string,
  end: AbortSignal,
): Promise<Map<string, number>> {
  const random = seededRandom(seed, 'faults');
  const names = Object.keys(cluster.faults);
  const caused = new Map(names.map((name) => [name, 0]));
  for (;;) {
    await sleep(random.below(MAX_GAP_MS));
    if (!cluster.allRunning()) throw new Error('A server has crashed.');
    if (end.aborted) return caused;
    const name = names[random.below(names.length)] ?? '';
    await cluster.faults[name]?.(random);
    caused.set(name, (caused.get(name) ?? 0) + 1);
  }
}
