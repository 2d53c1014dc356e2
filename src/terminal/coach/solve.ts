import { type Playthrough, playOut } from '../../coach/play-out.ts';
import { everyPuzzle } from '../../coach/secrets.ts';
import type { SolverOptions } from '../../coach/solver.ts';
import { type CoachedId, loadCoach } from '../../coach/solvers.ts';
import { describeScore } from '../../coach/wording.ts';
import type { Puzzle } from '../../core/game.ts';
import { counted, printable } from '../../core/text.ts';
import { GAMES } from '../../games/games.ts';
import { formatNumber } from '../../i18n/format.ts';
import { BadInput, unwrap } from '../failure.ts';
import { loadWords } from '../load-words.ts';
import { jsonLine, printMessage, writeLines } from '../output.ts';
import { deal } from '../play/deal.ts';
import type { RuleFlags } from '../play/settings.ts';

type SolveFlags = RuleFlags & { readonly all?: true; readonly json?: true; readonly seed?: string };

const FOR_ONE_SECRET = ['word', 'clue', 'secret', 'at'];
const SLOW_FROM = 10_000;

export async function solve(game: CoachedId, { all, json, seed, ...rules }: SolveFlags): Promise<void> {
  const named = all && FOR_ONE_SECRET.find((name) => name in rules);
  if (named)
    throw new BadInput(
      `--all plays every secret, so it cannot be used with --${named}. Leave one of them out.`,
    );
  const options = await loadWords(game, rules);
  const puzzles = all ? unwrap(everyPuzzle(game, options)) : [deal(game, options, { seed }).record().puzzle];
  if (puzzles.length > SLOW_FROM && process.stderr.isTTY)
    printMessage(`Playing ${formatNumber(puzzles.length)} secrets…`);

  const coach = await loadCoach(game, { words: options.words as SolverOptions['words'] });
  const games = await playOut<object>(GAMES[game], coach, puzzles);
  await writeLines(
    games.map(({ moves, status }, index) => {
      const secret = GAMES[game].answer?.(puzzles[index] as Puzzle);
      return json
        ? jsonLine({ secret, moves, status })
        : [secret, status, moves.join(' ')].map((field = '') => printable(field)).join('\t');
    }),
  );
  printMessage(summary(game, games));
}

function summary(game: CoachedId, games: readonly Playthrough[]): string {
  const won = games.filter(({ status }) => status === 'won').length;
  const total = games.reduce((sum, { score }) => sum + score, 0);
  if (games.length === 1) return `${won ? 'Won' : 'Lost'}, with ${describeScore(game, total)}.`;
  const worst = games.reduce((most, { score }) => Math.max(most, score), 0);
  // Rounded down, so that 100% means every one.
  const share = (Math.floor((won * 10_000) / games.length) / 100).toFixed(2);
  return [
    `${counted(games.length, 'secret')}: ${formatNumber(won)} won (${share}%), ${formatNumber(games.length - won)} lost.`,
    `${describeScore(game, total)} in all, ${(total / games.length).toFixed(3)} on average, at most ${worst}.`,
  ].join('\n');
}
