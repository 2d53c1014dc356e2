// Words on their way into a list. They outlast a reload, and are the same in every tab.

import { createStore, del, get, set } from 'idb-keyval';
import { freshSeed } from '../../core/random.ts';
import { msg } from '../../i18n/messages.ts';
import { MAX_LIST_BYTES } from '../../words/import/limits.ts';
import { orFallback } from '../storage/or-fallback.ts';
import { stored } from '../storage/stored.ts';
import { DRAFTS_FORMAT, type Draft, draftsSchema } from './draft-schema.ts';

export const EMPTY_DRAFT: Draft = { text: '', settings: {} };

export const drafts = stored<Readonly<Record<string, Draft>>>({
  name: 'typed-words',
  title: msg('Unfinished list'),
  format: DRAFTS_FORMAT,
  schema: draftsSchema,
  fallback: {},
});

const fileStore = createStore('parlour-drafts', 'files');
/** The file that this tab opened for each draft. */
const openFiles = new Map<string, { key: string; content: Blob; saving: Promise<unknown> }>();

async function deleteFile(id: string, saving: Promise<unknown> | undefined): Promise<void> {
  await saving;
  // Another file may have taken its place meanwhile.
  if (!openFiles.has(id)) await orFallback(() => del(id, fileStore), undefined);
}

export function changeDraft(id: string, changes: Partial<Draft>): void {
  drafts.update((all) => ({ ...all, [id]: { ...(all[id] ?? EMPTY_DRAFT), ...changes } }));
}

export function clearDraft(id: string): void {
  const saving = openFiles.get(id)?.saving;
  openFiles.delete(id);
  if (drafts.get()[id]?.file) void deleteFile(id, saving);
  drafts.update(({ [id]: _, ...others }) => others);
}

/** Replaces the draft with new words, and forgets its name and settings. */
export function startDraft(id: string, source: string | File): void {
  clearDraft(id);
  if (typeof source === 'string') {
    if (source !== '') changeDraft(id, { text: source });
    return;
  }
  const key = freshSeed();
  // Safari's private windows cannot store a Blob.
  const save = async () => {
    if (source.size <= MAX_LIST_BYTES) await set(id, { key, bytes: await source.arrayBuffer() }, fileStore);
  };
  // If storage is blocked, the file lasts only until the page closes.
  const saving = orFallback(save, undefined);
  openFiles.set(id, { key, content: source, saving });
  changeDraft(id, { file: { name: source.name, key } });
}

/** The content of the draft's file, or undefined if it could not be stored. */
export async function loadDraftFile(id: string, key: string): Promise<Blob | undefined> {
  const open = openFiles.get(id);
  if (open?.key === key) return open.content;
  const saved = await orFallback(() => get<{ key: string; bytes: ArrayBuffer }>(id, fileStore), undefined);
  return saved?.key === key ? new Blob([saved.bytes]) : undefined;
}
