import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { localize, type Message, t } from '../../i18n/messages.ts';

interface PagedProps<T> {
  /** Names the pager for a screen reader. */
  readonly label: string;
  readonly items: readonly T[];
  readonly size: number;
  readonly children: (shown: readonly T[]) => ComponentChildren;
}

/** Draws one page of `items`, so that a long list is as quick as a short one. */
export function Paged<T>({ label, items, size, children }: PagedProps<T>) {
  const [wanted, setPage] = useState(0);
  const lastPage = Math.max(Math.ceil(items.length / size) - 1, 0);
  const page = Math.min(wanted, lastPage);
  const shown = items.slice(page * size, (page + 1) * size);
  const [first, last, total] = [page * size + 1, page * size + shown.length, items.length];
  // A disabled button would lose the focus on reaching the last page.
  const pageButton = (text: string, to: number) => (
    <button
      type="button"
      class="button"
      data-repeatable
      aria-disabled={to < 0 || to > lastPage}
      onClick={() => to >= 0 && to <= lastPage && setPage(to)}
    >
      {text}
    </button>
  );
  return (
    <>
      {children(shown)}
      {lastPage > 0 && (
        <nav class="list-pager" aria-label={label}>
          {pageButton(t('Previous'), page - 1)}
          <span aria-live="polite">
            {t('{first, number}–{last, number} of {total, number}', { first, last, total })}
          </span>
          {pageButton(t('Next'), page + 1)}
        </nav>
      )}
    </>
  );
}

interface ReportProps<T> {
  readonly summary: string;
  readonly items: readonly T[];
  readonly describe: (item: T) => Message;
  readonly open?: boolean;
}

/** What was left out, and why. */
export function Report<T>({ summary, items, describe, open }: ReportProps<T>) {
  return items.length === 0 ? null : (
    <details class="list-report" open={open}>
      <summary>{summary}</summary>
      <Paged label={summary} items={items} size={8}>
        {(shown) => (
          <ul>
            {shown.map((item, index) => (
              <li key={index}>{localize(describe(item))}</li>
            ))}
          </ul>
        )}
      </Paged>
    </details>
  );
}
