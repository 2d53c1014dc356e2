import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Outcome, ok, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { Entry } from '../../words/entry.ts';
import type { ListRefusal } from '../../words/import/word-list.ts';
import { addMediaSource } from '../media/load-media.ts';
import { saveOwnMedia } from '../media/media-store.ts';
import { LOAD_FAILED, useLoaded } from '../ui/loaded.tsx';
import { useValue } from '../ui/subscriptions.ts';
import type { Draft } from './draft-schema.ts';
import { changeDraft, clearDraft, drafts, EMPTY_DRAFT, loadDraftFile, startDraft } from './drafts.ts';
import { preferredLanguages } from './list-language.ts';
import { withDraftPictures } from './media/draft-pictures.ts';
import type { ReadList } from './read-source.ts';
import { useListWorker } from './use-list-worker.ts';

export type DraftState = ReturnType<typeof useDraft>;

const FILE_GONE = refuse('file-gone', msg('This file is no longer open. Open it again.'));

/**
 * The draft for the list `id`, read again after each change. `lang` is the list's, if it has one, and
 * `hasPictures` whether it has pictures.
 */
export function useDraft(id: string, lang?: string, hasPictures?: boolean) {
  const draft = useValue(drafts)[id] ?? EMPTY_DRAFT;
  const { text, file, settings } = draft;
  const key = file?.key;
  const loaded = useLoaded(
    async () => ({ key, content: key && (await loadDraftFile(id, key)) }),
    [id, key],
  ).value;
  const isLoading = key !== undefined && loaded?.key !== key;
  const source = key === undefined ? text.trim() && text : !isLoading && loaded?.content;
  const request = useMemo(
    () => (source ? { source, settings: { lang, ...settings }, preferred: preferredLanguages() } : undefined),
    [source, JSON.stringify(settings), lang],
  );
  const { output, failed, busy: isReading } = useListWorker('read', request);
  const busy = isLoading || isReading;
  const list = output?.ok ? output.value : undefined;

  let refusal: ListRefusal | undefined = output?.ok === false ? output : undefined;
  if (failed) refusal = refuse('not-loaded', LOAD_FAILED);
  else if (file && !busy && !source) refusal = FILE_GONE;

  const waiting = useRef<((list: ReadList | undefined) => void)[]>([]);
  useLayoutEffect(() => {
    if (!busy) for (const resolve of waiting.current.splice(0)) resolve(list);
  });

  const picturesOf = (read: ReadList) => withDraftPictures(read, drafts.get()[id] ?? draft, hasPictures);
  const pictured = useLoaded(
    async () => list && picturesOf(list),
    [list, draft.pictures, draft.chosenPictures],
  ).value;
  // The preview shows a list file's pictures before they are saved.
  useLayoutEffect(() => addMediaSource(async (mediaId) => list?.media?.get(mediaId)), [list]);

  /** The list as it now is, for a tap that comes before the preview has caught up. Its media is saved. */
  async function finish(): Promise<Result<ReadList> | undefined> {
    const latest = busy
      ? await new Promise<ReadList | undefined>((resolve) => waiting.current.push(resolve))
      : list;
    if (!latest) return undefined;
    const saved = await saveOwnMedia(latest.media ?? new Map());
    return saved.ok ? ok({ ...latest, entries: (await picturesOf(latest)).entries }) : saved;
  }

  async function choosePicture({ word }: Entry, picture: string | undefined): Promise<Outcome> {
    const chosen = new Map(drafts.get()[id]?.chosenPictures).set(word, picture ?? null);
    changeDraft(id, { chosenPictures: [...chosen] });
    return { ok: true };
  }

  return {
    ...draft,
    pictured,
    choosePicture,
    finish,
    isEmpty: !file && !source,
    busy,
    list,
    refusal,
    change: (changes: Partial<Draft>) => changeDraft(id, changes),
    clear: () => clearDraft(id),
    start: (words: string | File) => startDraft(id, words),
  };
}
