import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../i18n/messages.ts';
import type { Face } from '../../../print/face.ts';
import type { Pages } from '../../../print/paper.ts';
import { svgWriter } from '../../../print/svg.ts';
import { Button } from '../../ui/button.tsx';
import './cards.css';

/** The same drawing that is printed, one page at a time. */
export function Preview({ pages, face }: { pages: Pages; face: Face }) {
  const [wanted, setWanted] = useState(0);
  const index = Math.min(wanted, pages.count - 1);
  const paper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (paper.current) paper.current.innerHTML = svgWriter(pages, face.has, 'preview-image')(index);
  }, [pages, index]);
  const turn = (by: number) => setWanted((index + by + pages.count) % pages.count);
  return (
    <figure class="print-preview">
      <div
        ref={paper}
        role="img"
        aria-label={t('Preview of page {page, number}', { page: index + 1 })}
        style={{ '--shape': pages.width / pages.height }}
      />
      <figcaption>
        <Button look="quiet" repeatable disabled={pages.count === 1} onClick={() => turn(-1)}>
          {t('Previous')}
        </Button>
        <span role="status">
          {t('Page {page, number} of {total, number}', { page: index + 1, total: pages.count })}
        </span>
        <Button look="quiet" repeatable disabled={pages.count === 1} onClick={() => turn(1)}>
          {t('Next')}
        </Button>
      </figcaption>
    </figure>
  );
}
