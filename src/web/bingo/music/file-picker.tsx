import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { localize, type Message, t } from '../../../i18n/messages.ts';
import { droppedFiles } from '../../media/choose-files.ts';
import { Button } from '../../ui/button.tsx';
import { LOAD_FAILED } from '../../ui/loaded.tsx';
import { addFiles } from './add-files.ts';
import type { Playlist } from './playlist.ts';

const MAX_PROBLEMS_SHOWN = 5;

interface FilePickerProps {
  /** Asked for only when there are files, so that it can make a playlist for them. */
  readonly playlist: (folder: string) => Playlist;
  readonly mayAdd: boolean;
  readonly children: ComponentChildren;
}

/** Takes audio files or a folder, from its buttons or dropped anywhere on the page. */
export function FilePicker({ playlist, mayAdd, children }: FilePickerProps) {
  const [progress, setProgress] = useState<{ done: number; total: number }>();
  const [problems, setProblems] = useState<readonly Message[]>([]);
  const folderInput = useRef<HTMLInputElement>(null);
  const filesInput = useRef<HTMLInputElement>(null);
  const queue = useRef(Promise.resolve());

  /** Files that come while others are being read wait their turn. */
  function take(files: readonly File[]) {
    if (files.length === 0) return;
    const target = playlist(files[0]?.webkitRelativePath.split('/')[0] ?? '');
    const onProgress = (done: number, total: number) => setProgress({ done, total });
    setProblems([]);
    queue.current = queue.current.then(async () => {
      const found = await addFiles(target, files, { mayAdd, onProgress }).catch(() => [LOAD_FAILED]);
      setProblems((earlier) => [...earlier, ...found]);
      setProgress(undefined);
    });
  }

  const latestTake = useRef(take);
  latestTake.current = take;
  useLayoutEffect(() => {
    function onDrag(event: DragEvent) {
      // i18n-ignore: a type of dragged data
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') droppedFiles(event.dataTransfer).then(latestTake.current);
    }
    const types = ['dragover', 'drop'] as const;
    for (const type of types) addEventListener(type, onDrag);
    folderInput.current?.setAttribute('webkitdirectory', '');
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  }, []);

  function pick({ currentTarget }: { currentTarget: HTMLInputElement }) {
    take([...(currentTarget.files ?? [])]);
    currentTarget.value = '';
  }

  return (
    <div class="music-picker">
      {children}
      <div class="row">
        <input type="file" ref={folderInput} hidden onChange={pick} />
        <input type="file" ref={filesInput} multiple hidden onChange={pick} />
        <Button onClick={() => folderInput.current?.click()}>{t('Choose a folder')}</Button>
        <Button onClick={() => filesInput.current?.click()}>{t('Choose files')}</Button>
        {progress && (
          <progress aria-label={t('Reading the files')} value={progress.done} max={progress.total} />
        )}
      </div>
      {problems.length > 0 && (
        <div class="problem" role="alert">
          {problems.slice(0, MAX_PROBLEMS_SHOWN).map((problem, index) => (
            <p key={index}>{localize(problem)}</p>
          ))}
          {problems.length > MAX_PROBLEMS_SHOWN && (
            <p>
              {t('{count, plural, one {# more file was} other {# more files were}} left out.', {
                count: problems.length - MAX_PROBLEMS_SHOWN,
              })}
            </p>
          )}
        </div>
      )}
    </div>
  );
}
