import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { localize } from '../../../i18n/messages.ts';
import { needsArabic } from '../../../print/face.ts';
import { loadPictures, logoFromDataUrl } from '../../../print/images.ts';
import { type PrintJob, picturedEntries, textsOf } from '../../../print/job.ts';
import { pagesOf } from '../../../print/pages.ts';
import { loadMedia } from '../../media/load-media.ts';
import { Problem } from '../../ui/fields.tsx';
import { LOAD_FAILED, useLoaded } from '../../ui/loaded.tsx';
import { loadFace } from './browser-face.ts';
import { Preview } from './preview.tsx';
import { PrintButtons } from './print-buttons.tsx';
import './side-by-side.css';

const NOT_LOADED = refuse('not-loaded', LOAD_FAILED);

interface CardPrinterProps {
  /** Nothing while the cards are not known yet. */
  readonly planned: Result<PrintJob> | undefined;
  /** A data address. */
  readonly logo: string | undefined;
  readonly onPrinted: (job: PrintJob) => void;
  /** The fields. */
  readonly children: ComponentChildren;
  /** Below the buttons. */
  readonly status?: ComponentChildren;
}

/** A form for a print job, with its buttons, beside its preview. */
export function CardPrinter({ planned, logo, onPrinted, children, status }: CardPrinterProps) {
  const withArabic = useMemo(() => needsArabic(planned?.ok ? textsOf(planned.value) : []), [planned]);
  const { value: face, failed } = useLoaded(() => loadFace(withArabic), [withArabic]);
  const ready = useJobWithImages(planned, logo);
  const job = ready?.ok ? ready.value : undefined;
  const pages = useMemo(() => job && face && pagesOf(job, face.measure), [job, face]);
  const problem = failed ? NOT_LOADED : ready;
  return (
    <div class="side-by-side">
      <div class="stack">
        {children}
        <Problem message={problem?.ok === false ? localize(problem) : undefined} />
        {job && pages && face && (
          <PrintButtons
            {...{ pages, face }}
            fileName={`bingo-${job.games[0].series.card(job.from).id}.pdf`}
            onPrinted={() => onPrinted(job)}
          />
        )}
        <div role="status">{status}</div>
      </div>
      {pages && face && <Preview {...{ pages, face }} />}
    </div>
  );
}

/** Nothing until the pictures have loaded, so that cards are never printed without them. */
function useJobWithImages(
  planned: Result<PrintJob> | undefined,
  logoUrl: string | undefined,
): Result<PrintJob> | undefined {
  const entries = planned?.ok ? picturedEntries(planned.value) : [];
  const ids = entries.map(({ picture }) => picture).join();
  const { value, failed } = useLoaded(
    async () => ({ ids, pictures: await loadPictures(entries, loadMedia) }),
    [ids],
  );
  const logo = useMemo(() => (logoUrl ? logoFromDataUrl(logoUrl) : ok(undefined)), [logoUrl]);
  return useMemo(() => {
    if (!planned?.ok) return planned;
    if (!logo.ok) return logo;
    if (ids === '') return ok({ ...planned.value, logo: logo.value });
    if (value?.ids !== ids) return failed ? NOT_LOADED : undefined;
    return value.pictures.ok
      ? ok({ ...planned.value, logo: logo.value, pictures: value.pictures.value })
      : value.pictures;
  }, [planned, logo, value, failed]);
}
