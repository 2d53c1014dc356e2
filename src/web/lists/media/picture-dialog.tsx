import { useMemo, useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import { quoted } from '../../../core/text.ts';
import { currentLocale } from '../../../i18n/locale.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { type Entry, MAX_WORD_LENGTH } from '../../../words/entry.ts';
import { openPictureSearch } from '../../../words/pictures/search.ts';
import { importPhoto } from '../../media/import-photo.ts';
import { Picture } from '../../media/picture.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Problem, TextField } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { LOAD_FAILED, useLoaded } from '../../ui/loaded.tsx';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import { photoTarget } from './photo-target.ts';

interface PictureDialogProps {
  /** One entry, or several to go through in turn. */
  readonly entries: readonly Entry[];
  readonly lang: string;
  /** With no picture, it removes the entry's. */
  readonly onChoose: (entry: Entry, picture: string | undefined) => Promise<Outcome>;
  readonly onClose: () => void;
}

/** Searches for, changes or removes an entry's picture. */
export default function PictureDialog({ entries, lang, onChoose, onClose }: PictureDialogProps) {
  const [place, setPlace] = useState(0);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const entry = entries[place];
  const { value: search, failed } = useLoaded(() => openPictureSearch([lang, currentLocale(), 'en']), [lang]);
  const wanted = text.trim().slice(0, MAX_WORD_LENGTH);
  const found = useMemo(
    () => entry && (wanted ? search?.find(wanted) : search?.suggest(entry)),
    [search, wanted, entry],
  );

  function next() {
    if (place + 1 >= entries.length) return onClose();
    setPlace(place + 1);
    setText('');
    setProblem(undefined);
  }

  const choose = useSingleFlight(async (picture: string | File | undefined) => {
    if (!entry) return;
    const id = picture instanceof File ? await importPhoto(picture) : { ok: true as const, value: picture };
    const outcome = id.ok ? await onChoose(entry, id.value) : id;
    if (outcome.ok) next();
    else setProblem(localize(outcome));
  });

  function describeFound(): string {
    if (!found) return '';
    if (found.length === 0) return t('No picture was found. Search for another word, or use a photo.');
    return wanted
      ? t('{count, plural, one {# picture} other {# pictures}} found.', { count: found.length })
      : t('One of these may fit:');
  }

  if (!entry) return null;
  return (
    <Dialog
      title={t('Picture for {word}', { word: quoted(entry.word) })}
      class="list-picture-dialog"
      onClose={onClose}
    >
      <div class="stack" {...photoTarget(choose)}>
        <div class="row">
          {entry.picture && (
            <Picture id={entry.picture} class="list-thumbnail" alt={t('The current picture')} />
          )}
          <FileButton label={t('Use a photo')} accept="image/*" onFile={choose} />
          {entry.picture && <Button onClick={() => choose(undefined)}>{t('Remove the picture')}</Button>}
          {entries.length > 1 && (
            <>
              <Button repeatable onClick={next}>
                {t('Skip')}
              </Button>
              <span class="note">
                {t('Word {number, number} of {total, number}', { number: place + 1, total: entries.length })}
              </span>
            </>
          )}
        </div>
        <Problem message={problem ?? (failed && localize(LOAD_FAILED))} />
        <TextField label={t('Search pictures')} value={text} onChange={setText} />
        <p class="note" role="status">
          {describeFound()}
        </p>
        <ul class="list-picture-choices">
          {found?.map(({ id, name }, index) => (
            // Keyed by index, so that the focus stays in the dialog when the next word comes.
            <li key={index}>
              <button
                type="button"
                class="button"
                aria-current={id === entry.picture}
                onClick={() => choose(id)}
              >
                <Picture id={id} class="list-thumbnail" />
                <small dir="auto">{name}</small>
              </button>
            </li>
          ))}
        </ul>
        <p class="note">
          {t('Pictures: Fluent Emoji, © Microsoft, under the MIT licence. Their names: Unicode CLDR.')}
        </p>
      </div>
    </Dialog>
  );
}
