import * as v from 'valibot';
import { freshSeed } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { isNewer, tooNew } from '../../core/versions.ts';
import { msg } from '../../i18n/messages.ts';
import { resultSchema } from '../../play/statistics/results.ts';
import { decodeMedia } from '../../words/media-json.ts';
import { PRINTED_SERIES } from '../bingo/cards/printed.ts';
import { PLAYLISTS } from '../bingo/music/playlist-store.ts';
import { OWN_PATTERNS } from '../bingo/patterns/own-patterns.ts';
import { listIds, readSavedList, type SavedList, saveList } from '../lists/list-store.ts';
import { allLists } from '../lists/saved-lists.ts';
import { exportMedia } from '../media/media-json.ts';
import { saveOwnMedia } from '../media/media-store.ts';
import { readText, storedNames, writeText } from '../storage/browser-store.ts';
import { PREFIX } from '../storage/prefix.ts';
import { BACKUP_PARTS } from './backup-parts.ts';
import { mediaIdsIn } from './media-in-use.ts';
import { mergeStored } from './merge-stored.ts';
import { addResults, RESULTS, results } from './results.ts';

const BACKUP_FORMAT = 1;
const MAX_BACKUP_MB = 500;
const MERGED_LISTS = [OWN_PATTERNS, PLAYLISTS, PRINTED_SERIES];

const signatureSchema = v.object({ parlour: v.literal('backup') });
const backupSchema = v.object({
  format: v.literal(BACKUP_FORMAT),
  results: v.array(resultSchema),
  lists: v.array(v.unknown()),
  /** Everything else, as it is stored. Each value has its own version, and is checked when it is opened. */
  stored: v.record(v.string(), v.string()),
  parts: v.optional(v.record(v.string(), v.unknown()), {}),
  /** Own pictures and recordings. */
  media: v.optional(v.unknown()),
});

/** What an import added. `conflicts` counts the items that this device had its own version of. */
export interface Imported {
  readonly results: number;
  readonly lists: number;
  readonly classes: number;
  readonly others: number;
  readonly conflicts: number;
}

/** `leftOut` counts the pictures and recordings that would have made the file too large to import. */
export async function exportBackup(): Promise<{ file: Blob; leftOut: number }> {
  const backup = {
    parlour: 'backup',
    format: BACKUP_FORMAT,
    results: results.get(),
    lists: await allLists(),
    stored: Object.fromEntries(
      storedNames().flatMap((name) => (name === RESULTS ? [] : [[name, readText(name)]])),
    ),
    parts: Object.fromEntries(
      await Promise.all(BACKUP_PARTS.map(async (part) => [part.name, await part.export()])),
    ),
  };
  const json = JSON.stringify(backup);
  const media = Object.entries(await exportMedia([...mediaIdsIn(json)])).map(
    ([id, text]) => `"${id}":"${text}"`,
  );
  let room = MAX_BACKUP_MB * 1e6 - new Blob([json, ',"media":{}']).size;
  const fitting = media.filter(({ length }) => {
    room -= length + 1;
    return room >= 0;
  });
  // It is put together from pieces, as one string of it all could be too long for a phone.
  const pieces = [json.slice(0, -1), ',"media":{', ...fitting.flatMap((text) => [',', text]).slice(1), '}}'];
  return { file: new Blob(pieces, { type: 'application/json' }), leftOut: media.length - fitting.length };
}

/** Adds a backup to what is here, and replaces nothing that was played. A bad file changes nothing. */
export async function importBackup(file: Blob): Promise<Result<Imported>> {
  const backup = await readBackup(file);
  if (!backup.ok) return backup;
  const imports = [];
  for (const { name, prepareImport } of BACKUP_PARTS.filter((part) => part.name in backup.value.parts)) {
    const prepared = prepareImport(backup.value.parts[name]);
    if (!prepared.ok) return prepared;
    imports.push({ name, run: prepared.value });
  }
  const media = decodeMedia(backup.value.media);
  const saved = media.ok ? await saveOwnMedia(media.value) : media;
  if (!saved.ok) return saved;
  const before = results.get().length;
  addResults(backup.value.results);
  const lists = await addLists(backup.value.lists);
  if (!lists.ok) return lists;
  const counts = new Map<string, number>();
  for (const { name, run } of imports) {
    const added = await run();
    if (!added.ok) return added;
    counts.set(name, added.value);
  }

  const { toWrite, conflicts } = mergeStored(backup.value.stored, readText, MERGED_LISTS);
  if (!toWrite.every(([name, text]) => writeText(name, text))) {
    return refuse(
      'not-saved',
      msg('This browser’s storage is full or blocked, so only part of the file was imported.'),
    );
  }
  // Browsers send this event only to other tabs.
  for (const [name] of toWrite) dispatchEvent(new StorageEvent('storage', { key: PREFIX + name }));
  return ok({
    results: results.get().length - before,
    lists: lists.value,
    classes: counts.get('classes') ?? 0,
    others: toWrite.length,
    conflicts,
  });
}

async function readBackup(file: Blob) {
  if (file.size > MAX_BACKUP_MB * 1e6) {
    return refuse(
      'too-large',
      msg('That file is over {size, number} MB, the most that can be imported.', { size: MAX_BACKUP_MB }),
    );
  }
  // Editors and mail programs may re-save it as UTF-16, which starts with a mark that says so.
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), new TextDecoder(encoding).decode(bytes));
  if (!json.success || !v.is(signatureSchema, json.output)) {
    return refuse('not-a-backup', msg('That is not a file that Parlour exported, or it was cut short.'));
  }
  if (isNewer(json.output, 'format', BACKUP_FORMAT))
    return tooNew(msg('That file was made by a newer Parlour.'));
  const backup = v.safeParse(backupSchema, json.output);
  const damaged = (part: string) =>
    refuse('damaged', msg('That file is damaged, in “{part}”. Nothing was changed.', { part }));
  if (!backup.success) return damaged(String(backup.issues[0].path?.[0].key));
  const lists = backup.output.lists.map(readSavedList).flatMap((list) => (list.ok ? list.value : []));
  return lists.length < backup.output.lists.length ? damaged('lists') : ok({ ...backup.output, lists });
}

async function addLists(lists: readonly SavedList[]): Promise<Result<number>> {
  const existing = await allLists();
  const contentOf = ({ name, lang, entries }: SavedList) => JSON.stringify([name, lang, entries]);
  const contents = new Set(existing.map(contentOf));
  const fresh = lists.filter((list) => !contents.has(contentOf(list)));
  const taken = new Set(await listIds());
  for (const list of fresh) {
    // A list that was edited on both devices is kept twice, and one that cannot be read here is left alone.
    const saved = await saveList(taken.has(list.id) ? { ...list, id: freshSeed() } : list);
    taken.add(list.id);
    if (!saved.ok) return saved;
  }
  return ok(fresh.length);
}
