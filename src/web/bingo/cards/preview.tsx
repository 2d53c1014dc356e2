import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../../i18n/format.ts';
import type { Face } from '../../../print/face.ts';
import type { Pages } from '../../../print/pages.ts';
import { pageSvg } from '../../../print/svg.ts';
import { Button } from '../../ui/button.tsx';

/** The very drawing that is printed, a page at a time. */
export function Preview({ pages, face }: { pages: Pages; face: Face }) {
  const [wanted, setWanted] = useState(0);
  const index = Math.min(wanted, pages.count - 1);
  const paper = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (paper.current) paper.current.innerHTML = pageSvg(pages, index, face.has);
  }, [pages, index]);
  const turn = (by: number) => setWanted((index + by + pages.count) % pages.count);
  return (
    <figure class="print-preview">
      <div
        ref={paper}
        role="img"
        aria-label={`Preview of page ${index + 1}`}
        style={{ '--shape': pages.width / pages.height }}
      />
      <figcaption>
        <Button look="quiet" disabled={pages.count === 1} onClick={() => turn(-1)}>
          Previous
        </Button>
        <span role="status">
          Page {formatNumber(index + 1)} of {formatNumber(pages.count)}
        </span>
        <Button look="quiet" disabled={pages.count === 1} onClick={() => turn(1)}>
          Next
        </Button>
      </figcaption>
    </figure>
  );
}
