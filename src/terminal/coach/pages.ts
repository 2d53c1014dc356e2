import { percent, shortAmount } from '../../coach/figures.ts';
import type { Review } from '../../coach/review.ts';
import type { Hint } from '../../coach/solver.ts';
import type { CoachedId } from '../../coach/solvers.ts';
import { barLength, describeCounts, describeLine, describePar, moveLabel } from '../../coach/wording.ts';
import type { Playable } from '../../core/session.ts';
import { printable } from '../../core/text.ts';
import { columnName } from '../../games/ghosts/board.ts';
import type { GhostsView } from '../../games/ghosts/rules.ts';
import { t } from '../../i18n/messages.ts';
import type { Canvas } from '../display/display.ts';
import { alignRight, beside, padStart, stack, widest, wrap } from '../display/layout.ts';
import { printableSentence } from '../output.ts';

const MAX_BAR_WIDTH = 24;
const MIN_BAR_WIDTH = 6;
const FLIPPED = { ghost: 'G', treat: '*', empty: '.' };

export function chancesPage(
  { tiles }: GhostsView,
  { chances = [] }: Hint,
  { columns, paint }: Canvas,
): string[] {
  const best = Math.max(...chances.flat().map((chance) => chance ?? 0));
  const cell = (row: number, column: number) => {
    const kind = tiles[row]?.[column];
    const chance = chances[row]?.[column] ?? 0;
    const text = padStart(kind ? FLIPPED[kind] : percent(chance), 4);
    return chance === best ? paint.bold(paint.magenta(text)) : chance === 0 ? paint.dim(text) : text;
  };
  return stack(wrap(t("Each tile's chance of a ghost:"), columns), [
    paint.dim(`   ${tiles.map((_, column) => columnName(column).padStart(4)).join(' ')}`),
    ...tiles.map(
      (kinds, row) =>
        `${paint.dim(String(row + 1).padStart(2))} ${kinds.map((_, column) => cell(row, column)).join(' ')}`,
    ),
  ]);
}

export function reviewPage(
  game: CoachedId,
  review: Review,
  { view, status }: Playable<object>,
  canvas: Canvas,
): string[] {
  const { columns, paint } = canvas;
  const { moves, par, score, explanation = [] } = review;
  const numbered = explanation.flatMap((text, index) =>
    beside([[paint.dim(String(index + 1).padStart(2))], wrap(printableSentence(text), columns - 4)]),
  );
  if ('difficulty' in view) return stack([paint.bold(t('The solution, step by step'))], numbered);
  const label = (move: string) => printable(moveLabel(move, view));
  const figures = [
    alignRight(['', ...moves.map((_, index) => `${index + 1}`)]),
    [t('You'), ...moves.map(({ move, oversight }) => `${label(move)}${oversight ? paint.yellow(' !') : ''}`)],
    [
      t('Coach'),
      ...moves.map(({ move, choice }) => (move === choice ? paint.green(t('agrees')) : label(choice))),
    ],
    alignRight([t('Before'), ...moves.map(({ before }) => shortAmount(before))]),
    alignRight([t('After'), ...moves.map(({ after }) => shortAmount(after))]),
  ];
  const room = Math.min(MAX_BAR_WIDTH, columns - widest(beside(figures)) - 2);
  const bars = moves.map(({ before, after }) => {
    const [was, is] = [before, after].map((count) => Math.ceil(barLength(count, review) * room)) as [
      number,
      number,
    ];
    return paint.cyan('█'.repeat(Math.max(0, is))) + paint.dim('░'.repeat(Math.max(0, was - is)));
  });
  const [heading = '', ...rows] = beside(room < MIN_BAR_WIDTH ? figures : [...figures, ['', ...bars]]);
  const notes = moves.flatMap(({ move, oversight }, index) =>
    oversight
      ? beside(
          [
            [paint.yellow('!')],
            wrap(
              t('Move {number}, {move}. {oversight}', { number: index + 1, move: label(move), oversight }),
              columns - 2,
            ),
          ],
          1,
        )
      : [],
  );
  return stack(
    moves.length > 0
      ? [paint.dim(heading), ...rows, ...wrap(describeCounts(game, review), columns).map(paint.dim)]
      : [],
    notes,
    numbered.length > 0 ? [paint.bold(t('How it dodged')), ...numbered] : [],
    wrap(`${describePar(game, par, score, status)} ${describeLine(par, view)}`, columns),
  );
}
