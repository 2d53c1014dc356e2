import { localize, t } from '../../i18n/messages.ts';
import { namesWordAndClue } from '../../words/import/column-names.ts';
import { ownMediaIds } from '../../words/media.ts';
import { listToCsv } from '../../words/write-csv.ts';
import { download } from '../ui/download.ts';
import { LOAD_FAILED } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { loadList, type SavedList } from './list-store.ts';

/** What is stored now, which another tab may have changed. */
async function latest(shown: SavedList): Promise<SavedList> {
  const stored = await loadList(shown.id);
  return stored.ok ? stored.value : shown;
}

function fileName({ name }: SavedList, extension: string): string {
  return `${name.replace(/…$/, '')}.${extension}`;
}

export async function exportAsCsv(shown: SavedList): Promise<void> {
  const list = await latest(shown);
  // The file must read back, also in a translation whose headings the importer does not know.
  const headings = [t('Word'), t('Clue')];
  const csv = listToCsv(list.entries, list.lang, namesWordAndClue(headings) ? headings : undefined);
  download(fileName(list, 'csv'), new Blob([csv], { type: 'text/csv' }));
}

export async function exportWithMedia(shown: SavedList): Promise<void> {
  const modules = await Promise.all([
    import('../../words/list-file.ts'),
    import('../media/media-json.ts'),
  ]).catch(() => undefined);
  if (!modules) return notify(localize(LOAD_FAILED));
  const [{ writeListFile }, { exportMedia }] = modules;
  const list = await latest(shown);
  const text = writeListFile(list, await exportMedia(ownMediaIds(list.entries)));
  download(fileName(list, 'parlour.json'), new Blob([text], { type: 'application/json' }));
}
