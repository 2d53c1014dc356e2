import * as v from 'valibot';
import { msg } from '../../../i18n/messages.ts';
import { Evening } from '../../../play/bingo/evening.ts';
import { EVENING_FORMAT, type SavedEvening, savedEveningSchema } from '../../../play/bingo/saved-evening.ts';
import { stored } from '../../storage/stored.ts';
import type { ReadableStore } from '../../ui/subscriptions.ts';
import { callerSettings, setCaller } from './settings.ts';

const loaded = new WeakMap<SavedEvening, Evening>();
const store = stored<SavedEvening | null>({
  name: 'evening',
  title: msg('Bingo evening'),
  format: EVENING_FORMAT,
  schema: v.nullable(savedEveningSchema),
  fallback: null,
  check(saved) {
    if (!saved) return { ok: true };
    const evening = Evening.load(saved);
    if (evening.ok) loaded.set(saved, evening.value);
    return evening;
  },
});

/** Every window of this browser shows the same evening. */
export const currentEvening: ReadableStore<Evening | undefined> = {
  get() {
    const saved = store.get();
    return saved ? loaded.get(saved) : undefined;
  },
  subscribe: store.subscribe,
};

function saveEvening(evening: Evening): void {
  const saved = evening.toSaved();
  loaded.set(saved, evening);
  store.set(saved);
}

export function beginEvening(evening: Evening): void {
  // "Enter by hand" was chosen for a cage of numbered balls, which cannot draw words or songs.
  if (evening.view.format.kind === 'words' && callerSettings.get().pace === 'hand')
    setCaller({ pace: 'tap' });
  saveEvening(evening);
}

/** Changes and saves the evening as it is stored now, which another window may have changed since `shown`. */
export function changeEvening<T>(shown: Evening, change: (evening: Evening) => T): T {
  const latest = currentEvening.get();
  const result = change(latest ?? shown);
  if (latest) saveEvening(latest);
  return result;
}

export function clearEvening(): void {
  store.set(null);
}
