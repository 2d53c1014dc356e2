import * as v from 'valibot';
import { ok, type Result } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { validate } from '../../core/validate.ts';
import { tieWarning } from '../../games/bingo/card-wording.ts';
import { MAX_QUICK_PLAYERS } from '../../games/bingo/puzzle.ts';
import { describeWinners } from '../../games/bingo/wording.ts';
import type { SessionOf } from '../../games/games.ts';
import { t } from '../../i18n/messages.ts';
import { awardSchema, awardsOf } from '../../play/bingo/awards.ts';
import { cardsInPlay } from '../../play/bingo/standings.ts';
import type { GameDriver } from './game-driver.ts';

const DEFAULT_SECONDS = 5;

/** The awards of each finished game. The first release saved a sentence in their place. */
const gamesSchema = v.optional(v.array(v.union([v.array(awardSchema), v.string()])), () => []);

const asBingo = (session: Session) => session as SessionOf<'bingo'>;
const cardsOf = (session: Session) => cardsInPlay(asBingo(session), MAX_QUICK_PLAYERS);

/** Whether cards are claimed, so that the terminal is the caller's. */
export function isCalledGame(session: Session): boolean {
  return asBingo(session).view.claims !== 'auto';
}

export function createBingoDriver(saved?: unknown): Result<GameDriver> {
  const parsed = validate(gamesSchema, saved, 'damaged');
  if (!parsed.ok) return parsed;
  const games = parsed.value;
  const driver: GameDriver = {
    timer: { seconds: DEFAULT_SECONDS, running: false },
    scene: (session) => (isCalledGame(session) ? { watched: cardsOf(session) } : { hands: cardsOf(session) }),
    jsonView: (session) => ({ cards: cardsOf(session) }),
    savesBeforeFirstMove: isCalledGame,
    toJSON: () => games,

    openingNotices(session, rules, isFirstGame) {
      const { format, players, prizes } = asBingo(session).view;
      const id = isCalledGame(session) && !rules.series && isFirstGame && asBingo(session).hand(1)?.id;
      return [
        players !== 1 &&
          tieWarning(
            format,
            prizes.map(({ pattern }) => pattern),
          ),
        id && t('Card 1 is {id}. To call cards with other IDs, start with --series ID.', { id }),
      ].flatMap((notice) => notice || []);
    },

    nextOptions(session) {
      const id = isCalledGame(session) && asBingo(session).hand(1)?.id;
      return id ? { series: id, players: asBingo(session).view.players ?? undefined } : {};
    },

    finish(session) {
      games.push(awardsOf(asBingo(session).view, games.length + 1));
      driver.timer = { ...driver.timer, running: false };
    },

    summary: () =>
      games.map((awards, index) =>
        t('Game {game}: {winners}', {
          game: index + 1,
          winners:
            typeof awards === 'string'
              ? awards
              : awards.map(describeWinners).join(' ') || t('No prize was won.'),
        }),
      ),
  };
  return ok(driver);
}
