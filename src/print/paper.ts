import type { Mark, Size } from './drawing.ts';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

export const PAPER_SIZES: Readonly<Record<Paper, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};
/** The regions that use Letter paper, as Unicode CLDR lists them. */
const LETTER_REGION = /[-_](BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/i;

/** The usual paper where a locale such as `es-MX` or `en_US.UTF-8` is used. A4 if it names no region. */
export function paperOfRegion(locale: string): Paper {
  return LETTER_REGION.test(locale.replace(/[.@].*|-[a-z]-.*/i, '')) ? 'letter' : 'a4';
}

/** Ten millimetres, which any printer can reach. */
export const MARGIN = 28.5;

/** A document whose pages are each drawn only when asked for. */
export interface Pages extends Size {
  readonly title: string;
  readonly count: number;
  /** `index` runs from 0. */
  draw(index: number): Mark[];
}
