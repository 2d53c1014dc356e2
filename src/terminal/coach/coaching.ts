import type { Deduction } from '../../coach/logic/deduction.ts';
import { nextDeduction } from '../../coach/logic/next-deduction.ts';
import type { Playthrough } from '../../coach/play-out.ts';
import { parOf, reviewOf } from '../../coach/review.ts';
import type { Coach, SolverOptions } from '../../coach/solver.ts';
import { type CoachedId, loadCoach } from '../../coach/solvers.ts';
import { wordsOf } from '../../coach/variants/load.ts';
import { describePar, moveLabel } from '../../coach/wording.ts';
import { ok } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { t } from '../../i18n/messages.ts';
import { dailyListOf } from '../../play/daily/word-list.ts';
import { Failure } from '../failure.ts';
import type { Reply } from '../play/reply.ts';
import { rulesOf } from '../play/rules.ts';
import type { TerminalSession } from '../play/terminal-session.ts';
import { chancesPage, reviewPage } from './pages.ts';

const coaches = new WeakMap<object, Promise<Coach<object>>>();
/** The step of a logic puzzle that was last shown, by view. */
const shownSteps = new WeakMap<object, number>();
const pars = new WeakMap<Session, Playthrough>();

/** The words that this puzzle was dealt from. One that was set by hand, or came in a code, has none. */
async function listInPlay({ run, options, session }: TerminalSession): Promise<SolverOptions['words']> {
  if (!run.current) return wordsOf(session.record().puzzle) ?? dailyListOf(session);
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

function deductionToShow({ session: { view }, pencil }: TerminalSession, deductions: readonly Deduction[]) {
  const index = nextDeduction(deductions, pencil, shownSteps.get(view));
  shownSteps.set(view, index);
  return deductions[index];
}

export async function hint(terminal: TerminalSession): Promise<Reply> {
  const help = await assist(terminal);
  if (!help.ok) return help;
  const { hint, message } = help.value;
  const deduction = hint.deductions && deductionToShow(terminal, hint.deductions);
  if (!deduction) return { ok: true, message, json: { hint } };
  const { text, ...marks } = deduction;
  return { ok: true, message: text, json: { hint: { reason: text, ...marks } } };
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
    played = await parOf<object>(rulesOf(game), await coachOf(terminal), session.record());
    pars.set(session, played);
    terminal.setPar(played.score);
  }
  return describePar(game, played, terminal.result?.score ?? 0, session.status);
}

export async function review(terminal: TerminalSession): Promise<Reply> {
  const { session } = terminal;
  const game = terminal.game as CoachedId;
  const reviewed = await reviewOf<object>(rulesOf(game), await coachOf(terminal), session.record());
  return { ok: true, page: (canvas) => reviewPage(game, reviewed, session, canvas) };
}
