import { useEffect, useRef } from 'preact/hooks';
import { t, tParts } from '../../i18n/messages.ts';
import { hasPhotos } from '../media/choose-files.ts';
import { Button } from '../ui/button.tsx';
import { Labelled } from '../ui/fields.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { PhotoButtons, type PhotoImport } from './media/use-photo-import.tsx';
import { usePageDrop } from './use-page-drop.ts';

// A browser takes seconds to lay out a dictionary in a text box, so more than this is read like a file.
const MAX_BOX_LENGTH = 30_000;

interface ListInputProps {
  readonly text: string;
  /** With a file, there is no text box. */
  readonly fileName: string | undefined;
  readonly onEdit: (text: string) => void;
  /** Called with a whole new list. */
  readonly onReplace: (source: string | File) => void;
  readonly photos: PhotoImport;
}

/** Takes words that are typed, pasted or dropped anywhere on the page, or opened from a file. */
export function ListInput({ text, fileName, onEdit, onReplace, photos }: ListInputProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const dragging = usePageDrop((event) => {
    if (!event.dataTransfer || !hasPhotos(event.dataTransfer)) return receive(event, event.dataTransfer);
    event.preventDefault();
    photos.addDropped(event.dataTransfer);
  });

  function receive(event: Event, data: DataTransfer | null) {
    const field = (event.target as Element).closest?.('input, textarea');
    const pasted = data?.getData('text/plain') ?? '';
    // Cells copied from a spreadsheet come with a picture of themselves.
    const [first] = data?.files ?? [];
    const file = pasted && first?.type.startsWith('image/') && event.type === 'paste' ? undefined : first;
    const fits = pasted.length <= MAX_BOX_LENGTH;
    if (!file && (!pasted || (field && (fits || field !== box.current)))) return;
    event.preventDefault();
    const before = text.trim() ? `${text.trimEnd()}\n` : '';
    if (!file && fits && before) onEdit(before + pasted);
    else onReplace(file ?? (fits ? pasted : new File([before, pasted], t('Pasted words'))));
  }

  useEffect(() => {
    const paste = (event: ClipboardEvent) => receive(event, event.clipboardData);
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  });

  function clear() {
    onReplace('');
    requestAnimationFrame(() => box.current?.focus());
  }

  return (
    <div class={dragging ? 'source dragging' : 'source'}>
      {fileName === undefined ? (
        <Labelled
          label={t('Paste or type your words')}
          note={t('One on each line, with a clue after a dash if you like.')}
        >
          {(control) => (
            <textarea
              {...control}
              ref={box}
              rows={5}
              dir="auto"
              autocapitalize="off"
              spellcheck={false}
              placeholder={[
                t('el perro - the dog'),
                t('la manzana - the apple'),
                t('el niño - the boy'),
              ].join('\n')}
              value={text}
              onInput={(event) => onEdit(event.currentTarget.value)}
            />
          )}
        </Labelled>
      ) : (
        <p class="file">{tParts('Read from {file}', { file: <b dir="auto">{fileName}</b> })}</p>
      )}
      <div class="row">
        <FileButton label={t('Open a file')} onFile={onReplace} />
        {text === '' && fileName === undefined ? (
          <span class="note">
            {t('Or drop one here: a spreadsheet, a document, flashcards, a quiz or a playlist.')}
          </span>
        ) : (
          <Button onClick={clear}>{t('Clear')}</Button>
        )}
      </div>
      {(photos.status || (text === '' && fileName === undefined)) && (
        <div class="row">
          <PhotoButtons photos={photos} />
        </div>
      )}
    </div>
  );
}
