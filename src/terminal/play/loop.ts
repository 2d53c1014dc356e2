import { listed } from '../../core/text.ts';
import type { Display, Notice } from '../display/display.ts';
import { BadInput } from '../failure.ts';
import { choicesAfter } from './choices.ts';
import { scoreAgainstPar } from './coach-commands.ts';
import { respond } from './colon-commands.ts';
import { endingNotices, openingNotices, sittingFrame, wordingOf } from './sitting-frame.ts';
import type { TerminalSession } from './terminal-session.ts';

const TICK = Symbol('tick');
const DRAW = '';

/** What to say next, or undefined to leave. */
type Turn = readonly Notice[] | undefined;

/** The next line, unless the timer runs out first. It waits for a caller who has begun to type. */
async function nextEvent({ timer }: TerminalSession, display: Display, line: Promise<string | undefined>) {
  if (!timer.running) return line;
  let clock: NodeJS.Timeout | undefined;
  const tick = new Promise<typeof TICK>((resolve) => {
    clock = setInterval(() => display.typing || resolve(TICK), timer.seconds * 1000);
  });
  return Promise.race([line, tick]).finally(() => clearInterval(clock));
}

async function carryOut(sitting: TerminalSession, display: Display, line: string): Promise<Turn> {
  const before = sitting.session.view;
  const reply = await respond(sitting, line);
  if (reply.page) await display.page(reply.page);
  if (!reply.ok) {
    sitting.timer = { ...sitting.timer, running: false };
    return [{ text: reply.message, tone: 'refused' }];
  }
  if (reply.leave) return undefined;
  const { view, moves } = sitting.session;
  const moved = view !== before && moves.at(-1) !== ':giveup';
  const texts = [moved && wordingOf(sitting).move(view, before), reply.message];
  return texts.flatMap((text) => (text ? { text } : []));
}

/** Whatever is entered stops the timer, so that no ball is drawn over a claim or a correction. */
async function interrupt(sitting: TerminalSession, display: Display, line: string): Promise<Turn> {
  sitting.timer = { ...sitting.timer, running: false };
  const notices = line === DRAW ? [] : await carryOut(sitting, display, line);
  if (!notices || sitting.timer.running || sitting.over) return notices;
  return [...notices, { text: 'The timer is paused. :timer starts it again.' }];
}

async function goOn(sitting: TerminalSession, display: Display, line: string): Promise<Turn> {
  if (line.startsWith(':')) return carryOut(sitting, display, line);
  const choices = choicesAfter(sitting);
  const typed = line.toLowerCase();
  const choice = choices.find(({ word }) => typed === word || typed === word[0]);
  if (!choice) {
    // One Enter too many must not sweep a win off the screen. A script's spare moves just end the sitting.
    if (!display.attended || choices.length === 1 || typed === 'q') return undefined;
    const letters = choices.map(({ word }) => word.charAt(0));
    return [{ text: `Type ${listed(letters, 'or')}.`, tone: 'refused' }];
  }
  try {
    return (await choice.take(display)) ? openingNotices(sitting) : undefined;
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return [{ text: error.message, tone: 'refused' }];
  }
}

/** Plays game after game, until the player leaves or the input ends. */
export async function playSitting(sitting: TerminalSession, display: Display): Promise<TerminalSession> {
  let notices: Turn = openingNotices(sitting);
  let line: Promise<string | undefined> | undefined;
  while (notices) {
    const par = await scoreAgainstPar(sitting);
    await display.show(sittingFrame(sitting, [...notices, ...endingNotices(sitting), ...par]));
    // Kept over a tick, so that a line that comes while the ball is being shown is not lost.
    line ??= display.read();
    const event = await nextEvent(sitting, display, line);
    if (event !== TICK) line = undefined;
    if (event === undefined) break;
    if (event === TICK) notices = await carryOut(sitting, display, DRAW);
    else if (sitting.over) notices = await goOn(sitting, display, event);
    else if (sitting.timer.running) notices = await interrupt(sitting, display, event);
    else notices = await carryOut(sitting, display, event);
  }
  return sitting;
}
