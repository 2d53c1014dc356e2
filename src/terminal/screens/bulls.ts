import { printable } from '../../core/text.ts';
import { nameCode } from '../../games/bulls/peg-names.ts';
import { pegsOf } from '../../games/bulls/presets.ts';
import type { BullsGuess, BullsView } from '../../games/bulls/rules.ts';
import { describeScore, legend } from '../../games/bulls/wording.ts';
import { t } from '../../i18n/messages.ts';
import { characters, keyLabel } from '../../words/alphabet.ts';
import type { Canvas, Paint } from '../display/display.ts';
import { beside, fill, stack, widest, wrap } from '../display/layout.ts';
import type { PencilMark, Scene, Screen } from './screen.ts';

// A terminal has no orange or purple of its own.
const PEG_PAINTS = {
  red: 'red',
  green: 'green',
  blue: 'blue',
  yellow: 'yellow',
  orange: 'redBright',
  purple: 'magenta',
} as const;

function describePencil({ view, pencil = {} }: Scene<BullsView>): string[] {
  const marked = (mark: PencilMark) => view.symbols.filter((symbol) => pencil[symbol] === mark).join(' ');
  const [confirmed, crossed] = [marked('in'), marked('out')];
  return [
    confirmed && t('In: {symbols}', { symbols: confirmed }),
    crossed && t('Out: {symbols}', { symbols: crossed }),
  ].filter(Boolean);
}

function legendLines({ columns, paint }: Canvas): string[] {
  const withPegs = ({ bull, cow }: ReturnType<typeof legend>) => [
    `${paint.bold(paint.green('B'))} ${bull}`,
    `${paint.yellow('c')} ${cow}`,
  ];
  const full = withPegs(legend());
  return widest(full) <= columns
    ? full
    : withPegs({ bull: t('Bull: right place'), cow: t('Cow: another place') });
}

/** A peg is typed as the initial of its English colour, which other languages need spelled out. */
function pegLegend({ symbols }: BullsView, { columns }: Canvas): string[] {
  if (!pegsOf(symbols)) return [];
  return fill(
    symbols.map((symbol) => `${symbol} ${nameCode(symbol, symbols)}`),
    columns,
    ' · ',
  );
}

function describeRules({ length, symbols, repeats, lang, limit, guesses }: BullsView): string {
  const code = repeats
    ? t('{length} of {symbols}, repeats allowed.', { length, symbols: symbols.join('') })
    : t('{length} of {symbols}, all different.', { length, symbols: symbols.join('') });
  const rules = lang === null ? code : t('A word of {length} letters, all different.', { length });
  if (limit === null) return rules;
  return `${rules} ${t('{left, plural, one {# guess} other {# guesses}} left.', { left: limit - guesses.length })}`;
}

function pegs({ bulls, cows }: BullsGuess, length: number, paint: Paint): string {
  const unmatched = paint.dim('.'.repeat(length - bulls - cows));
  return paint.bold(paint.green('B'.repeat(bulls))) + paint.yellow('c'.repeat(cows)) + unmatched;
}

function history({ view, status }: Scene<BullsView>, { columns, paint }: Canvas): string[] {
  const { guesses, length, lang, given = 0 } = view;
  const colours = pegsOf(view.symbols);
  const codes = guesses.map(({ guess }) =>
    characters(guess).map((symbol) => {
      const peg = colours?.[symbol];
      if (peg) return paint.bold(paint[PEG_PAINTS[peg.colour]](symbol));
      return paint.bold(lang === null ? symbol : keyLabel(symbol, lang));
    }),
  );
  if (status === 'playing') codes.push(Array.from({ length }, () => '_'));
  const numbers = codes.map((_, index) =>
    paint.dim((index < given ? '' : String(index + 1 - given)).padStart(2)),
  );
  const marks = guesses.map((guess) => pegs(guess, length, paint));
  const spaced = codes.map((code) => code.join(' '));
  const full = beside([numbers, spaced, marks, guesses.map(describeScore)], 3);
  return widest(full) <= columns ? full : beside([numbers, codes.map((code) => code.join('')), marks]);
}

export const bullsScreen: Screen<BullsView> = {
  accent: 'yellow',
  prompt: () => t('Your guess:'),

  board(scene, canvas) {
    const { columns, rows, paint } = canvas;
    const { clue } = scene.view;
    const heading = [
      ...legendLines(canvas),
      describeRules(scene.view),
      ...pegLegend(scene.view, canvas),
      ...describePencil(scene),
      ...(clue === null ? [] : [t('Clue: {clue}', { clue: printable(clue) })]),
    ].flatMap((line) => wrap(line, columns));
    const lines = history(scene, canvas);
    const room = Math.max(2, rows - heading.length - 1);
    if (lines.length <= room) return stack(heading, lines);
    const earlier = lines.length - room + 1;
    return stack(heading, [
      paint.dim(t('{earlier, number} earlier: see :board', { earlier })),
      ...lines.slice(earlier),
    ]);
  },
};
