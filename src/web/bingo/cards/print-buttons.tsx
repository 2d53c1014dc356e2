import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n/messages.ts';
import type { Face } from '../../../print/face.ts';
import type { Pages } from '../../../print/paper.ts';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { Problem } from '../../ui/fields.tsx';
import { clearSheets, MAX_PAGES_PRINTED, makePdf, prepareSheets } from './output.ts';

interface PrintButtonsProps {
  readonly fileName: string;
  readonly pages: Pages;
  readonly face: Face;
  readonly onPrinted?: () => void;
}

/** Where a page has several documents, the browser prints the one whose button was pressed last. */
let lastPressed: unknown;

export function PrintButtons({ fileName, pages, face, onPrinted }: PrintButtonsProps) {
  const [progress, setProgress] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const making = useRef<AbortController>(undefined);
  useLayoutEffect(() => () => making.current?.abort(), []);
  const canPrint = pages.count <= MAX_PAGES_PRINTED;

  // The browser's own Print command prints the cards in the preview too.
  const beforePrint = useRef(() => {});
  beforePrint.current = () => {
    if (!canPrint) return clearSheets();
    prepareSheets(pages, face);
    onPrinted?.();
  };
  useLayoutEffect(() => {
    const listener = () => (lastPressed ?? beforePrint) === beforePrint && beforePrint.current();
    addEventListener('beforeprint', listener);
    return () => {
      removeEventListener('beforeprint', listener);
      if (lastPressed === beforePrint) lastPressed = undefined;
      clearSheets();
    };
  }, []);

  async function savePdf() {
    making.current = new AbortController();
    setProblem(undefined);
    setProgress(0);
    try {
      const file = await makePdf(pages, face, making.current.signal, setProgress);
      if (!file) return;
      download(fileName, file);
      onPrinted?.();
    } catch (error) {
      console.error(error);
      setProblem(
        t('The PDF could not be made, and nothing was saved. Check the connection, or try fewer cards.'),
      );
    } finally {
      setProgress(undefined);
    }
  }

  function printNow() {
    if (!canPrint) {
      return setProblem(
        t('A browser can print {max, number} pages at a time. Download the PDF instead.', {
          max: MAX_PAGES_PRINTED,
        }),
      );
    }
    setProblem(undefined);
    lastPressed = beforePrint;
    // Safari on iOS may send no beforeprint event.
    beforePrint.current();
    print();
  }

  const isMaking = progress !== undefined;
  return (
    <>
      <Problem message={problem} />
      <div class="row">
        <Button look="primary large" onClick={isMaking ? () => making.current?.abort() : savePdf}>
          {isMaking ? t('Stop') : t('Download PDF')}
        </Button>
        {isMaking ? (
          <progress aria-label={t('Making the PDF')} value={progress} />
        ) : (
          <Button look="large" onClick={printNow}>
            {t('Print')}
          </Button>
        )}
      </div>
    </>
  );
}
