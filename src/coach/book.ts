import type { Position, Search } from './search.ts';

/** Optimal play, worked out ahead by scripts/books.ts: a move, and what follows each reply. */
export interface Book {
  readonly move: string;
  readonly after?: { readonly [reply: string]: Book | undefined };
}

/** The live search settles smaller positions at once, so a book leaves them out. */
const FEWEST_SECRETS = 3;

export interface Notation<P> {
  move(move: number): string;
  replies(position: P, move: number): Iterable<readonly [reply: string, part: P]>;
}

export function writeBook<P extends Position>(search: Search<P>, position: P, notation: Notation<P>): Book {
  const plan = search.best(position);
  if (!plan) throw new Error('The search ran out of budget');
  const after = [...notation.replies(position, plan.move)]
    .filter(([, part]) => part.secrets.length >= FEWEST_SECRETS)
    .map(([reply, part]) => [reply, writeBook(search, part, notation)]);
  return { move: notation.move(plan.move), ...(after.length > 0 && { after: Object.fromEntries(after) }) };
}
