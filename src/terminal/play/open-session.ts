import { resolve } from 'node:path';
import { asciiDigits } from '../../core/digits.ts';
import { freshSeed } from '../../core/random.ts';
import type { Session } from '../../core/session.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { baseLanguage } from '../../i18n/supported-locales.ts';
import { localDate } from '../../play/daily/calendar.ts';
import {
  type DailyDeal,
  dailyDeal,
  dailyKey,
  dailyLanguage,
  hasDaily,
  noDaily,
} from '../../play/daily/daily.ts';
import { dealFirst } from '../../play/list-run/deal.ts';
import { runFrom } from '../../play/list-run/list-run.ts';
import { DEFAULT_PACK, localPack } from '../../words/default-pack.ts';
import type { Display } from '../display/display.ts';
import { BadInput, unwrap } from '../failure.ts';
import type { PlayFlags } from '../flags/play-flags.ts';
import type { Warn } from '../store/folder.ts';
import type { SavedGame } from '../store/save-format.ts';
import { SavedGames } from '../store/saved-games.ts';
import { Statistics } from '../store/statistics.ts';
import { deal, dealAsked, dealerOf } from './deal.ts';
import { gameConfig, rulesLike } from './game-config.ts';
import { OptionLoader } from './option-loader.ts';
import { loadVariants, loadVariantsFor, rulesOf } from './rules.ts';
import { withSecretLanguage } from './secret-language.ts';
import type { RuleFlags, Settings } from './settings.ts';
import { type Stores, TerminalSession } from './terminal-session.ts';

/** A game command's flags, with the rule flags apart from the rest. */
export type GameRequest = PlayFlags & { readonly rules: RuleFlags };

function openStores(game: GameId, warn: Warn, session?: Session): Stores {
  const games = new SavedGames(game, warn, session && dailyKey(session), session?.record().puzzle.variant);
  return { games, statistics: new Statistics(warn) };
}

function storesFor(game: GameId, flags: PlayFlags, warn: Warn, session?: Session): Stores | undefined {
  return flags.json || flags.challenge ? undefined : openStores(game, warn, session);
}

/** Only the settings that were given, so that they can override a saved game's. */
function givenSettings({ gentle, showClue, teams }: PlayFlags) {
  return { ...(gentle && { gentle }), ...(showClue && { showClue }), ...(teams && { teams }) };
}

function newGame(game: GameId, session: Session, settings: Settings): SavedGame {
  const driver = gameConfig(game).createDriver?.();
  return { session, settings, run: runFrom(session, freshSeed()), driver: driver && unwrap(driver) };
}

/** For a puzzle that is not from a list. The games after it are dealt with the same rules. */
export function openPuzzle(game: GameId, session: Session, flags: PlayFlags, warn: Warn): TerminalSession {
  const settings = { rules: rulesLike(game, session.view), ...givenSettings(flags) };
  const stores = storesFor(game, flags, warn, session);
  return new TerminalSession(game, newGame(game, session, settings), stores);
}

function withSaved(game: GameId, flags: PlayFlags, stores: Stores | undefined): TerminalSession | undefined {
  const saved = stores?.games.take();
  if (!saved) return undefined;
  const settings = { ...saved.settings, ...givenSettings(flags) };
  return new TerminalSession(game, { ...saved, settings }, stores);
}

async function resume(game: GameId, flags: PlayFlags, warn: Warn): Promise<TerminalSession> {
  await loadVariants();
  const resumed = withSaved(game, flags, openStores(game, warn));
  if (resumed) return resumed;
  const title = CATALOGUE[game].title();
  throw new BadInput(t('No game of {title} was left unfinished. Start one: parlour {game}', { title, game }));
}

async function dealDaily(game: GameId, date: string, { variant, lang = dailyLanguage() }: RuleFlags) {
  if (variant === undefined)
    return hasDaily(game) ? dailyDeal(game, date, baseLanguage(String(lang))) : noDaily(game);
  if (variant === 'logic' && (game === 'bulls' || game === 'ghosts'))
    return (await loadVariants()).dailyLogicDeal(game, date);
  throw new BadInput(t('Only the plain games and the logic puzzles have a daily puzzle.'));
}

async function openDaily(game: GameId, flags: GameRequest, warn: Warn): Promise<TerminalSession> {
  const today = localDate(new Date());
  const date = asciiDigits(flags.date ?? today);
  const { options, meta } = unwrap<DailyDeal>(await dealDaily(game, date, flags.rules));
  if (date > today) throw new BadInput(t('The puzzle of {date} is not out yet.', { date }));
  // The daily clue gives the word away. Programs have always been given it.
  const settings = flags.json ? flags : { ...flags, showClue: flags.showClue ?? 'request' };
  const fresh = openPuzzle(game, deal(game, options, meta), settings, warn);
  return withSaved(game, flags, fresh.stores) ?? fresh;
}

/** Has a second person set each secret. Undefined if they leave instead. */
export async function openAskedSession(game: GameId, request: GameRequest, display: Display) {
  const rules = { ...gameConfig(game).defaults, ...request.rules };
  await loadVariantsFor(rules);
  // Checked first, because typing another secret would not fix a bad flag.
  unwrap<unknown>(rulesOf(game).parseOptions(rules));
  const session = await dealAsked(game, rules, display);
  const settings = { rules, ask: true, ...givenSettings(request) };
  const stores = storesFor(game, request, (message) => display.warn(message));
  return session && new TerminalSession(game, newGame(game, session, settings), stores);
}

/** Hangman deals in the interface's language, unless words are chosen or a seed must deal the same everywhere. */
function defaultWords(game: GameId, { rules, seed }: GameRequest): RuleFlags {
  const isChosen = [seed, rules.word, rules.words, rules.pack, rules.lang].some((flag) => flag !== undefined);
  const pack = localPack();
  return CATALOGUE[game].needsWords && !isChosen && pack !== DEFAULT_PACK ? { pack } : {};
}

export async function openSession(game: GameId, request: GameRequest, warn: Warn): Promise<TerminalSession> {
  if (request.daily) return openDaily(game, request, warn);
  if (request.resume) return resume(game, request, warn);
  const { defaults, secret } = gameConfig(game);
  const given = withSecretLanguage({ ...defaults, ...request.rules, ...defaultWords(game, request) });
  const loader = new OptionLoader(game, given);
  const listVersion = loader.version;
  const options = await loader.load(warn);
  const { session, run } = unwrap(dealFirst(dealerOf(game), options, request.seed));
  if (secret && given[secret.option] !== undefined) return openPuzzle(game, session, request, warn);

  // The game may be resumed from another folder.
  const rules = typeof given.words === 'string' ? { ...given, words: resolve(given.words) } : given;
  const start = { ...newGame(game, session, { rules, ...givenSettings(request) }), run, listVersion };
  return new TerminalSession(game, start, storesFor(game, request, warn), loader);
}
