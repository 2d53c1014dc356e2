import type { GameId } from '../../games/catalogue.ts';
import type { ViewOf } from '../../games/games.ts';
import { readTile } from '../../games/ghosts/board.ts';
import { currentLocale } from '../../i18n/locale.ts';
import { t } from '../../i18n/messages.ts';
import { dailyLanguage } from '../daily/daily.ts';
import { dailyTitle } from '../daily/puzzles.ts';
import { variantTitle } from '../variant-title.ts';
import type { GameResult } from './results.ts';

interface ShareFormat<View> {
  outcome(status: GameResult['status'], score: number): string;
  /** A mark for each move, with no letter, symbol or tile in it, and what the marks mean. */
  moves?(view: View): { marks: string[]; key: string };
}

interface SharedResult extends GameResult {
  /** Set where the clue was hidden until it was asked for, as in the daily Hangman. */
  readonly usedClue?: boolean | undefined;
}

const ENGLISH_MARKS = { bull: 'B', cow: 'c', ghost: 'G' };
/** Other languages have no use for English initials. */
const NEUTRAL_MARKS = { bull: '●', cow: '○', ghost: '●' };

const localMarks = () => (currentLocale() === 'en' ? ENGLISH_MARKS : NEUTRAL_MARKS);

const SHARE_FORMATS: { readonly [Id in GameId]: ShareFormat<ViewOf<Id>> } = {
  hangman: {
    outcome: (status, score) =>
      status === 'won'
        ? t('Won with {score, plural, one {# miss} other {# misses}}', { score })
        : t('Lost with {score, plural, one {# miss} other {# misses}}', { score }),
    moves: ({ guesses }) => ({
      marks: guesses.map(({ found }) => (found ? '+' : '-')),
      key: t('(+ hit, - miss)'),
    }),
  },
  bulls: {
    outcome: (status, score) =>
      status === 'won'
        ? t('Won after {score, plural, one {# guess} other {# guesses}}', { score })
        : t('Lost after {score, plural, one {# guess} other {# guesses}}', { score }),
    moves({ guesses, length }) {
      const { bull, cow } = localMarks();
      return {
        marks: guesses.map(({ bulls, cows }) => (bull.repeat(bulls) + cow.repeat(cows)).padEnd(length, '-')),
        key: t('({bull} bull, {cow} cow)', { bull, cow }),
      };
    },
  },
  ghosts: {
    outcome: (status, score) =>
      status === 'won'
        ? t('Won after {score, plural, one {# flip} other {# flips}}', { score })
        : t('Lost after {score, plural, one {# flip} other {# flips}}', { score }),
    moves({ flipped, tiles }) {
      const { ghost } = localMarks();
      const markOf = { ghost, treat: '*', empty: '-' };
      return {
        marks: flipped.map((name) => {
          const tile = readTile(name, tiles.length);
          return markOf[(tile.ok && tiles[tile.value.row]?.[tile.value.column]) || 'empty'];
        }),
        key: t('({ghost} ghost, * candy, - empty)', { ghost }),
      };
    },
  },
  bingo: {
    outcome: (status, score) =>
      status === 'won'
        ? t('Won after {score, plural, one {# call} other {# calls}}', { score })
        : t('Lost after {score, plural, one {# call} other {# calls}}', { score }),
  },
};

function withNotes(outcome: string, { par, assisted }: GameResult): string {
  if (par === undefined) return assisted ? t('{outcome}, using hints', { outcome }) : outcome;
  return assisted
    ? t('{outcome} (par {par}), using hints', { outcome, par })
    : t('{outcome} (par {par})', { outcome, par });
}

/** A finished game in a few lines of text that do not reveal the secret. `link` may be a puzzle code. */
export function shareText<Id extends GameId>(
  game: Id,
  view: ViewOf<Id>,
  result: SharedResult,
  link?: string,
): string {
  const { status, score, daily, variant, usedClue, lang = 'en' } = result;
  // Each language has its own daily word, so only an English word in English text goes without saying.
  const title =
    daily && game === 'hangman'
      ? dailyTitle({ game, lang }, dailyLanguage() === 'en' ? 'en' : '')
      : variantTitle(game, variant);
  const format: ShareFormat<ViewOf<Id>> = SHARE_FORMATS[game];
  // A logic puzzle's moves are only its answer.
  const isLogic = variant === 'logic';
  const moves = isLogic ? undefined : format.moves?.(view);
  const verdict = status === 'won' ? t('Solved') : t('Not solved');
  return [
    daily ? t('Parlour {title}, daily {date}', { title, date: daily }) : t('Parlour {title}', { title }),
    isLogic
      ? withNotes(verdict, { ...result, par: undefined })
      : withNotes(format.outcome(status, score), result),
    ...(usedClue === undefined ? [] : [usedClue ? t('With the clue') : t('Without the clue')]),
    ...(moves?.marks.length ? [moves.marks.join(' '), moves.key] : []),
    ...(link ? [link] : []),
  ].join('\n');
}
