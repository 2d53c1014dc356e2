import { asciiDigits } from '../../core/digits.ts';
import { type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import type { Card } from '../../games/bingo/card.ts';
import { findCard } from '../../games/bingo/find-card.ts';
import { type BingoView, hasOpenClaim } from '../../games/bingo/view.ts';
import { callText } from '../../games/bingo/wording.ts';
import { localize, msg, t } from '../../i18n/messages.ts';
import { describeVerdict, isWinning, judgeCard } from '../../play/bingo/verdict.ts';
import type { Canvas, Notice } from '../display/display.ts';
import { fill, stack, wrap } from '../display/layout.ts';
import { paintNotice } from '../display/notices.ts';
import { TIMER_SECONDS } from '../flags/play-flags.ts';
import { printableSentence } from '../output.ts';
import { checkCards, drawCard } from '../screens/bingo-card.ts';
import { isCalledGame } from './bingo-driver.ts';
import type { ColonCommand, Reply } from './reply.ts';
import type { TerminalSession } from './terminal-session.ts';

const CARD = msg('CARD', {}, 'after a command');

const inBingo = ({ game }: TerminalSession) => game === 'bingo';
const calling = (terminal: TerminalSession) => inBingo(terminal) && !terminal.over;
const callingHall = (terminal: TerminalSession) => calling(terminal) && isCalledGame(terminal.session);

function bingoOf(terminal: TerminalSession) {
  const session = terminal.as('bingo');
  if (!session) throw new Error(`A bingo command was run in ${terminal.game}`);
  return session;
}

function driverOf({ driver, game }: TerminalSession) {
  if (!driver) throw new Error(`A bingo command was run in ${game}`);
  return driver;
}

function findCardInPlay(terminal: TerminalSession, text: string): Result<Card> {
  return findCard((number) => bingoOf(terminal).hand(number), text);
}

/** A card with its marks, any ruling on its claim, and how it stands. */
function cardPage(view: BingoView, card: Card, ruling?: Notice): (canvas: Canvas) => string[] {
  return (canvas) =>
    checkCards(view, [card]).flatMap((checked) => {
      const verdict = judgeCard(view, card);
      // For these verdicts, a ruling has given the reason already.
      const isSaid = ruling && (verdict.kind === 'late' || verdict.kind === 'already-won');
      const notices = [ruling ?? [], isSaid ? [] : { text: describeVerdict(view, verdict) }].flat();
      return stack(
        [...drawCard(view, checked, canvas), ...(card.id === null ? [] : [canvas.paint.dim(` ${card.id}`)])],
        notices.flatMap((notice) => wrap(paintNotice(notice, canvas.paint), canvas.columns)),
      );
    });
}

function setTimer(terminal: TerminalSession, argument: string): Reply {
  const { min, max } = TIMER_SECONDS;
  const seconds =
    argument === '' ? driverOf(terminal).timer.seconds : Number(/^[0-9]+$/.exec(asciiDigits(argument))?.[0]);
  if (!(seconds >= min && seconds <= max)) {
    return refuse(
      'bad-command',
      msg('The timer takes {min} to {max} seconds, not {given}.', {
        min,
        max,
        given: quoted(argument),
      }),
    );
  }
  driverOf(terminal).timer = { seconds, running: true };
  return { ok: true };
}

/** A caller's take-back shuffles the balls. A program, or the quick game, keeps the seed's order. */
function takeBack(terminal: TerminalSession, argument: string): Reply {
  const { called } = bingoOf(terminal).view;
  const typed = asciiDigits(argument)
    .toLowerCase()
    .replace(/^[bingo][ -]?(?=[0-9]+$)/, '');
  const call =
    typed === '' ? called.length : called.findIndex((ball) => String(ball).toLowerCase() === typed) + 1;
  const shuffles = call > 0 && callingHall(terminal) && !terminal.forProgram;
  return terminal.play(shuffles ? `:retract ${call}` : `:undo ${argument}`);
}

export const BINGO_COMMANDS: Readonly<Record<string, ColonCommand>> = {
  claim: {
    argument: CARD,
    help: () => t('judge a claim, by the number or ID of its card'),
    offered: callingHall,
    prominent: true,
    run(terminal, argument) {
      const card = findCardInPlay(terminal, argument);
      if (!card.ok) return card;
      const outcome = terminal.play(`:claim ${card.value.number}`);
      const { view } = bingoOf(terminal);
      const wins = outcome.ok && isWinning(judgeCard(view, card.value));
      const text = outcome.ok
        ? wins
          ? t('The claim holds.')
          : t('The claim is beaten.')
        : localize(outcome);
      return { ...outcome, page: cardPage(view, card.value, { text, tone: wins ? 'won' : 'refused' }) };
    },
  },
  close: {
    help: () => t('award this prize, and go on to the next'),
    offered: callingHall,
    prominent: true,
    run(terminal) {
      // Closing the last prize ends the game, so a person is warned before giving one to nobody.
      return hasOpenClaim(bingoOf(terminal).view) || terminal.forProgram
        ? terminal.play(':close')
        : refuse(
            'no-winner',
            msg('No claim holds yet. Type :claim CARD first, or :skip to pass over this prize.'),
          );
    },
  },
  skip: {
    help: () => t('close this prize, even with no winner'),
    offered: callingHall,
    run: (terminal) => terminal.play(':close'),
  },
  undo: {
    argument: msg('[BALL]', {}, 'after a command'),
    help: () => t('take back the last ball, or the one named'),
    offered: calling,
    prominent: true,
    run: takeBack,
  },
  correct: {
    argument: msg('CALL BALL', {}, 'after a command: two nouns, the number of a call and a ball'),
    help: () => t('put the right ball in place of a mistaken call'),
    offered: calling,
  },
  withdraw: {
    argument: CARD,
    help: () => t('withdraw a claim that was accepted by mistake'),
    offered: callingHall,
  },
  reopen: { help: () => t('reopen the prize before this one'), offered: callingHall },
  players: {
    argument: msg('[COUNT]', {}, 'after a command'),
    help: () => t('change how many cards are in play'),
    offered: callingHall,
  },
  timer: {
    argument: msg('[SECONDS]', {}, 'after a command'),
    help: () => t('draw by the clock, until Enter pauses it'),
    offered: (terminal) => calling(terminal) && !terminal.forProgram,
    prominent: true,
    run: setTimer,
  },
  pause: {
    help: () => t('stop the timer'),
    offered: (terminal) => calling(terminal) && !terminal.forProgram,
    run(terminal) {
      driverOf(terminal).timer = { ...driverOf(terminal).timer, running: false };
      return { ok: true };
    },
  },
  card: {
    argument: CARD,
    help: () => t('look at a card, without claiming'),
    offered: inBingo,
    run(terminal, argument) {
      const card = findCardInPlay(terminal, argument);
      if (!card.ok) return card;
      return { ok: true, json: { card: card.value }, page: cardPage(bingoOf(terminal).view, card.value) };
    },
  },
  calls: {
    help: () => t("list the calls in order, and the earlier games' winners"),
    offered: inBingo,
    run(terminal) {
      const { view } = bingoOf(terminal);
      const calls = view.called.map((ball, index) =>
        printableSentence(`(${index + 1}) ${callText(view, index)}${view.clues ? `: ${ball}` : ''}`),
      );
      const page = ({ columns }: Canvas) =>
        stack(
          calls.length > 0 ? fill(calls, columns, '   ') : [t('Nothing has been called yet.')],
          driverOf(terminal)
            .summary()
            .flatMap((line) => wrap(line, columns)),
        );
      return { ok: true, page };
    },
  },
};
