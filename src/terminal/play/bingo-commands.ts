import { type Result, refuse } from '../../core/result.ts';
import { printable, quoted } from '../../core/text.ts';
import type { Card } from '../../games/bingo/card.ts';
import { findCard } from '../../games/bingo/find-card.ts';
import type { BingoView } from '../../games/bingo/rules.ts';
import { callText, describeCheck } from '../../games/bingo/wording.ts';
import type { Canvas, Notice } from '../display/display.ts';
import { fill, stack, wrap } from '../display/layout.ts';
import { paintNotice } from '../display/notices.ts';
import { TIMER_SECONDS } from '../flags/play-flags.ts';
import { checkCards, drawCard } from '../screens/bingo-card.ts';
import { eveningWinners } from './farewell.ts';
import type { ColonCommand, Reply } from './reply.ts';
import type { TerminalSession } from './terminal-session.ts';

const inBingo = ({ game }: TerminalSession) => game === 'bingo';
const calling = (sitting: TerminalSession) => inBingo(sitting) && !sitting.over;
const callingHall = (sitting: TerminalSession) => calling(sitting) && sitting.isHall;

function bingoOf(sitting: TerminalSession) {
  const session = sitting.as('bingo');
  if (!session) throw new Error(`A bingo command was run in ${sitting.game}`);
  return session;
}

function cardNamed(sitting: TerminalSession, text: string): Result<Card> {
  return findCard((number) => bingoOf(sitting).hand(number), text);
}

/** A card with its marks, any ruling on its claim, and how it stands. */
function cardPage(view: BingoView, card: Card, ruling?: Notice): (canvas: Canvas) => string[] {
  return (canvas) =>
    checkCards(view, [card]).flatMap((checked) => {
      const standing = describeCheck(checked, view.prizes[view.prize]?.title ?? '', view.called.length);
      const notices = [...(ruling ? [ruling] : []), { text: standing }];
      return stack(
        [...drawCard(view, checked, canvas), ...(card.id === null ? [] : [canvas.paint.dim(` ${card.id}`)])],
        notices.flatMap((notice) => wrap(paintNotice(notice, canvas.paint), canvas.columns)),
      );
    });
}

function setTimer(sitting: TerminalSession, argument: string): Reply {
  const { least, most } = TIMER_SECONDS;
  const seconds = argument === '' ? sitting.timer.seconds : Number(/^[0-9]+$/.exec(argument)?.[0]);
  if (!(seconds >= least && seconds <= most)) {
    return refuse('bad-command', `The timer takes ${least} to ${most} seconds, not ${quoted(argument)}.`);
  }
  sitting.timer = { seconds, running: true };
  return { ok: true };
}

export const BINGO_COMMANDS: Readonly<Record<string, ColonCommand>> = {
  claim: {
    argument: 'CARD',
    help: 'judge a claim, by the number or ID of its card',
    offered: callingHall,
    prominent: true,
    run(sitting, argument) {
      const card = cardNamed(sitting, argument);
      if (!card.ok) return card;
      const outcome = sitting.play(`:claim ${card.value.number}`);
      const ruling: Notice = outcome.ok
        ? { text: 'The claim holds.', tone: 'won' }
        : { text: outcome.message, tone: 'refused' };
      return { ...outcome, page: cardPage(bingoOf(sitting).view, card.value, ruling) };
    },
  },
  close: {
    help: 'award this prize, and go on to the next',
    offered: callingHall,
    prominent: true,
    run(sitting) {
      // A closed prize cannot be opened again, so a person is warned before giving one to nobody.
      const { prizes, prize } = bingoOf(sitting).view;
      return prizes[prize]?.winners.length || sitting.forProgram
        ? sitting.play(':close')
        : refuse(
            'no-winner',
            'No claim holds yet. Type :claim CARD first, or :skip to pass over this prize.',
          );
    },
  },
  skip: {
    help: 'close this prize, even with no winner',
    offered: callingHall,
    run: (sitting) => sitting.play(':close'),
  },
  undo: {
    argument: '[BALL]',
    help: 'take back the last ball, or the one named',
    offered: calling,
    prominent: true,
  },
  timer: {
    argument: '[SECONDS]',
    help: 'draw by the clock, until Enter pauses it',
    offered: (sitting) => calling(sitting) && !sitting.forProgram,
    prominent: true,
    run: setTimer,
  },
  pause: {
    help: 'stop the timer',
    offered: (sitting) => calling(sitting) && !sitting.forProgram,
    run(sitting) {
      sitting.timer = { ...sitting.timer, running: false };
      return { ok: true };
    },
  },
  card: {
    argument: 'CARD',
    help: 'look at a card, without claiming',
    offered: inBingo,
    run(sitting, argument) {
      const card = cardNamed(sitting, argument);
      if (!card.ok) return card;
      return { ok: true, json: { card: card.value }, page: cardPage(bingoOf(sitting).view, card.value) };
    },
  },
  calls: {
    help: "list the calls in order, and the earlier games' winners",
    offered: inBingo,
    run(sitting) {
      const { view } = bingoOf(sitting);
      const calls = view.called.map((ball, index) =>
        printable(`(${index + 1}) ${callText(view, index)}${view.clues ? `: ${ball}` : ''}`),
      );
      const page = ({ columns }: Canvas) =>
        stack(
          calls.length > 0 ? fill(calls, columns, '   ') : ['Nothing has been called yet.'],
          eveningWinners(sitting).flatMap((line) => wrap(line, columns)),
        );
      return { ok: true, page };
    },
  },
};
