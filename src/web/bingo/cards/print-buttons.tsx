import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../../i18n/format.ts';
import { checkFitsPdf, type Face } from '../../../print/face.ts';
import type { PrintJob } from '../../../print/job.ts';
import type { Pages } from '../../../print/pages.ts';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { Problem } from '../../ui/fields.tsx';
import { clearSheets, MOST_PAGES_PRINTED, makePdf, printPages } from './output.ts';

interface PrintButtonsProps {
  readonly job: PrintJob;
  readonly pages: Pages;
  readonly face: Face;
  readonly onPrinted: () => void;
}

export function PrintButtons({ job, pages, face, onPrinted }: PrintButtonsProps) {
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const making = useRef<AbortController>(undefined);
  const fitsPdf = checkFitsPdf(job, face);
  useLayoutEffect(
    () => () => {
      making.current?.abort();
      clearSheets();
    },
    [],
  );

  async function savePdf() {
    making.current = new AbortController();
    setProblem(undefined);
    setProgress(0);
    try {
      const file = await makePdf(job, face, making.current.signal, setProgress);
      if (!file) return;
      download(`bingo-${job.series.card(job.from).id}.pdf`, file);
      onPrinted();
    } catch (error) {
      console.error(error);
      setProblem(
        'The PDF could not be made, and nothing was saved. Check the connection, or try fewer cards.',
      );
    } finally {
      setProgress(undefined);
    }
  }

  function printNow() {
    if (pages.count > MOST_PAGES_PRINTED) {
      const remedy = fitsPdf.ok ? 'Download the PDF instead.' : 'Print fewer, then go on from the next card.';
      return setProblem(`A browser can print ${formatNumber(MOST_PAGES_PRINTED)} pages at a time. ${remedy}`);
    }
    setProblem(undefined);
    onPrinted();
    printPages(pages, face);
  }

  const isMaking = progress !== undefined;
  return (
    <>
      {!fitsPdf.ok && (
        <p class="note">
          {fitsPdf.message} Choose Print, which uses this device's fonts and can save a PDF too.
        </p>
      )}
      <Problem message={problem} />
      <div class="row">
        {fitsPdf.ok && (
          <Button look="primary large" onClick={isMaking ? () => making.current?.abort() : savePdf}>
            {isMaking ? 'Stop' : 'Download PDF'}
          </Button>
        )}
        {isMaking ? (
          <progress aria-label="Making the PDF" value={progress} />
        ) : (
          <Button look={fitsPdf.ok ? 'large' : 'primary large'} onClick={printNow}>
            Print
          </Button>
        )}
      </div>
    </>
  );
}
