import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../i18n/format.ts';

interface PagedProps<T> {
  /** What the items are, in the plural. */
  readonly name: string;
  readonly items: readonly T[];
  readonly size: number;
  readonly children: (shown: readonly T[]) => ComponentChildren;
}

/** Draws one page of `items`, so that a dictionary costs no more than a week's spellings. */
export function Paged<T>({ name, items, size, children }: PagedProps<T>) {
  const [wanted, setPage] = useState(0);
  const last = Math.max(Math.ceil(items.length / size) - 1, 0);
  const page = Math.min(wanted, last);
  const shown = items.slice(page * size, (page + 1) * size);
  // A disabled button would drop the focus of whoever has just paged to the end.
  const turn = (label: string, to: number) => (
    <button
      type="button"
      class="button"
      aria-label={`${label} ${name}`}
      aria-disabled={to < 0 || to > last}
      onClick={() => to >= 0 && to <= last && setPage(to)}
    >
      {label}
    </button>
  );
  return (
    <>
      {children(shown)}
      {last > 0 && (
        <div class="list-pager">
          {turn('Previous', page - 1)}
          <span aria-live="polite">
            {formatNumber(page * size + 1)}–{formatNumber(page * size + shown.length)} of{' '}
            {formatNumber(items.length)}
          </span>
          {turn('Next', page + 1)}
        </div>
      )}
    </>
  );
}

interface ReportProps<T> {
  readonly summary: string;
  readonly name: string;
  readonly items: readonly T[];
  readonly tell: (item: T) => string;
  readonly open?: boolean;
}

/** What was left out, and why. */
export function Report<T>({ summary, name, items, tell, open }: ReportProps<T>) {
  return items.length === 0 ? null : (
    <details class="list-report" open={open}>
      <summary>{summary}</summary>
      <Paged name={name} items={items} size={8}>
        {(shown) => (
          <ul>
            {shown.map((item, index) => (
              <li key={index}>{tell(item)}</li>
            ))}
          </ul>
        )}
      </Paged>
    </details>
  );
}
