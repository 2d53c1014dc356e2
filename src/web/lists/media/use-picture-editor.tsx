import { useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import { quoted } from '../../../core/text.ts';
import { t } from '../../../i18n/messages.ts';
import type { Entry } from '../../../words/entry.ts';
import { LOAD_FAILED, lazy } from '../../ui/loaded.tsx';
import { notify } from '../../ui/notices.tsx';

const PictureDialog = lazy(() => import('./picture-dialog.tsx'));

export type PictureEditor = ReturnType<typeof usePictureEditor>;

/** What a table of words needs to change their pictures. Render `dialog` beside it. */
export function usePictureEditor(
  lang: string,
  onChoose: (entry: Entry, picture: string | undefined) => Promise<Outcome>,
) {
  const [entries, open] = useState<readonly Entry[]>([]);

  async function dropPhoto(entry: Entry, file: File) {
    const importer = await import('../../media/import-photo.ts').catch(() => undefined);
    const id = await importer?.importPhoto(file);
    const outcome = id?.ok ? await onChoose(entry, id.value) : id;
    if (outcome?.ok) return;
    notify(t('{file} was left out. {cause}', { file: quoted(file.name), cause: outcome ?? LOAD_FAILED }));
  }

  const dialog = entries.length > 0 && (
    <PictureDialog {...{ entries, lang, onChoose }} onClose={() => open([])} />
  );
  return { open, dropPhoto, dialog };
}
