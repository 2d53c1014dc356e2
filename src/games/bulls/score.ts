export interface Score {
  /** Right symbols in the right place. */
  readonly bulls: number;
  /** Right symbols in another place. */
  readonly cows: number;
}

/** Each symbol of the secret is matched at most once, bulls first. */
export function score<Symbol>(secret: readonly Symbol[], guess: readonly Symbol[]): Score {
  const unmatched = secret.filter((symbol, place) => symbol !== guess[place]);
  const bulls = secret.length - unmatched.length;
  let cows = 0;
  guess.forEach((symbol, place) => {
    const match = symbol === secret[place] ? -1 : unmatched.indexOf(symbol);
    if (match < 0) return;
    unmatched.splice(match, 1);
    cows++;
  });
  return { bulls, cows };
}
