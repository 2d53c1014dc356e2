import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Format } from '../../../games/bingo/format.ts';
import { t } from '../../../i18n/messages.ts';
import { scrolling } from '../../ui/scrolling.ts';
import { useSize } from '../../ui/size.ts';
import './card.css';

export const MAX_CARDS_SHOWN = 30;
const GAP = 8;
const CAPTION = 30;

/** Lays out `count` cards as large as they fit. If they would be too small to read, they scroll. */
export function CardSpread({
  format,
  count,
  hasPictures,
  children,
}: {
  format: Format;
  count: number;
  hasPictures?: boolean;
  children: ComponentChildren;
}) {
  const box = useRef<HTMLElement>(null);
  const { width, height } = useSize(box);
  const isWords = format.kind === 'words';
  const heading = format.kind === 75 ? 0.4 : 0;
  const aspect = ((format.rows + heading) / format.columns) * (isWords && !hasPictures ? 0.56 : 1);
  // Long words can make a card wider than it was told to be.
  const [wordsWidth, setWordsWidth] = useState(0);
  const minWidth = Math.max(wordsWidth, Math.min(format.columns * (isWords ? 58 : 23), width));
  const widthWith = (across: number) => (width - GAP * (across - 1)) / across;
  const fitting = Array.from({ length: count }, (_, index) => {
    const down = Math.ceil(count / (index + 1));
    return Math.min(widthWith(index + 1), ((height - GAP * (down - 1)) / down - CAPTION) / aspect);
  });
  const largest = Math.max(...fitting);
  const whenScrolling = Math.max(
    minWidth,
    widthWith(Math.max(1, Math.floor((width + GAP) / (minWidth + GAP)))),
  );
  const cardWidth = Math.floor(largest >= minWidth ? largest : whenScrolling);
  useLayoutEffect(() => {
    const tables = isWords ? [...(box.current?.querySelectorAll('table') ?? [])] : [];
    const widest = Math.max(0, ...tables.map(({ offsetWidth }) => offsetWidth));
    if (widest > cardWidth + 1) setWordsWidth(widest);
  });
  return (
    <section
      class="card-spread"
      ref={box}
      {...scrolling(t('Cards'))}
      style={{ '--card-width': `${cardWidth}px`, '--spread-height': height, gap: `${GAP}px` }}
    >
      {width > 0 && children}
    </section>
  );
}
