import { useMemo } from 'preact/hooks';
import { gamesOf, type Programme } from '../../../play/bingo/programme/programme.ts';
import { type Timetable, timetableOf } from '../../../play/bingo/programme/timetable.ts';
import { createWorkerHook } from '../../workers/use-worker.ts';
import type { TimetableApi } from './timetable-worker.ts';

const useTimetableWorker = createWorkerHook<TimetableApi>(
  () => new Worker(new URL('./timetable-worker.ts', import.meta.url), { type: 'module' }),
);

/** A worker computes the odds, because a simulation would block typing. */
export function useTimetable(programme: Programme): { timetable: Timetable | undefined; failed: boolean } {
  const games = gamesOf(programme).map(({ id, series, words, skipUnused, prizes }) => [
    id,
    { series, words, skipUnused, patterns: prizes.map(({ pattern }) => pattern) },
  ]);
  const request = { games: Object.fromEntries(games), cards: programme.expectedCards };
  const { output, failed = false } = useTimetableWorker(
    'callsByGame',
    useMemo(() => request, [JSON.stringify(request)]),
  );
  return { timetable: output && timetableOf(programme, output), failed };
}
