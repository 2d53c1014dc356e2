import type { Book } from '../book.ts';
import { type Code, type Evidence, replyNumber, type Shape } from './codes.ts';
import { extended, placePermutations, type Symmetry, transformed } from './symmetry.ts';

// Each import is written out, so that bundlers give every book a file of its own.
// i18n-ignore: the keys are a length, a number of symbols, and whether they repeat
const BOOKS: Record<string, () => Promise<{ default: Book }>> = {
  '4 10 false': () => import('./4-of-10.generated.json'),
  '4 9 false': () => import('./4-of-9.generated.json'),
  '4 6 true': () => import('./4-of-6-repeats.generated.json'),
};

export async function bookFor({ length, symbols, repeats }: Shape): Promise<Book | undefined> {
  return (await BOOKS[`${length} ${symbols} ${repeats}`]?.())?.default;
}

const codeOf = ({ move }: Book): Code => [...move].map(Number);

/** The book's next guess, if the game so far is one of its lines with places reordered and symbols renamed. */
export function bookGuess(book: Book, shape: Shape, evidence: readonly Evidence[]): Code | undefined {
  const line = [book];
  for (const { bulls, cows } of evidence) {
    const next = line.at(-1)?.after?.[replyNumber(shape.length, bulls, cows)];
    if (!next) return undefined;
    line.push(next);
  }
  for (const reordering of placePermutations(shape.length)) {
    const symmetry = evidence.reduce<Symmetry | undefined>(
      (soFar, { code }, turn) => soFar && extended(soFar, codeOf(line[turn] as Book), code),
      reordering,
    );
    if (symmetry) return transformed(symmetry, codeOf(line.at(-1) as Book), shape.symbols);
  }
  return undefined;
}
