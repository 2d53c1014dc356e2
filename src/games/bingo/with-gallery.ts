import { joinDrawing, splitDrawing } from './drawn-pattern.ts';
import type { Format } from './format.ts';
import { galleryFor } from './gallery.ts';
import { patternNames } from './patterns.ts';
import { seriesFor } from './puzzle.ts';
import { bingo as rules } from './rules.ts';

/** Replaces each gallery id in a pattern, such as `kite` or `kite@rotated`, by its drawing. The rest is unchanged. */
export function resolveGalleryIds(format: Format, text: string): string {
  function resolve(part: string): string {
    if (part.includes('/') || patternNames(format).includes(part)) return part;
    const { drawing: typed, placement } = splitDrawing(part);
    const found = galleryFor(format).find(({ id }) => id.replaceAll('-', '') === typed.replaceAll('-', ''));
    if (!found) return part;
    return part.includes('@') ? joinDrawing({ ...splitDrawing(found.text), placement }) : found.text;
  }
  return text.split(',').map(resolve).join();
}

/** Bingo whose `pattern` option also takes the gallery's ids. */
export const bingo: typeof rules = {
  ...rules,
  deal(options, chance) {
    const series = options.pattern === undefined ? undefined : seriesFor(options, 'format');
    if (!series?.ok) return rules.deal(options, chance);
    const pattern = [options.pattern ?? []]
      .flat()
      .map((text) => resolveGalleryIds(series.value.format, text));
    return rules.deal({ ...options, pattern }, chance);
  },
};
