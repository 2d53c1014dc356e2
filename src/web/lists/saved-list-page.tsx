import { useState } from 'preact/hooks';
import { localize, t } from '../../i18n/messages.ts';
import type { Entry, EntryDetails } from '../../words/entry.ts';
import { Button } from '../ui/button.tsx';
import { Problem } from '../ui/fields.tsx';
import { lazy, useLoaded } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { DraftPanel } from './draft-panel.tsx';
import { EntryDialog, NameDialog, ShareDialog } from './list-dialogs.tsx';
import { ListFrame, ListHeading } from './list-frame.tsx';
import { confirmAndDelete } from './list-links.tsx';
import { isUnsaved, loadList, type SavedList } from './list-store.ts';
import { ListMedia } from './media/list-media.tsx';
import { usePhotoImport } from './media/use-photo-import.tsx';
import { usePictureEditor } from './media/use-picture-editor.tsx';
import { withDetails, withEntries, withPhotos } from './named-list.ts';
import { PlayChoices } from './play-choices.tsx';
import { changeList, type ListChange, listsVersion } from './saved-lists.ts';
import { useDraft } from './use-draft.ts';
import { WordBrowser } from './word-browser.tsx';

const RecordDialog = lazy(() => import('./media/record-dialog.tsx'));

async function remove(id: string, name?: string): Promise<void> {
  if (await confirmAndDelete(id, name)) location.replace('#/lists');
}

interface SavedListPageProps {
  readonly id: string;
  /** Shows the box for more words, in place of the list. */
  readonly isAdding: boolean;
  readonly opensRecorder: boolean;
}

export function SavedListPage({ id, isAdding, opensRecorder }: SavedListPageProps) {
  const list = useLoaded(() => loadList(id), [id, useValue(listsVersion)]).value;
  return (
    <ListFrame title={t('Your list')}>
      {list?.ok === false && <Problem message={localize(list)} />}
      {list?.ok === false && list.code === 'damaged' && (
        <div class="row">
          <Button onClick={() => remove(id)}>{t('Delete it')}</Button>
        </div>
      )}
      {list?.ok && <ListHeading list={list.value} />}
      {list?.ok &&
        (isAdding ? (
          <MoreWords list={list.value} />
        ) : (
          <OpenList list={list.value} opensRecorder={opensRecorder} />
        ))}
    </ListFrame>
  );
}

function OpenList({ list, opensRecorder }: { list: SavedList; opensRecorder: boolean }) {
  const [open, setOpen] = useState<'name' | 'share' | { entry?: Entry }>();
  const [recorder, setRecorder] = useState<{ first?: string } | undefined>(opensRecorder ? {} : undefined);
  const onChange = (change: ListChange) => changeList(list.id, change);
  const setDetails = ({ word }: Entry, details: EntryDetails) =>
    onChange((current) => withDetails(current, word, details));
  const pictureEditor = usePictureEditor(list.lang, (entry, picture) => setDetails(entry, { picture }));

  const dialog = { list, onChange, onClose: () => setOpen(undefined) };
  return (
    <>
      {isUnsaved(list.id) && (
        <p class="list-warning">
          {t('This browser would not store the list. Export it before you close the page.')}
        </p>
      )}
      <PlayChoices list={list} query={async () => ({ list: list.id })} />
      <div class="row">
        <Button onClick={() => setOpen('share')}>{t('Share or export')}</Button>
        <Button onClick={() => setOpen('name')}>{t('Name and language')}</Button>
        <Button onClick={() => remove(list.id, list.name)}>{t('Delete')}</Button>
      </div>
      <ListMedia list={list} editor={pictureEditor} onRecord={() => setRecorder({})} />
      <WordBrowser
        list={list}
        onEdit={(entry) => setOpen({ entry })}
        pictureEditor={pictureEditor}
        onSound={({ word }) => setRecorder({ first: word })}
      >
        <Button onClick={() => setOpen({})}>{t('Add a word')}</Button>
        <a class="button" href={`#/lists/${list.id}/add`}>
          {t('Paste more')}
        </a>
      </WordBrowser>
      {open === 'name' && <NameDialog {...dialog} />}
      {open === 'share' && <ShareDialog {...dialog} />}
      {pictureEditor.dialog}
      {recorder && (
        <RecordDialog
          list={list}
          first={recorder.first}
          onRecorded={(entry, sound) => setDetails(entry, { sound })}
          onClose={() => setRecorder(undefined)}
        />
      )}
      {typeof open === 'object' && <EntryDialog {...dialog} entry={open.entry} />}
    </>
  );
}

function MoreWords({ list }: { list: SavedList }) {
  const draft = useDraft(
    list.id,
    list.lang,
    list.entries.some(({ picture }) => picture),
  );
  const [problem, setProblem] = useState<string>();
  const back = `#/lists/${list.id}`;
  const photos = usePhotoImport(async (entries) => {
    const changed = await changeList(list.id, (current) => withPhotos(current, entries));
    if (changed.ok) location.replace(back);
    return changed;
  });
  const add = useSingleFlight(async () => {
    const finished = await draft.finish();
    if (!finished?.ok) return setProblem(finished && localize(finished));
    const more = finished.value.entries;
    let before = 0;
    const changed = await changeList(list.id, (current) => {
      before = current.entries.length;
      return withEntries(current, more);
    });
    if (!changed.ok) return setProblem(localize(changed));
    const repeats = before + more.length - changed.value.entries.length;
    if (repeats > 0) {
      notify(
        t('Left as before: {count, plural, one {# word} other {# words}} that the list already had.', {
          count: repeats,
        }),
        { lasting: true },
      );
    }
    draft.clear();
    location.replace(back);
  });
  return (
    <>
      <DraftPanel title={t('Add more words')} draft={draft} lang={list.lang} photos={photos}>
        <Problem message={problem} />
        <Button look="primary large" onClick={add}>
          {t('Add to the list')}
        </Button>
      </DraftPanel>
      <p>
        <a class="button" href={back}>
          {t('Back to the list')}
        </a>
      </p>
    </>
  );
}
