import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import type { Host } from '../../../client/host.ts';
import { msg } from '../../../i18n/messages.ts';
import { withProgramme } from '../../../play/bingo/programme/schedule.ts';
import { useProgrammeEdits } from '../../bingo/programme/programme-store.ts';
import { stored } from '../../storage/stored.ts';
import { useSubscription } from '../../ui/subscriptions.ts';
import { type HallEvening, hallEveningSchema, startHallEvening, withRoomState } from './hall-evening.ts';
import { savedRooms } from './saved-rooms.ts';

const MAX_EVENINGS = 4;

/** Latest first. */
const hallEvenings = stored<HallEvening[]>({
  name: 'hall-evenings',
  title: msg('Bingo evenings in rooms'),
  format: 1,
  schema: v.array(hallEveningSchema),
  fallback: [],
});

// The winners' names are erased with their room.
savedRooms.subscribe(() => {
  const all = hallEvenings.get();
  const hosted = all.filter((evening) => savedRooms.get().some(({ code }) => code === evening.code));
  if (hosted.length < all.length) hallEvenings.set(hosted);
});

function savedEvening(code: string): HallEvening {
  return hallEvenings.get().find((evening) => evening.code === code) ?? startHallEvening(code);
}

export function saveHallEvening(evening: HallEvening): void {
  if (JSON.stringify(evening) === JSON.stringify(savedEvening(evening.code))) return;
  hallEvenings.update((all) =>
    [evening, ...all.filter(({ code }) => code !== evening.code)].slice(0, MAX_EVENINGS),
  );
}

/** The evening as it is stored, with the game that the room shows now. */
export function hallEvening(host: Host<'bingo'>): HallEvening {
  return withRoomState(savedEvening(host.code), host.room, host.view);
}

export function useHallEvening(host: Host<'bingo'>): HallEvening {
  useSubscription(hallEvenings);
  return hallEvening(host);
}

/** Also saves each change of the game, and takes edits to the programme. */
export function useRecordedEvening(host: Host<'bingo'>): HallEvening {
  const evening = useHallEvening(host);
  useLayoutEffect(() => saveHallEvening(hallEvening(host)), [host.view, host.room.hall]);
  useProgrammeEdits(evening.progress.schedule?.programme, (edited) => {
    const { progress, ...latest } = hallEvening(host);
    saveHallEvening({
      ...latest,
      books: Math.max(latest.books ?? 0, edited.books ?? 0) || undefined,
      progress: { ...progress, schedule: progress.schedule && withProgramme(progress.schedule, edited) },
    });
  });
  return evening;
}
