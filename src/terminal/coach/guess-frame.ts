import { REVERSE_GAMES, type ReverseGameId, type Turn } from '../../coach/guessing.ts';
import { gapsIn } from '../../coach/hangman/reverse-game.ts';
import type { Answer } from '../../coach/reverse-game.ts';
import { moveLabel } from '../../coach/wording.ts';
import { symbolKind } from '../../games/bulls/code.ts';
import { legend } from '../../games/bulls/wording.ts';
import { CATALOGUE } from '../../games/catalogue.ts';
import type { ViewOf } from '../../games/games.ts';
import { isRightToLeft } from '../../i18n/direction.ts';
import { t } from '../../i18n/messages.ts';
import type { Canvas, Frame, Notice, Paint } from '../display/display.ts';
import { beside, firstFitting, flow, stack, wrap } from '../display/layout.ts';
import { canDraw } from '../output.ts';

interface GuessingState<View> {
  readonly turn: Turn<View>;
  readonly answers: readonly Answer[];
  /** The answer that is being given again. */
  readonly fixing: number | undefined;
  readonly problem: string | undefined;
}

interface Layout<View> {
  head(view: View, canvas: Canvas): string[];
  question(guess: string): string;
}

function describeTask(view: ViewOf<'bulls'>): string {
  const { length } = view;
  const kind = symbolKind(view);
  const symbols = view.symbols.join('');
  if (kind === 'letter') return t('Think of a word of {length} different letters.', { length });
  return view.repeats
    ? t(
        'Think of {length} {kind, select, digit {digits} other {symbols}} from {symbols}, which may repeat.',
        { length, kind, symbols },
      )
    : t('Think of {length} different {kind, select, digit {digits} other {symbols}} from {symbols}.', {
        length,
        kind,
        symbols,
      });
}

const LAYOUTS: { readonly [Id in ReverseGameId]: Layout<ViewOf<Id>> } = {
  hangman: {
    head(view, { columns, paint }) {
      const gaps = gapsIn(view);
      const places = view.letters.map((letter, place) =>
        letter === ' '
          ? ['  ']
          : [paint.bold(moveLabel(letter ?? '_', view)), paint.dim(`${gaps.indexOf(place) + 1}`.padEnd(2))],
      );
      // A terminal keeps columns in the order given, so an Arabic word is laid out from its end.
      if (isRightToLeft(view.lang) && canDraw()) places.reverse();
      return stack(flow(places, columns, 1), [
        t('My lives: {lives} of {maxLives}', { lives: view.lives, maxLives: view.maxLives }),
      ]);
    },
    question: (guess) => t('Where is {guess}? (places, like 2 4, or no)', { guess }),
  },
  bulls: {
    head: (view, { columns }) =>
      [describeTask(view), ...Object.values(legend())].flatMap((line) => wrap(line, columns)),
    question: (guess) => t('Is it {guess}? (bulls and cows, like 1 2)', { guess }),
  },
};

const titleOf = (game: ReverseGameId) => (paint: Paint) =>
  `${paint.bold(CATALOGUE[game].title())} · ${t('the computer guesses')}`;

/** The guess that the next line answers, if any. */
export function askedGuess<View>({
  turn,
  answers,
  fixing,
}: Omit<GuessingState<View>, 'problem'>): string | undefined {
  if (fixing !== undefined) return answers[fixing]?.guess;
  return turn.kind === 'guess' ? turn.hint.move : undefined;
}

export function lengthFrame(notices: readonly Notice[]): Frame {
  return {
    title: titleOf('hangman'),
    body: ({ columns }) =>
      wrap(t('Think of a word. For a phrase, give the length of each word, like 3 5.'), columns),
    notices,
    keys: [':quit'],
    prompt: t('How many letters?'),
  };
}

export function guessFrame<Id extends ReverseGameId>(
  game: Id,
  { turn, answers, fixing, problem }: GuessingState<ViewOf<Id>>,
): Frame {
  const { view, message } = turn;
  const asked = askedGuess({ turn, answers, fixing });
  const otherwise = turn.kind === 'conflict' ? t('Which answer shall we correct?') : t('Enter leaves:');
  const said: Notice =
    turn.kind === 'guess'
      ? { text: message }
      : { text: message, tone: turn.kind === 'conflict' ? 'refused' : 'won' };
  return {
    title: titleOf(game),
    body(canvas) {
      const { paint, columns, rows } = canvas;
      const conflicts = (index: number) => turn.kind === 'conflict' && turn.answers.includes(index);
      const lines = beside([
        answers.map(
          (_, index) => `${conflicts(index) ? paint.yellow('!') : ' '}${String(index + 1).padStart(2)}`,
        ),
        answers.map(({ guess }) => paint.bold(moveLabel(guess, view))),
        answers.map(({ reply }) => REVERSE_GAMES[game].describeReply(reply)),
      ]);
      const head = LAYOUTS[game].head(view, canvas);
      const height = Math.max(1, rows - head.length - 1);
      const sections = () =>
        Array.from({ length: Math.ceil(lines.length / height) }, (_, index) =>
          lines.slice(index * height, (index + 1) * height),
        );
      return firstFitting(
        rows,
        () => stack(head, lines),
        () => stack(head, flow(sections(), columns, 3)),
      );
    },
    notices: [said, ...(problem ? [{ text: problem, tone: 'refused' } as const] : [])],
    // i18n-ignore: commands
    keys: [':fix N', ':undo', ':quit'],
    prompt: asked ? LAYOUTS[game].question(moveLabel(asked, view)) : otherwise,
  };
}
