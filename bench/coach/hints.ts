// Run by bench/coach.ts in a fresh process: prints the CPU time of each hint, the first with loading.

import type { CoachedId } from '../../src/coach/solvers.ts';
import { type Random, seededRandom, shuffled } from '../../src/core/random.ts';
import type { Session } from '../../src/core/session.ts';
import type { ViewOf } from '../../src/games/games.ts';
import { tileName } from '../../src/games/ghosts/board.ts';
import { loadSolver, type Solver, startGame } from '../../src/index.ts';
import { peakMegabytes } from '../peak-memory.mjs';

export interface Trial {
  readonly game: CoachedId;
  readonly options: object;
  readonly words?: readonly string[];
  readonly games: number;
  /** Asks for one hint only, a few blind moves into this game. */
  readonly coldRound?: number;
}

const MOST_MOVES = 60;
const COLD_DEPTHS = 4;

const BLIND: { [Id in CoachedId]: (view: ViewOf<Id>, random: Random) => string } = {
  hangman: ({ keys }, random) => keys[random.below(keys.length)] as string,
  ghosts: ({ tiles: { length } }, random) =>
    tileName({ row: random.below(length), column: random.below(length) }),
  bulls({ symbols, length, repeats, guesses }, random) {
    // Shuffling the last guess tells little, and so leaves the solver most to do.
    const last = guesses.at(-1)?.guess;
    if (last && random.below(3) === 0) return shuffled([...last], random).join('');
    const pool = repeats ? symbols.flatMap((symbol) => new Array(length).fill(symbol)) : symbols;
    return shuffled(pool, random).slice(0, length).join('');
  },
};

const chunks: Buffer[] = [];
for await (const chunk of process.stdin) chunks.push(chunk);
const { game, options, words, games, coldRound }: Trial = JSON.parse(Buffer.concat(chunks).toString());
const blind = BLIND[game] as (view: object, random: Random) => string;
const times: number[] = [];
let solver: Solver<object> | undefined;

for (let round = coldRound ?? 0; round <= (coldRound ?? games - 1); round++) {
  const dealt = startGame(game, { ...options, ...(words && { words }), seed: 'bench', round });
  if (!dealt.ok) throw new Error(dealt.message);
  const session: Session = dealt.value;
  const random = seededRandom('bench', `${round}`);
  // A third of the games are played blindly, a third by the hints, and a third half and half.
  const followsHint = () => random.below(2) < round % 3;
  while (session.moves.length < (coldRound ?? 0) % COLD_DEPTHS) session.play(blind(session.view, random));
  while (session.status === 'playing' && session.moves.length < MOST_MOVES) {
    const before = process.cpuUsage();
    if (!solver) {
      const loaded = await loadSolver(game, { words });
      if (!loaded.ok) throw new Error(loaded.message);
      solver = loaded.value as Solver<object>;
    }
    const hint = await solver.hint(session.view);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    if (!hint.ok) throw new Error(hint.message);
    if (coldRound !== undefined) break;
    if (followsHint()) session.play(hint.value.move);
    else while (!session.play(blind(session.view, random)).ok);
  }
}
console.log(JSON.stringify({ times, megabytes: peakMegabytes() }));
