// docs/scale.md gives the method. ROOMS=hall,races runs only those parts.

import { benchHall } from './rooms/hall.ts';
import { benchMemory } from './rooms/memory.ts';
import { benchPaced } from './rooms/paced.ts';
import { benchRaces } from './rooms/races.ts';
import { benchRush } from './rooms/rush.ts';
import { benchStalls } from './rooms/stalls.ts';
import type { Figure } from './run.ts';

const PARTS = {
  hall: benchHall,
  races: benchRaces,
  paced: benchPaced,
  rush: benchRush,
  memory: benchMemory,
  stalls: benchStalls,
};

export default async function benchRooms(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const name of process.env.ROOMS?.split(',') ?? Object.keys(PARTS)) {
    if (!Object.hasOwn(PARTS, name)) throw new Error(`ROOMS takes ${Object.keys(PARTS)}, not "${name}".`);
    figures.push(...(await PARTS[name as keyof typeof PARTS]()));
  }
  return figures;
}
