import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../../core/text.ts';
import type { Entry } from '../../words/entry.ts';
import { TextField } from '../ui/fields.tsx';
import type { NamedList } from './named-list.ts';
import { WordTable } from './word-table.tsx';

const PAGE_SIZE = 40;

function plain(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

interface WordBrowserProps {
  readonly list: NamedList;
  readonly onEdit?: (entry: Entry) => void;
  /** Controls to stand beside the search. */
  readonly children?: ComponentChildren;
}

/** A list's words, with a search that ignores case and accents. */
export function WordBrowser({ list: { entries, lang }, onEdit, children }: WordBrowserProps) {
  const [search, setSearch] = useState('');
  const wanted = plain(search.trim());
  const searching = wanted !== '';
  const texts = useMemo(
    () => (searching ? entries.map(({ word, clue = '' }) => plain(`${word}\n${clue}`)) : []),
    [entries, searching],
  );
  const found = useMemo(
    () => (searching ? entries.filter((_, index) => texts[index]?.includes(wanted)) : entries),
    [texts, wanted],
  );
  return (
    <section class="stack" aria-label="Words">
      <div class="tools">
        <TextField label="Find a word" value={search} onChange={setSearch} />
        {children}
      </div>
      <p role="status" class={found.length > 0 ? 'unseen' : 'soft'}>
        {searching && `${counted(found.length, 'word')} found.`}
      </p>
      {found.length > 0 && (
        <WordTable key={wanted} entries={found} lang={lang} pageSize={PAGE_SIZE} onEdit={onEdit} />
      )}
    </section>
  );
}
