import { type Code, Scorer, type Shape, winningReply } from '../bulls/codes.ts';
import { groupBy } from '../collections.ts';
import { StepBudget } from '../search.ts';

// Saved games replay through this file, so its replies must never change. Fixtures freeze them.
// A stronger rule would be a new value of the puzzle's `strategy`.

/** Every secret of a game. */
export interface SecretSpace {
  readonly shape: Shape;
  readonly scorer: Scorer;
}

/** Without `codes`, every code of the shape. */
export function secretSpace(shape: Shape, codes?: readonly Code[]): SecretSpace {
  return { shape, scorer: new Scorer(shape, codes) };
}

/** How many guesses ahead it looks. One more would take seconds. */
const HORIZON = 3;
const MAX_GUESSES_TO_TRY = 10_000;
const GUESSES_TO_FOLLOW = 10;
/** A larger part is taken to hold out past the horizon. */
const MAX_SECRETS_TO_SEARCH = 75;
const STEPS = 800_000;

/** Decides whether secrets hold out against a strong player for some guesses. Secrets are numbers in the space. */
class Lookahead {
  readonly #space: SecretSpace;
  readonly #guesses: Scorer;
  readonly #win: number;
  /** The most secrets that one guess can tell apart. */
  readonly #replyCount: number;
  readonly #budget = new StepBudget(STEPS);
  readonly #rows = new Map<number, Uint8Array>();

  /** In a large space the player is taken to guess only codes that fitted before this reply. */
  constructor(space: SecretSpace, fitting: readonly number[]) {
    const { shape, scorer } = space;
    const isSmall = scorer.count <= MAX_GUESSES_TO_TRY;
    this.#space = space;
    this.#guesses = isSmall
      ? scorer
      : new Scorer(
          shape,
          fitting.map((secret) => scorer.codeAt(secret)),
        );
    this.#win = winningReply(shape);
    this.#replyCount = ((shape.length + 1) * (shape.length + 2)) / 2 - 1;
  }

  /** Once the budget is spent it is always false. */
  survives(secrets: readonly number[], guesses: number): boolean {
    if (secrets.length <= guesses) return false;
    if (secrets.length > this.#capacity(guesses)) return true;
    if (this.#budget.spent) return false;
    return this.#evenestGuesses(secrets, this.#capacity(guesses - 1)).every((guess) =>
      [...groupBy(secrets, (secret) => this.#row(secret)[guess]).values()]
        .sort((a, b) => b.length - a.length)
        .some((part) => this.survives(part, guesses - 1)),
    );
  }

  /** The guesses that leave fewest pairs of secrets together, of those that leave no part above `maxPart`. */
  #evenestGuesses(secrets: readonly number[], maxPart: number): number[] {
    const rows = secrets.map((secret) => this.#row(secret));
    const sizes = new Int32Array(this.#win + 1);
    const best: { guess: number; pairs: number }[] = [];
    let toBeat = Number.POSITIVE_INFINITY;
    let steps = 0;
    // Each guess counts up from its own floor, which saves clearing the sizes.
    for (let guess = 0, floor = 0; guess < this.#guesses.count; guess++, floor += maxPart + 1) {
      let pairs = 0;
      for (let index = 0; index < rows.length && pairs < toBeat; index++, steps++) {
        const reply = (rows[index] as Uint8Array)[guess] as number;
        const others = Math.max((sizes[reply] as number) - floor, 0);
        sizes[reply] = floor + others + 1;
        pairs = others === maxPart ? Number.POSITIVE_INFINITY : pairs + others;
      }
      if (pairs >= toBeat) continue;
      best.push({ guess, pairs });
      best.sort((a, b) => a.pairs - b.pairs).splice(GUESSES_TO_FOLLOW);
      if (pairs === 0) break;
      toBeat = best[GUESSES_TO_FOLLOW - 1]?.pairs ?? toBeat;
    }
    this.#budget.spend(steps);
    return best.map(({ guess }) => guess);
  }

  /** No more secrets than this can all be found within so many guesses. */
  #capacity(guesses: number): number {
    return guesses === 0 ? 0 : 1 + (this.#replyCount - 1) * this.#capacity(guesses - 1);
  }

  /** The reply to every guess, if this is the secret. */
  #row(secret: number): Uint8Array {
    let row = this.#rows.get(secret);
    if (!row) {
      row = this.#guesses.replies(this.#space.scorer.codeAt(secret));
      this.#rows.set(secret, row);
      this.#budget.spend(row.length);
    }
    return row;
  }
}

/** The parts are in the order of their first secrets. */
function splitByReply(
  replies: Uint8Array,
  fitting: readonly number[],
  replyCount: number,
): Map<number, number[]> {
  const parts = Array.from({ length: replyCount }, (): number[] => []);
  for (let index = 0; index < fitting.length; index++)
    (parts[replies[index] as number] as number[]).push(fitting[index] as number);
  const found = [...parts.entries()].filter(([, part]) => part.length > 0);
  return new Map(found.sort(([, a], [, b]) => (a[0] as number) - (b[0] as number)));
}

/**
 * Splits the secrets that fit by their reply to `guess`, and keeps the part that holds out for most guesses,
 * or among equals the largest. `tiebreak` varies the choice between parts that are equal in both.
 */
export function chooseCodes(space: SecretSpace, fitting: readonly number[], guess: Code, tiebreak: number) {
  const { shape, scorer } = space;
  const byReply = splitByReply(scorer.repliesAmong(guess, fitting), fitting, winningReply(shape) + 1);
  const parts = [...byReply]
    .filter(([reply]) => reply !== winningReply(shape))
    .map(([, part]) => part)
    .sort((a, b) => b.length - a.length);
  const tied = parts.filter((part) => part.length === parts[0]?.length);
  let kept = tied[tiebreak % tied.length] ?? fitting;

  if (kept.length <= MAX_SECRETS_TO_SEARCH) {
    const lookahead = new Lookahead(space, fitting);
    for (let guesses = 1; guesses <= HORIZON; guesses++) {
      const lasting = [kept, ...parts].find(
        (part, place) => (place === 0 || part !== kept) && lookahead.survives(part, guesses),
      );
      if (!lasting) break;
      kept = lasting;
    }
  }
  const [, dropped] = [...byReply].sort(([a], [b]) => b - a).find(([, part]) => part !== kept) ?? [];
  return { kept, most: parts[0]?.length ?? 1, dropped: byReply.size > 1 ? dropped?.[0] : undefined };
}
