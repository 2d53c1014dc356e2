import { useRef, useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import { localize, type Message, t } from '../../../i18n/messages.ts';
import type { Entry } from '../../../words/entry.ts';
import { chooseFiles, droppedFiles, droppedFolder } from '../../media/choose-files.ts';
import { Button } from '../../ui/button.tsx';
import { LOAD_FAILED } from '../../ui/loaded.tsx';
import { notify } from '../../ui/notices.tsx';

const MAX_REPORTED = 3;
/** Phones and tablets offer their photo library, and cannot choose a folder. */
const canChooseFolder = () => matchMedia('(hover: hover)').matches;

export type PhotoImport = ReturnType<typeof usePhotoImport>;

function report(problems: readonly Message[]): void {
  if (problems.length === 0) return;
  const count = problems.length - MAX_REPORTED;
  const more =
    count > 0
      ? [t('{count, plural, one {# more file was} other {# more files were}} left out.', { count })]
      : [];
  notify([...problems.slice(0, MAX_REPORTED).map((problem) => localize(problem)), ...more].join(' '), {
    lasting: true,
  });
}

/** Turns photos into entries, and hands them to `onEntries` with the name of their folder. */
export function usePhotoImport(
  onEntries: (entries: Entry[], folder: string | undefined) => Promise<Outcome>,
) {
  const [status, setStatus] = useState('');
  const queue = useRef(Promise.resolve());

  async function importAll(files: File[] | Promise<File[]>, folder: string | undefined) {
    const [{ entriesFromPhotos }, { importPhoto }] = await Promise.all([
      import('./photo-entries.ts'),
      import('../../media/import-photo.ts'),
    ]);
    const { entries, problems } = await entriesFromPhotos(await files, importPhoto, (done, total) =>
      setStatus(t('Adding photo {number, number} of {total, number}…', { number: done + 1, total })),
    );
    const added = entries.length > 0 ? await onEntries(entries, folder) : undefined;
    report(added?.ok === false ? [added, ...problems] : problems);
  }

  function add(files: File[] | Promise<File[]>, folder?: string) {
    queue.current = queue.current
      .then(() => importAll(files, folder))
      .catch(() => report([LOAD_FAILED]))
      .then(() => setStatus(''));
  }

  return { status, add, addDropped: (data: DataTransfer) => add(droppedFiles(data), droppedFolder(data)) };
}

export function PhotoButtons({ photos }: { photos: PhotoImport }) {
  const addFolder = (files: File[]) => photos.add(files, files[0]?.webkitRelativePath.split('/')[0]);
  return (
    <>
      <Button onClick={() => chooseFiles({ accept: 'image/*', multiple: true }, photos.add)}>
        {t('Add photos')}
      </Button>
      {canChooseFolder() && (
        <Button onClick={() => chooseFiles({ webkitdirectory: true }, addFolder)}>
          {t('Add a folder of photos')}
        </Button>
      )}
      <span class="note" aria-live="polite">
        {photos.status || t('Each file’s name becomes its word.')}
      </span>
    </>
  );
}
