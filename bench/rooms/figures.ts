import { setTimeout as sleep } from 'node:timers/promises';
import type { Outcome } from '../../src/core/result.ts';
import type { Figure } from '../run.ts';

const TIMEOUT_MS = 120_000;

export const formatCount = (count: number) => count.toLocaleString('en-GB');
export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

export function ratio(name: string, value: number, max?: number): Figure {
  const verdict = max === undefined ? {} : { target: `at most ${max}×`, met: value <= max };
  return { name, measured: `${value.toFixed(2)}×`, ...verdict };
}

export function megabytes(name: string, value: number, under: number): Figure {
  return {
    name,
    measured: `${value.toFixed(value < 10 ? 1 : 0)} MB`,
    target: `under ${under} MB`,
    met: value < under,
  };
}

export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = performance.now() + TIMEOUT_MS;
  while (!(await holds())) {
    if (performance.now() > deadline) throw new Error(`Timed out waiting until ${what}.`);
    await sleep(20);
  }
}

export async function accepted(asked: Promise<Outcome>): Promise<void> {
  const outcome = await asked;
  if (!outcome.ok) throw new Error(`Refused: ${outcome.message}`);
}
