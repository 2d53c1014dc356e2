import type { GameId } from '../../games/catalogue.ts';
import type { ViewOf } from '../../games/games.ts';
import type { RuleFlags } from './settings.ts';

/** How a game is set up at the terminal, where games differ. */
interface Habits<View> {
  readonly defaults?: RuleFlags;
  /** The option that takes a secret of one's own, and how a second person is asked for it. */
  readonly secret?: { readonly option: string; readonly question: string; readonly takesClue?: true };
  /** Whether the same puzzle is offered again once it is over. */
  readonly retries?: true;
  /** The flags that deal another puzzle like one that was set by hand or came in a code. */
  alike(view: View): RuleFlags;
}

const HABITS: { readonly [Id in GameId]?: Habits<ViewOf<Id>> } = {
  hangman: {
    defaults: { lives: 9 },
    secret: { option: 'word', question: 'Type a word or phrase for the others to guess.', takesClue: true },
    alike: ({ maxLives, lang, strict }) => ({ lives: maxLives, lang, strict }),
  },
  bulls: {
    secret: { option: 'secret', question: 'Type a code like 3826, or a word with no repeated letter.' },
    alike: ({ length, symbols, repeats, limit, lang, strict }) => ({
      limit: limit ?? undefined,
      ...(lang === null ? { length, symbols: symbols.join(''), repeats } : { lang, strict }),
    }),
  },
  ghosts: {
    secret: {
      option: 'at',
      question: 'Type where the ghosts hide, like A1,C2,E5: no two in a row or column.',
    },
    retries: true,
    alike: ({ tiles, ghosts, limit }) => ({ size: tiles.length, ghosts, limit: limit ?? undefined }),
  },
  bingo: {
    alike: ({ format, players, prizes, claims, lang }) => ({
      ...(format.kind === 'words'
        ? { lang, size: format.rows, free: format.freeCentre }
        : { balls: format.kind }),
      players: players ?? undefined,
      pattern: prizes.map(({ pattern }) => pattern),
      claims,
    }),
  },
};

export function gameConfig(game: GameId): Habits<object> {
  return HABITS[game] ?? { alike: () => ({}) };
}
