/** How a pupil did on the first try at one word. */
export interface Mark {
  readonly isFound: boolean;
  readonly isHinted: boolean;
  /** Misses in Hangman and Bingo, and guesses in Bulls and Cows. */
  readonly cost: number;
}

/** A year's marks are many, so each is stored as one number. Null is a word that the pupil did not play. */
export type PackedMark = number | null;

export function packMark({ isFound, isHinted, cost }: Mark): number {
  return cost * 4 + Number(isHinted) * 2 + Number(isFound);
}

export function unpackMark(packed: number): Mark {
  return { isFound: packed % 2 === 1, isHinted: packed % 4 >= 2, cost: Math.floor(packed / 4) };
}

export interface Score {
  readonly found: number;
  readonly played: number;
}

/** A word that was not played counts neither for nor against. */
export function scoreOf(marks: readonly (PackedMark | undefined)[]): Score {
  let [found, played] = [0, 0];
  for (const mark of marks) {
    if (typeof mark !== 'number') continue;
    played++;
    found += mark % 2;
  }
  return { found, played };
}

export function percentOf({ found, played }: Score): number | undefined {
  return played > 0 ? Math.round((found / played) * 100) : undefined;
}
