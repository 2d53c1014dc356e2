import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { Format } from '../../../games/bingo/format.ts';
import { scrolling } from '../../ui/scrolling.ts';
import { useSize } from '../../ui/size.ts';
import './card.css';

const GAP = 8;
const CAPTION = 30;

/** Lays out `count` cards as large as they will go. Too many to read at once, they scroll. */
export function CardSpread({
  format,
  count,
  children,
}: {
  format: Format;
  count: number;
  children: ComponentChildren;
}) {
  const box = useRef<HTMLElement>(null);
  const { width, height } = useSize(box);
  const isWords = format.kind === 'words';
  const heading = format.kind === 75 ? 0.4 : 0;
  const tallness = ((format.rows + heading) / format.columns) * (isWords ? 0.56 : 1);
  const narrowest = Math.min(format.columns * (isWords ? 58 : 23), width);
  const widthWith = (across: number) => (width - GAP * (across - 1)) / across;
  const fitting = Array.from({ length: count }, (_, index) => {
    const down = Math.ceil(count / (index + 1));
    return Math.min(widthWith(index + 1), ((height - GAP * (down - 1)) / down - CAPTION) / tallness);
  });
  const largest = Math.max(...fitting);
  const whenScrolling = widthWith(Math.floor((width + GAP) / (narrowest + GAP)));
  const cardWidth = Math.floor(largest >= narrowest ? largest : whenScrolling);
  return (
    <section
      class="card-spread"
      ref={box}
      {...scrolling('Cards')}
      style={{ '--card-width': `${cardWidth}px`, gap: `${GAP}px` }}
    >
      {width > 0 && children}
    </section>
  );
}
