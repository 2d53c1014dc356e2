import { type Playthrough, playOut } from '../../coach/play-out.ts';
import type { SolverOptions } from '../../coach/solver.ts';
import { type CoachedId, loadCoach } from '../../coach/solvers.ts';
import { wordsOf } from '../../coach/variants/load.ts';
import { describeScore } from '../../coach/wording.ts';
import { type Puzzle, variantOf } from '../../core/game.ts';
import { printable } from '../../core/text.ts';
import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/messages.ts';
import { loadWords } from '../load-words.ts';
import { jsonLine, printMessage, writeLines } from '../output.ts';
import { deal } from '../play/deal.ts';
import { rulesOf } from '../play/rules.ts';
import type { RuleFlags } from '../play/settings.ts';
import { everyPuzzle } from './every-puzzle.ts';

type SolveFlags = RuleFlags & { readonly all?: true; readonly json?: true; readonly seed?: string };

const SLOW_FROM = 10_000;

export async function solve(game: CoachedId, { all, json, seed, ...rules }: SolveFlags): Promise<void> {
  const options = await loadWords(game, rules);
  const puzzles = all ? everyPuzzle(game, options) : [deal(game, options, { seed }).record().puzzle];
  if (puzzles.length > SLOW_FROM && process.stderr.isTTY)
    printMessage(t('Playing {count, plural, other {# secrets}}…', { count: puzzles.length }));

  const [first] = puzzles as [Puzzle];
  const coach = await loadCoach(game, { words: wordsOf(first) ?? (options.words as SolverOptions['words']) });
  const games = await playOut<object>(variantOf(rulesOf(game), first), coach, puzzles);
  await writeLines(
    games.map(({ moves, status, secret }) => {
      return json
        ? jsonLine({ secret, moves, status })
        : [secret, status, moves.join(' ')].map((field = '') => printable(field)).join('\t');
    }),
  );
  printMessage(summary(game, games));
}

const formatDecimal = (value: number, digits: number) =>
  formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });

function summary(game: CoachedId, games: readonly Playthrough[]): string {
  const won = games.filter(({ status }) => status === 'won').length;
  const total = games.reduce((sum, { score }) => sum + score, 0);
  const amount = describeScore(game, total);
  if (games.length === 1)
    return won ? t('Won, with {amount}.', { amount }) : t('Lost, with {amount}.', { amount });
  const worst = games.reduce((most, { score }) => Math.max(most, score), 0);
  // Rounded down, so that 100% means every one.
  const share = formatDecimal(Math.floor((won * 10_000) / games.length) / 100, 2);
  return [
    t(
      '{count, plural, one {# secret} other {# secrets}}: {won, number} won ({share}%), {lost, number} lost.',
      { count: games.length, won, share, lost: games.length - won },
    ),
    t('{amount} in all, {mean} on average, at most {worst}.', {
      amount,
      mean: formatDecimal(total / games.length, 3),
      worst,
    }),
  ].join('\n');
}
