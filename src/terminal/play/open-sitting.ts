import { resolve } from 'node:path';
import type { Session } from '../../core/session.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { GAMES } from '../../games/games.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { dailyDeal, hasDaily } from '../../play/daily/daily.ts';
import type { Display } from '../display/display.ts';
import { BadInput, unwrap } from '../failure.ts';
import type { PlayFlags } from '../flags/play-flags.ts';
import { loadWords } from '../load-words.ts';
import type { Warn } from '../store/folder.ts';
import { SavedGames } from '../store/saved-games.ts';
import { Statistics } from '../store/statistics.ts';
import { newCourse } from './course.ts';
import { deal, dealAsked, listSize } from './deal.ts';
import { gameConfig } from './game-config.ts';
import type { RuleFlags } from './settings.ts';
import { type Keeping, TerminalSession } from './terminal-session.ts';

/** A game command's flags, with those that make the rules apart from the rest. */
export type Request = PlayFlags & { readonly rules: RuleFlags };

function keeping(game: GameId, warn: Warn, daily?: string): Keeping {
  return { games: new SavedGames(game, warn, daily), statistics: new Statistics(warn) };
}

function keepingUnlessBot(game: GameId, flags: PlayFlags, warn: Warn, daily?: string): Keeping | undefined {
  return flags.json || flags.challenge ? undefined : keeping(game, warn, daily);
}

/** Only the settings that were given, so that they can be laid over a saved game's. */
function lookOf({ gentle, showClue, teams }: PlayFlags) {
  return { ...(gentle && { gentle }), ...(showClue && { showClue }), ...(teams && { teams }) };
}

/** A puzzle that came from no list of ours. The games after it are dealt with the same rules. */
export function sitDownTo(game: GameId, session: Session, flags: PlayFlags, warn: Warn): TerminalSession {
  const settings = { rules: gameConfig(game).alike(session.view), ...lookOf(flags) };
  const kept = keepingUnlessBot(game, flags, warn, session.meta.daily);
  return new TerminalSession(game, { session, settings, course: newCourse() }, kept);
}

function resumeSitting(game: GameId, flags: PlayFlags, warn: Warn): TerminalSession | undefined {
  const kept = keeping(game, warn);
  const saved = kept.games.take();
  return (
    saved && new TerminalSession(game, { ...saved, settings: { ...saved.settings, ...lookOf(flags) } }, kept)
  );
}

async function dailySitting(game: GameId, flags: PlayFlags, warn: Warn): Promise<TerminalSession> {
  if (!hasDaily(game)) throw new BadInput(`${CATALOGUE[game].title()} has no daily puzzle.`);
  const { options, meta } = unwrap(await dailyDeal(game, localDate(new Date())));
  const sitting = sitDownTo(game, deal(game, options, meta), flags, warn);
  const saved = sitting.keeping?.games.take();
  if (saved) sitting.begin(saved.session, saved.course);
  return sitting;
}

/** Has a second person set each secret. Undefined if they leave instead. */
export async function askedSitting(game: GameId, request: Request, display: Display) {
  const rules = { ...gameConfig(game).defaults, ...request.rules };
  // A bad flag is no fault of the secret, and typing another would not mend it.
  unwrap<unknown>(GAMES[game].parseOptions(rules));
  const session = await dealAsked(game, rules, display);
  const settings = { rules, ask: true, ...lookOf(request) };
  const kept = keepingUnlessBot(game, request, (message) => display.warn(message));
  return session && new TerminalSession(game, { session, settings, course: newCourse() }, kept);
}

export async function openSitting(game: GameId, request: Request, warn: Warn): Promise<TerminalSession> {
  if (request.daily) return dailySitting(game, request, warn);
  if (request.resume) {
    const resumed = resumeSitting(game, request, warn);
    if (resumed) return resumed;
    throw new BadInput(
      `No game of ${CATALOGUE[game].title()} was left unfinished. Start one: parlour ${game}`,
    );
  }
  const { defaults, secret } = gameConfig(game);
  const given = { ...defaults, ...request.rules };
  const options = await loadWords(game, given);
  const session = deal(game, options, { seed: request.seed });
  if (secret && given[secret.option] !== undefined) return sitDownTo(game, session, request, warn);

  const rules = typeof given.words === 'string' ? { ...given, words: resolve(given.words) } : given;
  const start = {
    session,
    settings: { rules, ...lookOf(request) },
    course: newCourse(listSize(game, options)),
  };
  const sitting = new TerminalSession(game, start, keepingUnlessBot(game, request, warn));
  sitting.options = options;
  return sitting;
}
