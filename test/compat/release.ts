import { readFileSync } from 'node:fs';
import { expect, vi } from 'vitest';
import { normalise } from './scenarios/recording.mjs';

export const fixtureUrl = (name) => new URL(`fixtures/0.1.0/${name}`, import.meta.url);
export const readFixture = (name) => JSON.parse(readFileSync(fixtureUrl(`${name}.json`), 'utf8'));

/**
 * Runs a scenario, and compares each value that it records with the release's. Fields may be added, but none
 * removed or changed. A function is state that arrives over the network, and is read until it matches.
 * `exempt` may delete what is not promised.
 */
export async function expectAsReleased(fixture, scenario, exempt = (_released) => {}) {
  const released = readFixture(fixture);
  exempt(released);
  const recorded = [];
  await scenario(async (name, value) => {
    if (!(name in released)) return;
    recorded.push(name);
    const read = () => ({ [name]: normalise(typeof value === 'function' ? value() : value) });
    const expected = { [name]: released[name] };
    if (typeof value === 'function') {
      await vi.waitFor(() => expect(read()).toMatchObject(expected), { timeout: 10_000, interval: 10 });
    } else expect.soft(read()).toMatchObject(expected);
  });
  expect(recorded).toEqual(expect.arrayContaining(Object.keys(released)));
}
