import { provenOptimum } from '../../coach/optimum.ts';
import type { CoachedId } from '../../coach/solver.ts';
import { GAMES_WITH_VARIANTS } from '../../coach/variants/games.ts';
import type { Game, Puzzle } from '../../core/game.ts';
import { freshSeed, seededRandom, shuffled } from '../../core/random.ts';
import { dealSession, Session } from '../../core/session.ts';
import { t } from '../../i18n/messages.ts';
import { everyPuzzle } from '../coach/every-puzzle.ts';
import { BadInput, unwrap } from '../failure.ts';
import { loadWords } from '../load-words.ts';
import { jsonLine, printMessage, writeLines } from '../output.ts';
import type { RuleFlags } from '../play/settings.ts';
import { playMatch } from './match.ts';
import { createProgress } from './progress.ts';
import { describeForfeits, type Entrant, standingOf, standingsTable } from './standings.ts';

type ArenaFlags = RuleFlags & {
  readonly bot?: string[];
  readonly all?: true;
  readonly games?: number;
  readonly seed?: string;
  readonly moveTimeout?: number;
  readonly json?: true;
};

const DEFAULT_TIMEOUT_MS = 5000;

export async function runArena(id: CoachedId, flags: ArenaFlags): Promise<void> {
  const {
    bot: bots = [],
    all,
    games,
    seed = freshSeed(),
    moveTimeout = DEFAULT_TIMEOUT_MS,
    json,
    ...rules
  } = flags;
  if (bots.length === 0 || bots.some((command) => command.trim() === '')) {
    throw new BadInput(t('Give the command that starts each bot, like --bot "python3 bot.py".'));
  }
  if ((games === undefined) === !all) throw new BadInput(t('Give either --all or --games N.'));

  const game: Game = GAMES_WITH_VARIANTS[id];
  const options = await loadWords(id, rules);
  // In order, each secret would give the next one away.
  const puzzles = all ? shuffled(everyPuzzle(id, options), seededRandom(seed, 'arena')) : [];
  const puzzleAt = (round: number): Puzzle =>
    (puzzles[round] ??= unwrap(dealSession(game, options, { seed, round })).record().puzzle);
  const { view } = new Session(game, puzzleAt(0));
  const optimum = all ? provenOptimum(id, view) : null;
  const match = { game, count: games ?? puzzles.length, puzzleAt, timeoutMs: moveTimeout };

  // One at a time, so that no bot loses time to another.
  const entrants: Entrant[] = [];
  for (const bot of bots) {
    const progress = createProgress(entrants.length + 1, bots.length, match.count);
    progress.show(0);
    const entrant = { bot, games: await playMatch(bot, match, progress.show).finally(progress.clear) };
    for (const forfeit of describeForfeits(entrant)) printMessage(forfeit);
    if (json) await writeLines([jsonLine(standingOf(entrant, optimum))]);
    entrants.push(entrant);
  }
  if (!json) await writeLines(standingsTable(id, entrants, optimum));
}
