import { GIVE_UP } from '../../core/command.ts';
import { anyOf, localize, t } from '../../i18n/messages.ts';
import type { Display, Notice } from '../display/display.ts';
import { BadInput } from '../failure.ts';
import { initialOf, isTyped } from '../typed-words.ts';
import { choicesAfter } from './choices.ts';
import { scoreAgainstPar } from './coach-commands.ts';
import { respond } from './colon-commands.ts';
import { followEdits } from './deal.ts';
import { wordingOf } from './rules.ts';
import { endingNotices, openingNotices, sessionFrame } from './session-frame.ts';
import type { TerminalSession } from './terminal-session.ts';

const TICK = Symbol('tick');
const TIMED_MOVE = '';

/** The notices for the next frame, or undefined to leave. */
type Next = readonly Notice[] | undefined;

function pauseTimer({ driver }: TerminalSession): void {
  if (driver) driver.timer = { ...driver.timer, running: false };
}

/** The next line, unless the timer runs out first. The timer waits while a line is being typed. */
async function nextEvent({ driver }: TerminalSession, display: Display, line: Promise<string | undefined>) {
  if (!driver?.timer.running) return line;
  let clock: NodeJS.Timeout | undefined;
  const tick = new Promise<typeof TICK>((resolve) => {
    clock = setInterval(() => display.typing || resolve(TICK), driver.timer.seconds * 1000);
  });
  return Promise.race([line, tick]).finally(() => clearInterval(clock));
}

async function handleLine(terminal: TerminalSession, display: Display, line: string): Promise<Next> {
  const before = terminal.session.view;
  const reply = await respond(terminal, line);
  if (reply.page) await display.page(reply.page);
  if (!reply.ok) {
    pauseTimer(terminal);
    return [{ text: localize(reply), tone: 'refused' }];
  }
  if (reply.leave) return undefined;
  const { view, moves } = terminal.session;
  const moved = view !== before && moves.at(-1) !== GIVE_UP;
  const texts = [moved && wordingOf(terminal.game, view).move(view, before), reply.message];
  return texts.flatMap((text) => (text ? { text } : []));
}

/** Any line stops the timer, so that no ball is drawn during a claim or a correction. */
async function interruptTimer(terminal: TerminalSession, display: Display, line: string): Promise<Next> {
  pauseTimer(terminal);
  const notices = line === TIMED_MOVE ? [] : await handleLine(terminal, display, line);
  if (!notices || terminal.driver?.timer.running || terminal.over) return notices;
  return [...notices, { text: t('The timer is paused. :timer starts it again.') }];
}

async function handleChoice(terminal: TerminalSession, display: Display, line: string): Promise<Next> {
  if (line.startsWith(':')) return handleLine(terminal, display, line);
  const choices = choicesAfter(terminal);
  const choice = choices.find(({ word }) => isTyped(word, line));
  if (!choice) {
    // An extra Enter must not clear a win from the screen. A script's extra moves just end the session.
    if (!display.attended || choices.length === 1 || line.toLowerCase() === 'q') return undefined;
    const letters = anyOf(choices.map(({ word }) => initialOf(word)));
    return [{ text: t('Type {letters}.', { letters }), tone: 'refused' }];
  }
  try {
    if (!(await choice.take(display))) return undefined;
    // The game is still over if an edit has removed the words that were left.
    return terminal.over ? [] : openingNotices(terminal);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return [{ text: error.message, tone: 'refused' }];
  }
}

/** Plays game after game, until the player leaves or the input ends. */
export async function playSession(terminal: TerminalSession, display: Display): Promise<TerminalSession> {
  let notices: Next = openingNotices(terminal);
  let line: Promise<string | undefined> | undefined;
  while (notices) {
    await followEdits(terminal, display);
    const par = await scoreAgainstPar(terminal);
    const isDailyOver = terminal.over && terminal.session.meta.daily !== undefined;
    const daily = isDailyOver ? (await import('./daily-finish.ts')).dailyNotices(terminal) : [];
    await display.show(sessionFrame(terminal, [...notices, ...endingNotices(terminal), ...par, ...daily]));
    // The same read continues after a tick, so that a line that comes while a ball is shown is not lost.
    line ??= display.read();
    const event = await nextEvent(terminal, display, line);
    if (event !== TICK) line = undefined;
    if (event === undefined) break;
    if (event === TICK) notices = await handleLine(terminal, display, TIMED_MOVE);
    else if (terminal.over) notices = await handleChoice(terminal, display, event);
    else if (terminal.driver?.timer.running) notices = await interruptTimer(terminal, display, event);
    else notices = await handleLine(terminal, display, event);
  }
  return terminal;
}
