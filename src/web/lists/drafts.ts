import * as v from 'valibot';
import type { ListSettings } from '../../words/import/word-list.ts';
import { stored } from '../storage/stored.ts';
import { createStore } from '../ui/subscriptions.ts';
import type { Source } from './list-input.tsx';

export interface Draft {
  readonly source: Source;
  readonly settings: ListSettings;
  /** What the user called it, if anything. */
  readonly name?: string | undefined;
}

export const EMPTY: Draft = { source: '', settings: {} };

/** What was typed outlives a reload. A file need not, since it can be opened again. */
const typed = stored<Readonly<Record<string, string>>>({
  name: 'typed-words',
  title: 'The list that you were typing',
  format: 1,
  schema: v.record(v.string(), v.string()),
  fallback: {},
});

/** Drafts outlive their page, so that a look at another one loses nothing. */
const drafts = new Map<string, ReturnType<typeof createStore<Draft>>>();

/** The words on their way into the list `id`, or with `''` into a new one. */
export function draftFor(id: string) {
  const known = drafts.get(id);
  if (known) return known;
  const draft = createStore<Draft>({ ...EMPTY, source: typed.get()[id] ?? '' });
  draft.subscribe(() => {
    const { source } = draft.get();
    typed.update(({ [id]: _, ...others }) =>
      typeof source === 'string' && source ? { ...others, [id]: source } : others,
    );
  });
  drafts.set(id, draft);
  return draft;
}
