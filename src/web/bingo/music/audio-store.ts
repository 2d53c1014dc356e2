import { createStore as createDatabase, delMany, getMany, keys, set } from 'idb-keyval';
import { createStore } from '../../ui/subscriptions.ts';
import type { Playlist, Song } from './playlist.ts';

type FileId = NonNullable<Song['file']>;

const database = createDatabase('parlour-music', 'files');
/** The files chosen since the page opened. They play even if the browser has no room to store them. */
const chosen = new Map<string, Blob>();
const unreadable = new Set<string>();

/** Changes whenever audio is added or lost. */
export const audioVersion = createStore(0);
const announceChange = () => audioVersion.set(audioVersion.get() + 1);

const keyOf = ({ size, name }: FileId) => `${size}/${name}`;

/** Says whether every file will still be there after a reload. */
export async function saveAudio(files: readonly File[]): Promise<boolean> {
  for (const file of files) {
    chosen.set(keyOf(file), file);
    unreadable.delete(keyOf(file));
  }
  announceChange();
  try {
    for (const file of files) await set(keyOf(file), file, database);
    return true;
  } catch (error) {
    console.warn(error);
    return false;
  }
}

/** The audio that is at hand, by title. A blob is only a handle, so this reads no sound into memory. */
export async function loadAudio({ songs }: Playlist): Promise<Map<string, Blob>> {
  const wanted = songs.flatMap(({ title, file }) => (file ? { title, key: keyOf(file) } : []));
  const read = async () =>
    getMany<unknown>(
      wanted.map(({ key }) => key),
      database,
    );
  const saved = await read().catch((): unknown[] => []);
  return new Map(
    wanted.flatMap(({ title, key }, index) => {
      const blob = chosen.get(key) ?? saved[index];
      return blob instanceof Blob && !unreadable.has(key) ? [[title, blob] as const] : [];
    }),
  );
}

/** For a file that no longer plays, as when it was moved. It counts as lost until it is chosen again. */
export function markUnreadable(file: FileId): void {
  unreadable.add(keyOf(file));
  announceChange();
}

export async function deleteUnusedAudio(playlists: readonly Playlist[]): Promise<void> {
  const used = new Set(
    playlists.flatMap(({ songs }) => songs.flatMap(({ file }) => (file ? keyOf(file) : []))),
  );
  try {
    await delMany(
      (await keys<string>(database)).filter((key) => !used.has(key)),
      database,
    );
  } catch (error) {
    console.warn(error);
  }
}
