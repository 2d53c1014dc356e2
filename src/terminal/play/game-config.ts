import type { Result } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { ViewOf } from '../../games/games.ts';
import { type Message, msg } from '../../i18n/messages.ts';
import { createBingoDriver } from './bingo-driver.ts';
import type { GameDriver } from './game-driver.ts';
import type { RuleFlags } from './settings.ts';

/** How a game is set up at the terminal, where games differ. */
interface GameConfig<View> {
  readonly defaults?: RuleFlags;
  /** The option that takes a secret of one's own, and how a second person is asked for it. */
  readonly secret?: { readonly option: string; readonly question: Message; readonly takesClue?: true };
  /** Whether the same puzzle is offered again once it is over. */
  readonly canRetry?: true;
  /** The flags that deal another puzzle like one that was set by hand or came in a code. */
  rulesOf(view: View): RuleFlags;
  /** `saved` is what an earlier driver's `toJSON` gave. */
  createDriver?(saved?: unknown): Result<GameDriver>;
}

const GAME_CONFIGS: { readonly [Id in GameId]: GameConfig<ViewOf<Id>> } = {
  hangman: {
    defaults: { lives: 9 },
    secret: {
      option: 'word',
      question: msg('Type a word or phrase for the others to guess.'),
      takesClue: true,
    },
    rulesOf: ({ maxLives, lang, strict }) => ({ lives: maxLives, lang, strict }),
  },
  bulls: {
    secret: { option: 'secret', question: msg('Type a code like 3826, or a word with no repeated letter.') },
    rulesOf: ({ length, symbols, repeats, limit, lang, strict }) => ({
      limit: limit ?? undefined,
      ...(lang === null ? { length, symbols: symbols.join(''), repeats } : { lang, strict }),
    }),
  },
  ghosts: {
    secret: {
      option: 'at',
      question: msg('Type where the ghosts hide, like A1,C2,E5: no two in a row or column.'),
    },
    canRetry: true,
    rulesOf: ({ tiles, ghosts, limit }) => ({ size: tiles.length, ghosts, limit: limit ?? undefined }),
  },
  bingo: {
    createDriver: createBingoDriver,
    rulesOf: ({ format, players, prizes, claims, lang }) => ({
      ...(format.kind === 'words'
        ? { lang, size: format.rows, free: format.freeCentre }
        : { balls: format.kind }),
      players: players ?? undefined,
      pattern: prizes.map(({ pattern }) => pattern),
      claims,
    }),
  },
};

export function gameConfig(game: GameId): GameConfig<object> {
  return GAME_CONFIGS[game];
}

/** The flags that deal another puzzle like this one, of the same variant. */
export function rulesLike(game: GameId, view: object): RuleFlags {
  const { variant, difficulty, hard } = view as Partial<ViewOf<'bulls'>>;
  const { limit, ...rules } = gameConfig(game).rulesOf(view);
  if (variant === 'logic') return { ...rules, variant, difficulty };
  return {
    ...rules,
    ...(limit !== undefined && { limit }),
    ...(variant && { variant }),
    ...(hard && { hard }),
  };
}
