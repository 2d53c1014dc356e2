import type { Playthrough } from '../../coach/play-out.ts';
import { parOf, reviewOf } from '../../coach/review.ts';
import type { Coach, SolverOptions } from '../../coach/solver.ts';
import { type CoachedId, loadCoach } from '../../coach/solvers.ts';
import { describePar, moveLabel } from '../../coach/wording.ts';
import { ok } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { GAMES } from '../../games/games.ts';
import { t } from '../../i18n/messages.ts';
import { Failure } from '../failure.ts';
import type { Reply } from '../play/reply.ts';
import type { TerminalSession } from '../play/terminal-session.ts';
import { chancesPage, reviewPage } from './pages.ts';

const coaches = new WeakMap<object, Promise<Coach<object>>>();
const pars = new WeakMap<Session, Playthrough>();

/** The words that this puzzle was dealt from. One that was set by hand, or came in a code, has none. */
async function listInPlay({ run, options }: TerminalSession): Promise<SolverOptions['words']> {
  if (!run.current) return undefined;
  try {
    return (await options.load(() => {})).words as SolverOptions['words'];
  } catch (error) {
    // The file of a resumed game may be missing. A hint then says which words it used instead.
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

async function coachOf(terminal: TerminalSession): Promise<Coach<object>> {
  const words = await listInPlay(terminal);
  const key = words ?? terminal.session;
  const coach = coaches.get(key) ?? loadCoach(terminal.game as CoachedId, { words });
  coaches.set(key, coach);
  return coach;
}

async function assist(terminal: TerminalSession) {
  const hint = await (await coachOf(terminal)).hint(terminal.session.view);
  if (!hint.ok) return hint;
  terminal.session.markAssisted();
  terminal.save();
  const { move, reason } = hint.value;
  const advice = t('Try {move}.', { move: moveLabel(move, terminal.session.view) });
  return ok({ hint: hint.value, message: `${advice} ${reason}` });
}

export async function hint(terminal: TerminalSession): Promise<Reply> {
  const help = await assist(terminal);
  return help.ok ? { ok: true, message: help.value.message, json: { hint: help.value.hint } } : help;
}

export async function chances(terminal: TerminalSession): Promise<Reply> {
  const help = await assist(terminal);
  const view = terminal.as('ghosts')?.view;
  if (!help.ok) return help;
  const { hint } = help.value;
  return { ok: true, json: { hint }, page: view && ((canvas) => chancesPage(view, hint, canvas)) };
}

export async function par(terminal: TerminalSession): Promise<string> {
  const { session } = terminal;
  const game = terminal.game as CoachedId;
  let played = pars.get(session);
  if (!played) {
    played = await parOf<object>(GAMES[game], await coachOf(terminal), session.record());
    pars.set(session, played);
    terminal.setPar(played.score);
  }
  return describePar(game, played, terminal.result?.score ?? 0, session.status);
}

export async function review(terminal: TerminalSession): Promise<Reply> {
  const { session } = terminal;
  const game = terminal.game as CoachedId;
  const reviewed = await reviewOf<object>(GAMES[game], await coachOf(terminal), session.record());
  return { ok: true, page: (canvas) => reviewPage(game, reviewed, session, canvas) };
}
