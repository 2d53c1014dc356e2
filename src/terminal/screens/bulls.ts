import { counted, printable } from '../../core/text.ts';
import type { BullsGuess, BullsView } from '../../games/bulls/rules.ts';
import { describeScore, LEGEND } from '../../games/bulls/wording.ts';
import { characters, keyLabel } from '../../words/alphabet.ts';
import type { Canvas, Paint } from '../display/display.ts';
import { beside, stack, widest, wrap } from '../display/layout.ts';
import type { Scene, Screen } from './screen.ts';

const WIDE_LEGEND = 38;
const SHORT_LEGEND = { bull: 'right place', cow: 'another place' };

function pegs({ bulls, cows }: BullsGuess, length: number, paint: Paint): string {
  const unmatched = paint.dim('.'.repeat(length - bulls - cows));
  return paint.bold(paint.green('B'.repeat(bulls))) + paint.yellow('c'.repeat(cows)) + unmatched;
}

function history({ view, status }: Scene<BullsView>, { columns, paint }: Canvas): string[] {
  const { guesses, length, lang } = view;
  const codes = guesses.map(({ guess }) =>
    characters(guess).map((symbol) => paint.bold(lang === null ? symbol : keyLabel(symbol, lang))),
  );
  if (status === 'playing') codes.push(Array.from({ length }, () => '_'));
  const numbers = codes.map((_, index) => paint.dim(String(index + 1).padStart(2)));
  const marks = guesses.map((guess) => pegs(guess, length, paint));
  const spaced = codes.map((code) => code.join(' '));
  const full = beside([numbers, spaced, marks, guesses.map(describeScore)], 3);
  return widest(full) <= columns ? full : beside([numbers, codes.map((code) => code.join('')), marks]);
}

export const bullsScreen: Screen<BullsView> = {
  accent: 'yellow',
  prompt: () => 'Your guess:',

  board(scene, canvas) {
    const { columns, rows, paint } = canvas;
    const { guesses, length, symbols, repeats, lang, limit, clue } = scene.view;
    const code = lang === null ? `${length} of ${symbols.join('')}` : `A word of ${length} letters`;
    const left = limit === null ? '' : ` ${counted(limit - guesses.length, 'guess', 'guesses')} left.`;
    const legend = columns >= WIDE_LEGEND ? LEGEND : SHORT_LEGEND;
    const heading = [
      `${paint.bold(paint.green('B'))} bull: ${legend.bull}`,
      `${paint.yellow('c')} cow: ${legend.cow}`,
      `${code}, ${repeats ? 'repeats allowed' : 'all different'}.${left}`,
      ...(clue === null ? [] : [`Clue: ${printable(clue)}`]),
    ].flatMap((line) => wrap(line, columns));
    const lines = history(scene, canvas);
    const room = Math.max(2, rows - heading.length - 1);
    if (lines.length <= room) return stack(heading, lines);
    const earlier = lines.length - room + 1;
    return stack(heading, [paint.dim(`${earlier} earlier: see :board`), ...lines.slice(earlier)]);
  },
};
