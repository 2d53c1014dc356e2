import { useMemo } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import type { Entry } from '../../words/entry.ts';
import { Picture } from '../media/picture.ts';
import { LineDrawing } from '../ui/icon.tsx';
import { photoTarget } from './media/photo-target.ts';
import type { PictureEditor } from './media/use-picture-editor.tsx';
import { Paged } from './paged.tsx';

const PENCIL = 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3';
const ADD_PICTURE = 'M12 6v12M6 12h12';
const SPEAKER = 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 0 1 0 6M18.5 6.5a8 8 0 0 1 0 11';

export interface EntryActions {
  readonly onEdit?: ((entry: Entry) => void) | undefined;
  /** With an editor, every word has a place for a picture. */
  readonly pictureEditor?: PictureEditor | undefined;
  /** Opens a word's recording. */
  readonly onSound?: ((entry: Entry) => void) | undefined;
}

interface WordTableProps extends EntryActions {
  readonly entries: readonly Entry[];
  readonly lang: string;
  readonly pageSize: number;
}

function PictureCell({ entry, editor }: { entry: Entry; editor: PictureEditor | undefined }) {
  const { word, picture } = entry;
  const thumbnail = picture && (
    <Picture id={picture} class="list-thumbnail" alt={editor ? '' : word}>
      <small>{t('Missing', {}, 'picture')}</small>
    </Picture>
  );
  if (!editor) return thumbnail;
  return (
    <button
      type="button"
      class={picture ? 'button quiet' : 'button quiet empty'}
      aria-label={
        picture ? t('Change the picture for {word}', { word }) : t('Choose a picture for {word}', { word })
      }
      onClick={() => editor.open([entry])}
    >
      {thumbnail ?? <LineDrawing path={ADD_PICTURE} />}
    </button>
  );
}

function RowButton({ label, path, onClick }: { label: string; path: string; onClick: () => void }) {
  return (
    <button type="button" class="button quiet" aria-label={label} onClick={onClick}>
      <LineDrawing path={path} />
    </button>
  );
}

function HiddenHeading({ label, class: className }: { label: string; class: string }) {
  return (
    <th scope="col" class={className}>
      <span class="visually-hidden">{label}</span>
    </th>
  );
}

export function WordTable({ entries, lang, pageSize, onEdit, pictureEditor, onSound }: WordTableProps) {
  const hasClues = useMemo(() => entries.some(({ clue }) => clue), [entries]);
  const hasPictures = useMemo(() => entries.some(({ picture }) => picture), [entries]) || !!pictureEditor;
  const hasSounds = useMemo(() => entries.some(({ sound }) => sound), [entries]) && !!onSound;
  const row = (entry: Entry, index: number) => (
    // Rows are keyed by index, so that the focus stays put when a word is changed.
    <tr key={index} {...(pictureEditor && photoTarget((file) => pictureEditor.dropPhoto(entry, file)))}>
      {hasPictures && (
        <td class="picture">
          <PictureCell entry={entry} editor={pictureEditor} />
        </td>
      )}
      <th scope="row" lang={lang} dir="auto">
        {entry.word}
      </th>
      {hasClues && <td dir="auto">{entry.clue}</td>}
      {hasSounds && (
        <td class="edit">
          {entry.sound && (
            <RowButton
              label={t('Recording of {word}', { word: entry.word })}
              path={SPEAKER}
              onClick={() => onSound?.(entry)}
            />
          )}
        </td>
      )}
      {onEdit && (
        <td class="edit">
          <RowButton
            label={t('Edit {word}', { word: entry.word })}
            path={PENCIL}
            onClick={() => onEdit(entry)}
          />
        </td>
      )}
    </tr>
  );
  return (
    <Paged label={t('Pages of words')} items={entries} size={pageSize}>
      {(shown) => (
        <table class={hasClues ? 'list-words with-clues' : 'list-words'}>
          <thead>
            <tr>
              {hasPictures && <HiddenHeading label={t('Picture')} class="picture" />}
              <th scope="col" class="word-heading">
                {t('Word')}
              </th>
              {hasClues && <th scope="col">{t('Clue')}</th>}
              {hasSounds && <HiddenHeading label={t('Recording', {}, 'noun')} class="edit" />}
              {onEdit && <HiddenHeading label={t('Edit')} class="edit" />}
            </tr>
          </thead>
          <tbody>{shown.map(row)}</tbody>
        </table>
      )}
    </Paged>
  );
}
