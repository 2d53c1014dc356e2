import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import type { Result } from '../../../core/result.ts';
import { msg } from '../../../i18n/messages.ts';
import {
  checkProgramme,
  PROGRAMME_FORMAT,
  type Programme,
  programmeSchema,
} from '../../../play/bingo/programme/programme.ts';
import { removeText, storedNames } from '../../storage/browser-store.ts';
import { type Stored, stored } from '../../storage/stored.ts';
import { useValue } from '../../ui/subscriptions.ts';

// Each programme has its own name in storage, so that importing a backup adds those that this device lacks.
const NAME_PREFIX = 'programme.';
const stores = new Map<string, Stored<Programme | null>>();

export function programmeStore(id: string): Stored<Programme | null> {
  const store =
    stores.get(id) ??
    stored<Programme | null>({
      name: NAME_PREFIX + id,
      title: msg('Bingo programme'),
      format: PROGRAMME_FORMAT,
      schema: v.nullable(programmeSchema),
      check: (programme) => (programme ? checkProgramme(programme) : { ok: true }),
      fallback: null,
    });
  stores.set(id, store);
  return store;
}

export function allProgrammes(): Programme[] {
  const ids = storedNames(NAME_PREFIX).map((name) => name.split('.')[1] ?? '');
  return [...new Set(ids)]
    .flatMap((id) => programmeStore(id).get() ?? [])
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** A programme that is refused leaves the saved one as it is. */
export function saveProgramme(programme: Programme): Result<Programme> {
  const checked = checkProgramme(programme);
  if (checked.ok) programmeStore(programme.id).set(checked.value);
  return checked;
}

export function deleteProgramme(id: string): void {
  programmeStore(id).set(null);
  removeText(NAME_PREFIX + id);
}

/** Calls `follow` when the programme of an evening under way has been edited, also in another tab. */
export function useProgrammeEdits(inUse: Programme | undefined, follow: (edited: Programme) => void): void {
  const saved = useValue(programmeStore(inUse?.id ?? ''));
  useLayoutEffect(() => {
    if (inUse && saved && JSON.stringify(saved) !== JSON.stringify(inUse)) follow(saved);
  }, [saved]);
}
