import type { Game, Puzzle } from '../../core/game.ts';
import { Session } from '../../core/session.ts';
import { BotProcess } from './bot-process.ts';
import { type Fault, playGame } from './play-game.ts';

export interface Match {
  readonly game: Game;
  readonly count: number;
  /** The same puzzle for every bot. */
  puzzleAt(index: number): Puzzle;
  readonly timeoutMs: number;
}

export interface PlayedGame {
  readonly secret: string;
  readonly cost: number;
  readonly isWon: boolean;
  readonly fault?: Fault | undefined;
}

/** A bot that has forfeited this many games without one accepted move is not started again. */
const MAX_FALSE_STARTS = 10;
const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** Plays every game with one process, and starts another after each forfeit. */
export async function playMatch(
  command: string,
  match: Match,
  onGame: (done: number) => void,
): Promise<PlayedGame[]> {
  const { game, count, timeoutMs } = match;
  const games: PlayedGame[] = [];
  let bot: BotProcess | undefined;
  let hasMoved = false;

  // The bot is in a process group of its own, which Ctrl+C does not reach.
  const kill = () => bot?.kill();
  const exit = (signal: keyof typeof SIGNALS) => process.exit(SIGNALS[signal]);
  process.on('exit', kill);
  for (const signal of Object.keys(SIGNALS)) process.on(signal, exit);
  try {
    while (games.length < count) {
      const session = new Session(game, match.puzzleAt(games.length));
      let fault = games.at(-1)?.fault;
      if (hasMoved || games.length < MAX_FALSE_STARTS) {
        bot ??= new BotProcess(command, timeoutMs);
        fault = await playGame(bot, session);
        hasMoved ||= session.moves.length > 0;
      }
      if (fault && bot) {
        await bot.destroy();
        fault = { detail: bot.lastError, ...fault };
        bot = undefined;
      }
      const isWon = session.status === 'won';
      games.push({ secret: session.secret ?? '', cost: game.cost(session.view), isWon, fault });
      onGame(games.length);
    }
    await bot?.stop();
    return games;
  } finally {
    kill();
    process.off('exit', kill);
    for (const signal of Object.keys(SIGNALS)) process.off(signal, exit);
  }
}
