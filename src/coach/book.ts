import type { Position, Search } from './search.ts';

/** An opening book: the optimal move, and the book for each reply. scripts/books.ts computes them. */
export interface Book {
  readonly move: string;
  readonly after?: { readonly [reply: string]: Book | undefined };
}

/** Smaller positions are solved instantly at run time, so a book leaves them out. */
const MIN_SECRETS = 3;

export interface Notation<P> {
  move(move: number): string;
  replies(position: P, move: number): Iterable<readonly [reply: string, part: P]>;
}

export function writeBook<P extends Position>(search: Search<P>, position: P, notation: Notation<P>): Book {
  const solution = search.best(position);
  if (!solution) throw new Error('The search ran out of budget');
  const after = [...notation.replies(position, solution.move)]
    .filter(([, part]) => part.secrets.length >= MIN_SECRETS)
    .map(([reply, part]) => [reply, writeBook(search, part, notation)]);
  return {
    move: notation.move(solution.move),
    ...(after.length > 0 && { after: Object.fromEntries(after) }),
  };
}
