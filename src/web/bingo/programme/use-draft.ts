import { useLayoutEffect, useState } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import { t } from '../../../i18n/messages.ts';
import { booksStillFit } from '../../../play/bingo/programme/editing.ts';
import type { Programme } from '../../../play/bingo/programme/programme.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { withCurrentLists } from './current-lists.ts';
import { programmeStore, saveProgramme } from './programme-store.ts';

interface Draft {
  /** What the fields show: the saved programme, or a change to it that is being typed or was refused. */
  readonly draft: Programme;
  readonly refusal: Refusal | undefined;
  /** How many changes the user has declined. A drop-down keeps showing one until it is drawn afresh. */
  readonly declined: number;
  /** Saves at once, if the change is valid. */
  change(next: Programme): Promise<void>;
  discard(): void;
}

export function useDraft(saved: Programme): Draft {
  const [edit, setEdit] = useState<{ base: Programme; draft: Programme; refusal?: Refusal }>();
  const [declined, setDeclined] = useState(0);
  // A change in another tab replaces the draft.
  const current = edit?.base === saved ? edit : undefined;
  const draft = current?.draft ?? saved;

  useLayoutEffect(() => {
    withCurrentLists(saved).then((refreshed) => {
      const isUnedited = programmeStore(saved.id).get() === saved;
      if (isUnedited && JSON.stringify(refreshed) !== JSON.stringify(saved)) saveProgramme(refreshed);
    }, console.warn);
  }, []);

  async function change(next: Programme) {
    const invalidatesBooks = draft.books !== undefined && !booksStillFit(draft, next);
    if (invalidatesBooks && !(await askToInvalidateBooks())) return setDeclined(declined + 1);
    const wanted = invalidatesBooks ? { ...next, books: undefined } : next;
    const result = saveProgramme(wanted);
    setEdit(
      result.ok ? { base: result.value, draft: wanted } : { base: saved, draft: wanted, refusal: result },
    );
  }

  return { draft, refusal: current?.refusal, declined, change, discard: () => setEdit(undefined) };
}

function askToInvalidateBooks(): Promise<boolean> {
  return askToConfirm({
    title: t('Books have been printed'),
    detail: t('After this change they no longer match the games, and you must print them again.'),
    yes: t('Change it'),
    no: t('Cancel'),
  });
}
