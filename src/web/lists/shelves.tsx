import { useState } from 'preact/hooks';
import { counted } from '../../core/text.ts';
import { PACKS } from '../../words/packs.ts';
import { askToConfirm } from '../ui/ask.tsx';
import { Button } from '../ui/button.tsx';
import { useLoaded } from '../ui/loaded.tsx';
import { languageName } from './language-field.tsx';
import { isUnsaved, listSummaries } from './list-store.ts';
import { deleteList } from './saved-lists.ts';

export async function deleteIfSure(id: string, name: string): Promise<boolean> {
  const detail = `${name} will be gone from this device, and cannot be brought back.`;
  const sure = await askToConfirm({ title: 'Delete this list?', detail, yes: 'Delete', no: 'Keep it' });
  if (sure) await deleteList(id);
  return sure;
}

function Spine({ href, name, detail }: { href: string; name: string; detail: string }) {
  return (
    <li>
      <a class="button" href={href}>
        <span dir="auto">{name}</span> <small>{detail}</small>
      </a>
    </li>
  );
}

export function SavedShelf() {
  const [deletions, setDeletions] = useState(0);
  const { lists = [], unreadable = [] } = useLoaded(listSummaries, [deletions]).value ?? {};
  if (lists.length + unreadable.length === 0) return null;
  const remove = async (id: string) =>
    (await deleteIfSure(id, 'The unreadable list')) && setDeletions(deletions + 1);
  return (
    <section class="stack" aria-label="Your lists">
      <h2>Your lists</h2>
      {lists.length > 0 && (
        <ul class="list-shelf">
          {lists.map(({ id, name, lang, size }) => (
            <Spine
              key={id}
              href={`#/lists/${id}`}
              name={name}
              detail={`${counted(size, 'word')}, ${languageName(lang)}${isUnsaved(id) ? ', not saved' : ''}`}
            />
          ))}
        </ul>
      )}
      {unreadable.map(({ id, message }) => (
        <div class="row" key={id}>
          <p class="list-doubt">{message} It is left as it is, and your other lists were not touched.</p>
          <Button onClick={() => remove(id)}>Delete it</Button>
        </div>
      ))}
    </section>
  );
}

export function PackShelf() {
  return (
    <section class="stack" aria-label="Built-in packs">
      <h2>Built-in packs</h2>
      <ul class="list-shelf">
        {PACKS.map(({ name, title, lang }) => (
          <Spine key={name} href={`#/lists/pack/${name}`} name={title} detail={languageName(lang, lang)} />
        ))}
      </ul>
    </section>
  );
}
