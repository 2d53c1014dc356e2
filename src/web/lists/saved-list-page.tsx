import { useState } from 'preact/hooks';
import type { Result } from '../../core/result.ts';
import { counted, quoted } from '../../core/text.ts';
import type { Entry } from '../../words/entry.ts';
import { listToCsv } from '../../words/write-csv.ts';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { Problem } from '../ui/fields.tsx';
import { useLoaded } from '../ui/loaded.tsx';
import { notify } from '../ui/notices.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { DraftPanel } from './draft-panel.tsx';
import { type Change, EntryDialog, NameDialog, ShareDialog } from './list-dialogs.tsx';
import { ListFrame, ListHeading } from './list-frame.tsx';
import { isUnsaved, loadList, type SavedList } from './list-store.ts';
import { withEntries } from './named-list.ts';
import { PlayChoices } from './play-choices.tsx';
import { changeList } from './saved-lists.ts';
import { deleteIfSure } from './shelves.tsx';
import { useDraft } from './use-draft.ts';
import { WordBrowser } from './word-browser.tsx';

function exportAsCsv({ name, entries }: SavedList): void {
  download(`${name.replace(/…$/, '')}.csv`, new Blob([listToCsv(entries)], { type: 'text/csv' }));
}

async function remove(id: string, name: string): Promise<void> {
  if (await deleteIfSure(id, name)) location.replace('#/lists');
}

export function SavedListPage({ id, adding }: { id: string; adding: boolean }) {
  const loaded = useLoaded(() => loadList(id)).value;
  const [changed, setChanged] = useState<Result<SavedList>>();
  const list = changed ?? loaded;

  async function change(how: Change) {
    const result = await changeList(id, how);
    if (result.ok) setChanged(result);
    return result;
  }

  return (
    <ListFrame title="Your list">
      {list?.ok === false && <Problem message={list.message} />}
      {list?.ok === false && list.code === 'damaged' && (
        <div class="row">
          <Button onClick={() => remove(id, 'The damaged list')}>Delete it</Button>
        </div>
      )}
      {list?.ok && <ListHeading list={list.value} />}
      {list?.ok &&
        (adding ? <MoreWords list={list.value} /> : <OpenList list={list.value} onChange={change} />)}
    </ListFrame>
  );
}

function OpenList({
  list,
  onChange,
}: {
  list: SavedList;
  onChange: (how: Change) => Promise<Result<SavedList>>;
}) {
  const [open, setOpen] = useState<'name' | 'share' | { entry?: Entry }>();
  const dialog = { list, onChange, onClose: () => setOpen(undefined) };
  return (
    <>
      {isUnsaved(list.id) && (
        <p class="list-doubt">This browser would not store the list. Export it before you close the page.</p>
      )}
      <PlayChoices list={list} query={async () => ({ list: list.id })} />
      <div class="row">
        <Button onClick={() => setOpen('share')}>Share</Button>
        <Button onClick={() => exportAsCsv(list)}>Export as CSV</Button>
        <Button onClick={() => setOpen('name')}>Name and language</Button>
        <Button onClick={() => remove(list.id, quoted(list.name))}>Delete</Button>
      </div>
      <WordBrowser list={list} onEdit={(entry) => setOpen({ entry })}>
        <Button onClick={() => setOpen({})}>Add a word</Button>
        <a class="button" href={`#/lists/${list.id}/add`}>
          Paste more
        </a>
      </WordBrowser>
      {open === 'name' && <NameDialog {...dialog} />}
      {open === 'share' && <ShareDialog {...dialog} />}
      {typeof open === 'object' && <EntryDialog {...dialog} entry={open.entry} />}
    </>
  );
}

function MoreWords({ list }: { list: SavedList }) {
  const draft = useDraft(list.id, list.lang);
  const [problem, setProblem] = useState<string>();
  const back = `#/lists/${list.id}`;
  const add = useSingleFlight(async () => {
    const more = (await draft.latest())?.entries;
    if (!more) return;
    let before = 0;
    const changed = await changeList(list.id, (current) => {
      before = current.entries.length;
      return withEntries(current, more);
    });
    if (!changed.ok) return setProblem(changed.message);
    const repeats = before + more.length - changed.value.entries.length;
    if (repeats > 0) notify(`Left as before: ${counted(repeats, 'word')} that the list already had.`);
    draft.clear();
    location.replace(back);
  });
  return (
    <>
      <DraftPanel title="Add more words" draft={draft} lang={list.lang}>
        <Problem message={problem} />
        <Button look="primary large" onClick={add}>
          Add to the list
        </Button>
      </DraftPanel>
      <p>
        <a class="button" href={back}>
          Back to the list
        </a>
      </p>
    </>
  );
}
