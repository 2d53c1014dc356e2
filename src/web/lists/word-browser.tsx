import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import { type Entry, MAX_CLUE_LENGTH } from '../../words/entry.ts';
import { TextField } from '../ui/fields.tsx';
import type { NamedList } from './named-list.ts';
import { type EntryActions, WordTable } from './word-table.tsx';

const PAGE_SIZE = 40;

/** A pattern is far quicker than removing the accents from every word of a dictionary. */
function matching(entries: readonly Entry[], search: string): Entry[] {
  const letters = [...search.normalize('NFD').replace(/\p{M}/gu, '')];
  const pattern = new RegExp(
    letters.map((letter) => `\\u{${letter.codePointAt(0)?.toString(16)}}`).join('\\p{M}*'),
    'iu',
  );
  return entries.filter(
    ({ word, clue = '' }) => pattern.test(word.normalize('NFD')) || pattern.test(clue.normalize('NFD')),
  );
}

interface WordBrowserProps extends EntryActions {
  readonly list: NamedList;
  /** Controls to stand beside the search. */
  readonly children?: ComponentChildren;
}

/** A list's words, with a search that ignores case and accents. */
export function WordBrowser({ list: { entries, lang }, children, ...actions }: WordBrowserProps) {
  const [search, setSearch] = useState('');
  const wanted = search.trim().slice(0, MAX_CLUE_LENGTH);
  const found = useMemo(() => (wanted ? matching(entries, wanted) : entries), [entries, wanted]);
  return (
    <section class="stack" aria-label={t('Words')}>
      <div class="list-tools">
        <TextField label={t('Find a word')} value={search} onChange={setSearch} />
        {children}
      </div>
      <p role="status" class={found.length > 0 ? 'visually-hidden' : 'soft'}>
        {wanted && t('{count, plural, one {# word} other {# words}} found.', { count: found.length })}
      </p>
      {found.length > 0 && (
        <WordTable key={wanted} entries={found} lang={lang} pageSize={PAGE_SIZE} {...actions} />
      )}
    </section>
  );
}
