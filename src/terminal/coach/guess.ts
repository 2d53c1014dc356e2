import { nextTurn, REVERSE_GAMES, type ReverseGameId, type Turn } from '../../coach/guessing.ts';
import {
  type Answer,
  parseLengths,
  type ReverseGame,
  type ReverseGameOptions,
} from '../../coach/reverse-game.ts';
import type { Solver } from '../../coach/solver.ts';
import { loadCoach } from '../../coach/solvers.ts';
import { readCommand } from '../../core/command.ts';
import { asciiDigits } from '../../core/digits.ts';
import type { Result } from '../../core/result.ts';
import type { ViewOf } from '../../games/games.ts';
import { currentLocale } from '../../i18n/locale.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { Display, Notice } from '../display/display.ts';
import { withDisplay } from '../display/open-display.ts';
import { BadInput, unwrap } from '../failure.ts';
import type { ListFlags } from '../flags/list-flags.ts';
import { loadWords } from '../load-words.ts';
import { isTyped, NO } from '../typed-words.ts';
import { askedGuess, guessFrame, lengthFrame } from './guess-frame.ts';

type GuessFlags = ListFlags & Omit<ReverseGameOptions, 'words' | 'lengths'> & { readonly length?: number };

const RULE_FLAGS = ['lives', 'symbols', 'repeats', 'lang', 'strict'];

/** `open` is the menu's display, when it is started from there. */
export async function guess<Id extends ReverseGameId>(
  game: Id,
  { length, ...flags }: GuessFlags,
  open?: Display,
): Promise<void> {
  if (flags.words === '-')
    throw new BadInput(t('Your answers are read from standard input, so give --words the name of a file.'));
  // With no list named, a secret may be any word of the language, and not only one of a pack.
  const hasList = Object.keys(flags).some((name) => !RULE_FLAGS.includes(name));
  const language = game === 'hangman' && { lang: currentLocale() };
  const options = (hasList ? await loadWords(game, flags) : { ...language, ...flags }) as ReverseGameOptions;
  const reverseGame = REVERSE_GAMES[game];
  const mustAsk = game === 'hangman' && length === undefined;
  // Any length will do to find a bad flag before the first question.
  const given = unwrap(
    reverseGame.initialView({ ...options, lengths: mustAsk ? [1] : length === undefined ? [] : [length] }),
  );
  const solver = await loadCoach(game, { words: options.words });
  const play = async (display: Display) => {
    const initial = mustAsk
      ? await askLengths(display, (lengths) => reverseGame.initialView({ ...options, lengths }))
      : given;
    if (initial) await askAndAnswer(game, reverseGame, solver, initial, display);
  };
  await (open ? play(open) : withDisplay(play));
}

async function askLengths<View>(
  display: Display,
  initialViewFor: (lengths: number[]) => Result<View>,
): Promise<View | undefined> {
  for (let notices: Notice[] = []; ; ) {
    await display.show(lengthFrame(notices));
    const line = await display.read();
    if (line === undefined || readCommand(line)?.name === 'quit') return undefined;
    const initial = initialViewFor(parseLengths(line));
    if (initial.ok) return initial.value;
    notices = [{ text: localize(initial), tone: 'refused' }];
  }
}

async function askAndAnswer<Id extends ReverseGameId>(
  game: Id,
  reverseGame: ReverseGame<ViewOf<Id>>,
  solver: Solver<ViewOf<Id>>,
  initial: ViewOf<Id>,
  display: Display,
): Promise<void> {
  let answers: readonly Answer[] = [];
  let turn: Turn<ViewOf<Id>> | undefined;
  let fixing: number | undefined;
  let problem: string | undefined;
  for (;;) {
    turn ??= unwrap(await nextTurn(reverseGame, solver, initial, answers));
    await display.show(guessFrame(game, { turn, answers, fixing, problem }));
    const line = await display.read();
    const command = readCommand(line ?? ':quit');
    if (line === undefined || command?.name === 'quit') return;
    problem = undefined;

    const asked = askedGuess({ turn, answers, fixing });
    if (command?.name === 'undo') {
      [answers, turn, fixing] = [answers.slice(0, -1), undefined, undefined];
    } else if (command?.name === 'fix' || (!command && !asked && turn.kind === 'conflict')) {
      const index = Number(asciiDigits(command?.argument ?? line)) - 1;
      fixing = answers[index] && index;
      if (fixing === undefined)
        problem =
          answers.length > 0
            ? t('Give the number of an answer, from 1 to {count}.', { count: answers.length })
            : t('There is no answer to correct yet.');
    } else if (command) {
      problem = t('The commands here are :fix N to correct an answer, :undo and :quit.');
    } else if (asked) {
      const reply = reverseGame.parseReply(
        initial,
        game === 'hangman' && isTyped(NO, line) ? NO.message : line,
      );
      if (!reply.ok) problem = localize(reply);
      else {
        answers = answers.toSpliced(fixing ?? answers.length, 1, { guess: asked, reply: reply.value });
        [turn, fixing] = [undefined, undefined];
      }
    } else return;
  }
}
