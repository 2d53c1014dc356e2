// The part of a saved list's page that adds pictures and recordings.

import { ok } from '../../../core/result.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { entryOf } from '../../../words/entry.ts';
import { countPictures } from '../../../words/media.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { LOAD_FAILED } from '../../ui/loaded.tsx';
import { notify } from '../../ui/notices.tsx';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import type { SavedList } from '../list-store.ts';
import { withPhotos } from '../named-list.ts';
import { changeList } from '../saved-lists.ts';
import { usePageDrop } from '../use-page-drop.ts';
import { PhotoButtons, usePhotoImport } from './use-photo-import.tsx';
import type { PictureEditor } from './use-picture-editor.tsx';

/** Nobody goes through more words than this one by one. */
const MAX_OFFERED = 200;

interface ListMediaProps {
  readonly list: SavedList;
  readonly editor: PictureEditor;
  readonly onRecord: () => void;
}

export function ListMedia({ list, editor, onRecord }: ListMediaProps) {
  const photos = usePhotoImport((entries) => changeList(list.id, (current) => withPhotos(current, entries)));
  const isDragging = usePageDrop((event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) photos.addDropped(event.dataTransfer);
  });
  const pictures = countPictures(list.entries);

  /** Gives words the pictures of their names, and offers choices for the rest. */
  const findPictures = useSingleFlight(async () => {
    const matched = await import('../../../words/pictures/match.ts')
      .then(({ withPictures }) => withPictures(list.entries, list.lang))
      .catch(() => undefined);
    if (!matched) return notify(localize(LOAD_FAILED));
    const found = new Map(matched.map(({ word, picture }) => [word, picture]));
    const changed = await changeList(list.id, (current) =>
      ok({
        ...current,
        entries: current.entries.map((entry) =>
          entryOf({ ...entry, picture: entry.picture ?? found.get(entry.word) }),
        ),
      }),
    );
    if (!changed.ok) return notify(localize(changed));
    editor.open(changed.value.entries.filter(({ picture }) => !picture).slice(0, MAX_OFFERED));
  });

  async function removePictures() {
    const isConfirmed = await askToConfirm({
      title: t('Remove all pictures?'),
      detail: t('The words, clues and recordings stay. This cannot be undone.'),
      yes: t('Remove'),
      no: t('Cancel'),
    });
    if (!isConfirmed) return;
    await changeList(list.id, (current) =>
      ok({ ...current, entries: current.entries.map(({ picture: _, ...entry }) => entry) }),
    );
  }

  return (
    <section
      class="list-media"
      aria-label={t('Pictures and recordings')}
      data-drop-target={isDragging || undefined}
    >
      <div class="row">
        {pictures < list.entries.length && <Button onClick={findPictures}>{t('Find pictures')}</Button>}
        <Button onClick={onRecord}>{t('Record the words')}</Button>
      </div>
      <details open={photos.status ? true : undefined}>
        <summary>{t('Photos and more')}</summary>
        <div class="stack">
          <div class="row">
            <PhotoButtons photos={photos} />
          </div>
          {pictures > 0 && (
            <p>
              <Button onClick={removePictures}>{t('Remove all pictures')}</Button>
            </p>
          )}
        </div>
      </details>
    </section>
  );
}
