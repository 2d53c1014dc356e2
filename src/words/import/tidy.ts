// Soft hyphens, zero-width spaces and direction marks. Joiners stay, as Persian and emoji need them.
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]/g;
const UNTIDY = /[^!-~ ]|^ | $| {2}/;
// Normalising sorts a run of accents in quadratic time, and no language stacks this many.
const HEAPED_ACCENTS = /\p{M}{30}/u;

/** Text as an entry holds it: in NFC, on one line, with single spaces. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text;
  const spaced = text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim();
  return HEAPED_ACCENTS.test(spaced) ? spaced : spaced.normalize('NFC');
}
