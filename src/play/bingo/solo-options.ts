import { type Random, shuffled } from '../../core/random.ts';
import { type BingoOptions, QUICK_GAME_BALLS } from '../../games/bingo/puzzle.ts';
import { distinctEntries } from '../../words/entry.ts';

/** With more words, most calls would not be on the player's card. */
const MAX_TAPPED_WORDS = 40;

/** A solo game that is marked by tapping has claims, so that it waits for the player's last tap. */
export function soloOptions(options: BingoOptions, random: Random): BingoOptions {
  const detail = options.callBy === 'word' ? undefined : options.callBy;
  if (!detail && options.claims !== 'open') return options;
  const tapped = { ...options, claims: 'open', players: options.players ?? 1 } as const;
  if (!options.words) return { ...tapped, balls: options.balls ?? QUICK_GAME_BALLS };
  const words = shuffled(distinctEntries(options.words), random);
  if (detail) words.sort((a, b) => Number(!a[detail]) - Number(!b[detail]));
  return { ...tapped, words: words.slice(0, MAX_TAPPED_WORDS) };
}
