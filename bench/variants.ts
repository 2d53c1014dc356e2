// What dealing a logic puzzle and an adversary's reply cost, beside the 100 ms of a hint.
import { loadPack, type Result, type Session, startGame } from '../src/index.ts';
import { debianWords } from './coach/words.ts';
import type { Figure } from './run.ts';

const MAX_MS = 100;
const ROUNDS = 40;
const RUNS = 3;
const MOVES = {
  bulls: ['0123', '1456', '4278', '3947', '2589', '8692', '5031', '7640'],
  hangman: [...'eaoirnltsu'],
};

function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}

function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Every run does the same work, so each item's quickest run is its cost without the machine's noise. */
function figure(name: string, run: () => number[]): Figure {
  const runs = Array.from({ length: RUNS }, run);
  const [first = []] = runs;
  const times = first
    .map((_, item) => Math.min(...runs.map((one) => one[item] as number)))
    .sort((a, b) => a - b);
  const slowest = times.at(-1) as number;
  const [cold = 0] = first;
  return {
    name: `${name}, CPU time of ${times.length}`,
    measured: `slowest ${slowest.toFixed(0)} ms, median ${(times[times.length >> 1] as number).toFixed(1)} ms, the first ${cold.toFixed(0)} ms`,
    target: `at most ${MAX_MS} ms`,
    met: Math.max(slowest, cold) <= MAX_MS,
  };
}

const rounds = Array.from({ length: ROUNDS }, (_, round) => ({ seed: 'bench', round }));

function replies(game: keyof typeof MOVES, options: object, all = MOVES[game]): number[] {
  return rounds.slice(0, all.length).flatMap((place) => {
    const session: Session = must(startGame(game, { ...options, ...place, variant: 'adversary' }));
    // Each round opens with another move.
    const moves = [...all.slice(place.round), ...all.slice(0, place.round)];
    return moves.flatMap((move) => (session.status === 'playing' ? cpuMs(() => session.play(move)) : []));
  });
}

export default async function benchVariants(): Promise<Figure[]> {
  const deals = (['bulls', 'ghosts'] as const).flatMap((game) =>
    (['easy', 'medium', 'hard'] as const).map((difficulty) =>
      figure(`Dealing a logic puzzle: ${game}, ${difficulty}`, () =>
        rounds.map((place) => cpuMs(() => must(startGame(game, { ...place, variant: 'logic', difficulty })))),
      ),
    ),
  );
  const words = debianWords() ?? must(await loadPack('english')).words;
  return [
    ...deals,
    figure("The adversary's reply: bulls", () => replies('bulls', {})),
    figure("The adversary's reply: bulls, 4 of 10 with repeats, its longest search", () =>
      replies('bulls', { repeats: true }),
    ),
    figure("The adversary's reply: bulls, 4 of 21 with repeats, its most codes", () =>
      replies('bulls', { symbols: '0123456789abcdefghijk', repeats: true }, [
        '0123',
        '4567',
        '89ab',
        'cdef',
        'ghij',
        '159d',
        '26ak',
      ]),
    ),
    figure("The adversary's reply: hangman", () => replies('hangman', {})),
    figure(`The adversary's reply: hangman on ${words.length} words`, () =>
      replies('hangman', { words, lives: 26 }),
    ),
  ];
}
