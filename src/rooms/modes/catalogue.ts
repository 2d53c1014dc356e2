import type { GameId } from '../../games/catalogue.ts';

// Holds no rules, so that a page can describe the modes without loading them.

export const MODE_IDS = ['race', 'turns', 'hall', 'paced'] as const;
export type Mode = (typeof MODE_IDS)[number];

interface ModeTraits {
  readonly games: readonly GameId[];
  /** Each player has a board of their own, and may give it up. */
  readonly hasOwnBoards: boolean;
  /** Players are ranked against each other. */
  readonly hasLeaders: boolean;
  /** The host calls, at a pace if one is set, and the players hold cards. */
  readonly hasCards: boolean;
  readonly hasTeams: boolean;
  /** The next round can start by itself. */
  readonly canAdvance: boolean;
}

const PUZZLE_GAMES = ['hangman', 'bulls', 'ghosts'] as const;
const NONE = { hasOwnBoards: false, hasLeaders: false, hasCards: false, hasTeams: false, canAdvance: false };
const CONTEST = { ...NONE, games: PUZZLE_GAMES, hasOwnBoards: true, hasLeaders: true, hasTeams: true };

export const MODES: Readonly<Record<Mode, ModeTraits>> = {
  race: { ...CONTEST, canAdvance: true },
  turns: { ...NONE, games: PUZZLE_GAMES, canAdvance: true },
  hall: { ...NONE, games: ['bingo'], hasLeaders: true, hasCards: true },
  paced: { ...CONTEST, games: [...PUZZLE_GAMES, 'bingo'] },
};

/** The first is the default. */
export function modesOf(game: GameId): Mode[] {
  return MODE_IDS.filter((mode) => MODES[mode].games.includes(game));
}
