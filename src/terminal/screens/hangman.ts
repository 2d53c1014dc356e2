import { printable, quoted } from '../../core/text.ts';
import type { HangmanView } from '../../games/hangman/rules.ts';
import { answerByPlace, placesByWord } from '../../games/hangman/spelling.ts';
import { isRightToLeft } from '../../i18n/direction.ts';
import { currentLocale } from '../../i18n/locale.ts';
import { t } from '../../i18n/messages.ts';
import { keyLabel } from '../../words/alphabet.ts';
import type { Canvas, Paint } from '../display/display.ts';
import { beside, fill, firstFitting, padEnd, stack, widest, width, wrap } from '../display/layout.ts';
import { hangmanPicture } from './hangman-picture.ts';
import type { Scene, Screen } from './screen.ts';

const TATWEEL = '\u0640';
const GAP = 5;
const MIN_TEXT_WIDTH = 34;

/** A loss fills the gaps from the answer. */
function places({ view, answer }: Scene<HangmanView>, paint: Paint): string[] {
  const missed = answerByPlace(view, answer);
  // An underscore has no direction, so at either end of an Arabic word it would be drawn at the wrong one.
  const gap = isRightToLeft(view.lang) && isRightToLeft(currentLocale()) ? TATWEEL : '_';
  return view.letters.map((letter, index) => {
    if (letter !== null) return paint.bold(keyLabel(letter, view.lang));
    const shown = missed[index];
    return shown === undefined ? gap : paint.red(keyLabel(shown, view.lang));
  });
}

/** Wraps between words, and inside one only when it is longer than a line. */
function maskedWord(scene: Scene<HangmanView>, { columns, paint }: Canvas): string[] {
  const shown = places(scene, paint);
  const words = placesByWord(scene.view).map((word) => word.map((place) => shown[place] ?? ''));
  return fill(
    words.flatMap((word) => fill(word, columns)),
    columns,
    '    ',
  );
}

function facts({ view }: Scene<HangmanView>, { columns, paint }: Canvas): string[] {
  const labels = {
    clue: t('Clue'),
    lives: t('Lives'),
    wrong: t('Wrong'),
    left: t('Left', {}, 'letters not yet tried'),
  };
  const labelWidth = widest(Object.values(labels));
  const room = columns - labelWidth - 2;
  const row = (label: string, lines: string[]) => beside([[paint.dim(padEnd(label, labelWidth))], lines]);
  const tried = view.guesses.filter(({ whole }) => !whole).map(({ guess }) => guess);
  const left = view.keys.filter((key) => !tried.includes(key)).map((key) => keyLabel(key, view.lang));
  const wrong = view.guesses
    .filter(({ found }) => found === 0)
    .map(({ guess, whole }) => paint.red(whole ? quoted(guess) : keyLabel(guess, view.lang)));
  const lives = t('{lives} of {maxLives}', { lives: view.lives, maxLives: view.maxLives });
  return [
    ...(view.clue === null ? [] : row(labels.clue, wrap(printable(view.clue), room))),
    ...row(labels.lives, [view.lives <= 2 ? paint.red(lives) : lives]),
    ...row(labels.wrong, wrap(wrong.join(' '), room)),
    ...row(labels.left, fill(left, room)),
  ];
}

export const hangmanScreen: Screen<HangmanView> = {
  accent: 'cyan',
  prompt: () => t('Guess a letter:'),

  board(scene, canvas) {
    const { view, gentle = false } = scene;
    const picture = hangmanPicture(view.maxLives - view.lives, view.maxLives, gentle, canvas.paint);
    const text = (columns: number) =>
      stack(maskedWord(scene, { ...canvas, columns }), facts(scene, { ...canvas, columns }));
    const room = canvas.columns - widest(picture) - GAP;
    const longestWord = Math.max(
      ...maskedWord(scene, canvas).flatMap((line) => line.split('    ').map(width)),
    );
    const sideBySide = room >= Math.max(MIN_TEXT_WIDTH, longestWord);
    return firstFitting(
      canvas.rows,
      () => (sideBySide ? beside([picture, ['', ...text(room)]], GAP) : stack(picture, text(canvas.columns))),
      () => text(canvas.columns),
    );
  },
};
