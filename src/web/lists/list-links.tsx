import { reasonOf } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { localize, t } from '../../i18n/messages.ts';
import { ownMediaIds } from '../../words/media.ts';
import type { Pack } from '../../words/pack-file.ts';
import { storedMediaIds } from '../media/media-store.ts';
import { StorageAdvice } from '../storage/persistence.tsx';
import { askToConfirm } from '../ui/ask.tsx';
import { Button } from '../ui/button.tsx';
import { languageName } from '../ui/language-name.ts';
import { useLoaded } from '../ui/loaded.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { describeSize } from './list-frame.tsx';
import { isUnsaved, listSummaries, loadList } from './list-store.ts';
import { deleteList, listsVersion } from './saved-lists.ts';

/** A list that cannot be read has no `name`. */
export async function confirmAndDelete(id: string, name?: string): Promise<boolean> {
  const detail =
    name === undefined
      ? t('The list will be deleted from this device. This cannot be undone.')
      : t('{name} will be deleted from this device. This cannot be undone.', { name: quoted(name) });
  const isConfirmed = await askToConfirm({
    title: t('Delete this list?'),
    detail,
    yes: t('Delete'),
    no: t('Cancel'),
  });
  if (!isConfirmed) return false;
  const list = await loadList(id);
  await deleteList(id);
  await cleanUpMedia(list.ok ? ownMediaIds(list.value.entries) : []);
  return true;
}

/** If this cannot load now, the next visit to the lists does it. */
export async function cleanUpMedia(released?: readonly string[]): Promise<void> {
  if (!released?.length && (await storedMediaIds().catch(() => [])).length === 0) return;
  const media = await import('../progress/media-in-use.ts').catch(() => undefined);
  await media?.deleteUnusedMedia(released);
}

function ListLink({ href, name, detail }: { href: string; name: string; detail: string }) {
  return (
    <li>
      <a class="button" href={href}>
        <span dir="auto">{name}</span> <small>{detail}</small>
      </a>
    </li>
  );
}

export function SavedListLinks() {
  const { lists = [], unreadable = [] } = useLoaded(listSummaries, [useValue(listsVersion)]).value ?? {};
  if (lists.length + unreadable.length === 0) return null;
  return (
    <section class="stack" aria-label={t('Your lists')}>
      <h2>{t('Your lists')}</h2>
      {lists.length > 0 && (
        <ul class="list-links">
          {lists.map(({ id, name, lang, size }) => (
            <ListLink
              key={id}
              href={`#/lists/${id}`}
              name={name}
              detail={describeSize(size, lang) + (isUnsaved(id) ? ` · ${t('Not saved')}` : '')}
            />
          ))}
        </ul>
      )}
      {unreadable.map(({ id, ...refusal }) => (
        <div class="row" key={id}>
          <p class="list-warning">
            {t('{cause} It is left as it is, and your other lists were not touched.', {
              cause: reasonOf(refusal),
            })}
          </p>
          <Button onClick={() => confirmAndDelete(id)}>{t('Delete it')}</Button>
        </div>
      ))}
      <StorageAdvice />
    </section>
  );
}

export function PackLinks({ heading, packs }: { heading: string; packs: readonly Pack[] }) {
  return (
    <section class="stack" aria-label={heading}>
      <h2>{heading}</h2>
      <ul class="list-links">
        {packs.map(({ name, title, lang }) => (
          <ListLink
            key={name}
            href={`#/lists/pack/${name}`}
            name={localize(title)}
            detail={languageName(lang, lang)}
          />
        ))}
      </ul>
    </section>
  );
}
