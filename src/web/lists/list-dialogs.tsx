import { useMemo, useRef, useState } from 'preact/hooks';
import { type Outcome, ok } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { validate } from '../../core/validate.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { Entry } from '../../words/entry.ts';
import { ownMediaIds } from '../../words/media.ts';
import { CAN_SHARE_LINKS, linkFor } from '../address.ts';
import { Button } from '../ui/button.tsx';
import { LinkField } from '../ui/copy-field.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Problem, TextField } from '../ui/fields.tsx';
import { lazy } from '../ui/loaded.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { exportAsCsv, exportWithMedia } from './export-list.ts';
import { LanguageField } from './language-field.tsx';
import { encodeList } from './list-link.ts';
import type { SavedList } from './list-store.ts';
import { listNameSchema, withEntry, withoutWord } from './named-list.ts';
import type { ListChange } from './saved-lists.ts';

const HomeworkCopyNote = lazy(() => import('../classes/homework-copy-note.tsx'));

/** Past this, some chat and mail programs cut a link. */
const SAFE_LINK_LENGTH = 2000;

interface ListDialogProps {
  readonly list: SavedList;
  readonly onChange: (change: ListChange) => Promise<Outcome>;
  readonly onClose: () => void;
}

function useSaving(onChange: ListDialogProps['onChange'], onSaved: () => void) {
  const [problem, setProblem] = useState<string>();
  const save = useSingleFlight(async (change: ListChange) => {
    const outcome = await onChange(change);
    setProblem(outcome.ok ? undefined : localize(outcome));
    if (outcome.ok) onSaved();
  });
  return { problem, save };
}

/** Changes `entry`. With none it adds words, and stays open for the next. */
export function EntryDialog({
  list: { lang },
  entry,
  onChange,
  onClose,
}: ListDialogProps & { entry?: Entry | undefined }) {
  const [word, setWord] = useState(entry?.word ?? '');
  const [clue, setClue] = useState(entry?.clue ?? '');
  const [added, setAdded] = useState('');
  const fields = useRef<HTMLDivElement>(null);
  const { problem, save } = useSaving(onChange, () => {
    if (entry) return onClose();
    setAdded(t('Added {word}.', { word: quoted(word.trim()) }));
    setWord('');
    setClue('');
    fields.current?.querySelector('input')?.focus();
  });
  return (
    <Dialog title={entry ? t('Edit a word') : t('Add a word')} onClose={onClose}>
      <Form onSubmit={() => save((list) => withEntry(list, { ...entry, word, clue }, entry?.word))}>
        <div class="stack" ref={fields}>
          <TextField label={t('Word')} value={word} onChange={setWord} autofocus />
          <TextField label={t('Clue')} value={clue} onChange={setClue} placeholder={t('None', {}, 'clue')} />
        </div>
        <Problem message={problem} />
        <div class="row">
          <Button look="primary">{entry ? t('Save') : t('Add')}</Button>
          {entry ? (
            <Button onClick={() => save((list) => withoutWord(list, entry.word))}>
              {t('Remove this word')}
            </Button>
          ) : (
            <Button onClick={onClose}>{t('Done')}</Button>
          )}
          <span role="status">{!problem && added}</span>
        </div>
      </Form>
      {entry && <HomeworkCopyNote word={entry.word} lang={lang} />}
    </Dialog>
  );
}

export function NameDialog({ list, onChange, onClose }: ListDialogProps) {
  const [name, setName] = useState(list.name);
  const [lang, setLang] = useState(list.lang);
  const { problem, save } = useSaving(onChange, onClose);
  const rename: ListChange = (current) => {
    const checked = validate(listNameSchema, name, 'bad-name');
    return checked.ok ? ok({ ...current, name: checked.value, lang }) : checked;
  };
  return (
    <Dialog title={t('Name and language')} onClose={onClose}>
      <Form onSubmit={() => save(rename)}>
        <TextField label={t('Name')} value={name} onChange={setName} autofocus />
        <LanguageField value={lang} onChange={setLang} />
        <Problem message={problem} />
        <div class="row">
          <Button look="primary">{t('Save')}</Button>
        </div>
      </Form>
    </Dialog>
  );
}

export function ShareDialog({ list, onClose }: ListDialogProps) {
  const code = useMemo(() => encodeList(list), [list]);
  const hasOwnMedia = ownMediaIds(list.entries).length > 0;
  const link = code.ok ? linkFor(`#/lists/shared/${code.value}`) : '';
  return (
    <Dialog title={t('Share or export')} onClose={onClose}>
      {code.ok ? (
        <>
          {CAN_SHARE_LINKS && (
            <p>
              {t('The words are inside the link. No server stores them, and later changes are not in it.')}
            </p>
          )}
          <LinkField link={link} instead={t('To send the list to someone else, export it as CSV.')} />
          {CAN_SHARE_LINKS && link.length > SAFE_LINK_LENGTH && (
            <p class="note">
              {t('This link is long, and some chat apps will cut it. A CSV file always arrives whole.')}
            </p>
          )}
        </>
      ) : (
        <Problem message={localize(code)} />
      )}
      {hasOwnMedia && (
        <p class="list-warning">
          {t(
            'A link or a CSV file cannot hold your own pictures and recordings. To send them too, export the list with them.',
          )}
        </p>
      )}
      <div class="row">
        {list.entries.some(({ picture, sound }) => picture ?? sound) && (
          <Button onClick={() => exportWithMedia(list)}>{t('Export with pictures and recordings')}</Button>
        )}
        <Button onClick={() => exportAsCsv(list)}>{t('Export as CSV')}</Button>
      </div>
    </Dialog>
  );
}
