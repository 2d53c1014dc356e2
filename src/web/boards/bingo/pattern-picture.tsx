import type { Format } from '../../../games/bingo/format.ts';
import { readPattern } from '../../../games/bingo/patterns.ts';
import './card.css';

/** One em high. Of a pattern with several shapes, it draws number `example`, counted from 0 and wrapping around. */
export function PatternPicture({
  format,
  pattern,
  example = 0,
}: {
  format: Format;
  pattern: string;
  example?: number;
}) {
  const { rows, columns } = format;
  const read = readPattern(format, pattern);
  const shapes = read.ok ? read.value.shapes : [];
  const shape = shapes[example % shapes.length] ?? [];
  return (
    <svg class="pattern-picture" viewBox={`0 0 ${columns} ${rows}`} aria-hidden="true">
      {Array.from({ length: rows * columns }, (_, place) => (
        <rect
          key={place}
          class={shape.includes(place) ? 'needed' : ''}
          x={(place % columns) + 0.07}
          y={Math.floor(place / columns) + 0.07}
          width="0.86"
          height="0.86"
          rx="0.2"
        />
      ))}
    </svg>
  );
}
