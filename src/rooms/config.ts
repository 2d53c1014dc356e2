import * as v from 'valibot';
import { GAMES_WITH_VARIANTS } from '../coach/variants/games.ts';
import { chanceFor } from '../core/chance.ts';
import type { Puzzle } from '../core/game.ts';
import { ok, type Result } from '../core/result.ts';
import { dealSession } from '../core/session.ts';
import { validate } from '../core/validate.ts';
import type { GameId } from '../games/catalogue.ts';
import { GAMES, PLAYABLE_FILTERS } from '../games/games.ts';
import type { Entry, EntryDetails } from '../words/entry.ts';
import { entriesSchema } from '../words/entry-schema.ts';
import type { Mode } from './modes/catalogue.ts';
import type { Deck, Display } from './protocol.ts';

/** A host's set-up, checked and complete. It holds the secrets, so it never leaves the server. */
export interface RoomConfig {
  readonly game: GameId;
  readonly mode: Mode;
  readonly options: Readonly<Record<string, unknown>>;
  readonly seed: string;
  readonly rounds?: number | undefined;
  readonly seconds?: number | undefined;
  readonly cards?: number | undefined;
  readonly paper?: number | undefined;
  readonly minutes?: number | undefined;
  readonly days?: number | undefined;
  readonly teams?: number | undefined;
  readonly autoAdvance?: number | undefined;
  readonly display?: Display | undefined;
  readonly hints?: boolean | undefined;
  readonly deviceVoice?: boolean | undefined;
  /** Paced: how many puzzles each player gets, and how many tries at each. */
  readonly puzzlesPerRound?: number | undefined;
  readonly tries?: number | undefined;
  /** How many words of its list the game can use. Logs of format 1 lack it. */
  readonly usableWords?: number | undefined;
  /** Every puzzle that a room can play, stored in place of a long list. */
  readonly puzzles?: readonly Puzzle[] | undefined;
}

/** The option by which the host gives a secret of their own. */
const OWN_SECRET_OPTIONS: Readonly<Record<GameId, string | undefined>> = {
  hangman: 'word',
  bulls: 'secret',
  ghosts: 'at',
  bingo: undefined,
};

/** Self-paced Bingo has the rules of homework's Bingo, and not those of a hall. */
export function isPacedBingo({ game, mode }: RoomConfig): boolean {
  return game === 'bingo' && mode === 'paced';
}

export function dealRound(config: RoomConfig, round: number): Result<Puzzle> {
  const { game, options, seed, puzzles, display } = config;
  const stored = puzzles?.[round];
  if (stored) return ok(stored);
  // A call gets its card once all the words of the run are known.
  if (isPacedBingo(config))
    return ok({ rules: 1, ...chanceFor(seed, round).fromDeck(options.words as Entry[]) });
  const session = dealSession<object, unknown>(GAMES_WITH_VARIANTS[game], options, { seed, round });
  if (!session.ok) return session;
  const { puzzle } = session.value.record();
  return ok(display?.clue === 'never' ? withoutClue(puzzle) : puzzle);
}

/** The secret of a game with words, as its list spells it. */
export function wordOf({ word, secret }: Puzzle & { word?: string; secret?: string }): string {
  return word ?? secret ?? '';
}

function withoutClue({ clue, picture, ...puzzle }: Puzzle & EntryDetails): Puzzle {
  return puzzle;
}

export function dealRounds(config: RoomConfig, first: number, count: number): Result<Puzzle[]> {
  // A list that comes from the log would otherwise be checked again for each puzzle.
  const words = validate(v.optional(entriesSchema), config.options.words, 'bad-option');
  if (!words.ok) return words;
  const checked = words.value ? { ...config, options: { ...config.options, words: words.value } } : config;
  const puzzles: Puzzle[] = [];
  while (puzzles.length < count) {
    const puzzle = dealRound(checked, first + puzzles.length);
    if (!puzzle.ok) return puzzle;
    puzzles.push(puzzle.value);
  }
  return ok(puzzles);
}

/** The entries that the game can use. Undefined unless it deals a list word by word. */
export function usableEntries(config: RoomConfig): readonly Entry[] | undefined {
  const { game, options } = config;
  if (isPacedBingo(config)) return options.words as Entry[] | undefined;
  return options.words && options.variant === undefined ? filterFor(game, options) : undefined;
}

function filterFor<Id extends GameId>(game: Id, input: object): readonly Entry[] | undefined {
  const options = GAMES[game].parseOptions(input);
  const filtered = options.ok ? PLAYABLE_FILTERS[game]?.(options.value) : undefined;
  return filtered?.ok ? filtered.value.usable : undefined;
}

export function deckOf({ game, options, usableWords }: RoomConfig, dealt: number): Deck | null {
  const option = OWN_SECRET_OPTIONS[game];
  const isOwnSecret = option !== undefined && options[option] !== undefined;
  const size = isOwnSecret ? 1 : usableWords;
  return size === undefined ? null : { size, left: Math.max(0, size - dealt), isOwnSecret };
}
