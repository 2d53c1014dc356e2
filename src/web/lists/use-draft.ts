import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { WordList } from '../../words/import/word-list.ts';
import { NOT_LOADED } from '../ui/loaded.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { type Draft, draftFor, EMPTY } from './drafts.ts';
import type { Source } from './list-input.tsx';
import { useJob } from './use-job.ts';

export type Drafting = ReturnType<typeof useDraft>;

/** Words on their way into the list `id`, read again after each change. `lang` is the list's, if it has one. */
export function useDraft(id: string, lang?: string) {
  const watched = draftFor(id);
  const draft = useValue(watched);
  const { source, settings } = draft;
  const isEmpty = typeof source === 'string' && source.trim() === '';
  const input = useMemo(
    () => (isEmpty ? undefined : { source, settings: { lang, ...settings } }),
    [source, settings, lang],
  );
  const { output, failed, busy } = useJob('read', input);
  const list = output?.ok ? output.value : undefined;
  // A setting that spoils the reading must not take away the choices that would mend it.
  const lastList = useRef<WordList | undefined>(undefined);
  if (list && !busy) lastList.current = list;

  const waiting = useRef<((list: WordList | undefined) => void)[]>([]);
  useLayoutEffect(() => {
    if (!busy) for (const answer of waiting.current.splice(0)) answer(list);
  });

  const change = (changes: Partial<Draft>) => watched.set({ ...watched.get(), ...changes });
  return {
    ...draft,
    isEmpty,
    busy,
    list,
    lastList: lastList.current,
    refusal: failed ? { message: NOT_LOADED, setting: undefined } : output?.ok === false ? output : undefined,
    change,
    /** The list as it now stands, for a tap that comes before the preview has caught up. */
    latest: async () =>
      busy ? new Promise<WordList | undefined>((answer) => waiting.current.push(answer)) : list,
    clear: () => watched.set(EMPTY),
    setSource(next: Source, edited: boolean) {
      if (edited && next !== '') return change({ source: next });
      lastList.current = undefined;
      change({ source: next, settings: {}, name: undefined });
    },
  };
}
