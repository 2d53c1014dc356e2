import type { Playthrough } from '../../coach/play-out.ts';
import { parOf, reviewOf } from '../../coach/review.ts';
import type { Coach, SolverOptions } from '../../coach/solver.ts';
import { type CoachedId, loadCoach } from '../../coach/solvers.ts';
import { describePar, moveLabel } from '../../coach/wording.ts';
import { ok } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { GAMES } from '../../games/games.ts';
import { Failure } from '../failure.ts';
import { loadWords } from '../load-words.ts';
import type { Reply } from '../play/reply.ts';
import type { TerminalSession } from '../play/terminal-session.ts';
import { chancesPage, reviewPage } from './pages.ts';

const coaches = new WeakMap<object, Promise<Coach<object>>>();
const pars = new WeakMap<Session, Playthrough>();

/** The words that this puzzle was dealt from. One that was set by hand, or came in a code, has none. */
async function listInPlay({
  game,
  course,
  settings,
  options,
}: TerminalSession): Promise<SolverOptions['words']> {
  if (!course.size) return undefined;
  try {
    // What the list leaves out was said when the game began, and would now spoil the board.
    return (options ?? (await loadWords(game, settings.rules, () => {}))).words as SolverOptions['words'];
  } catch (error) {
    // The file of a resumed game may have gone. A hint then says which words it turned to.
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

function coachOf(sitting: TerminalSession): Promise<Coach<object>> {
  const key = (sitting.course.size && sitting.options) || sitting.session;
  const coach =
    coaches.get(key) ?? listInPlay(sitting).then((words) => loadCoach(sitting.game as CoachedId, { words }));
  coaches.set(key, coach);
  return coach;
}

async function assist(sitting: TerminalSession) {
  const hint = await (await coachOf(sitting)).hint(sitting.session.view);
  if (!hint.ok) return hint;
  sitting.session.markAssisted();
  sitting.save();
  const { move, reason } = hint.value;
  return ok({ hint: hint.value, message: `Try ${moveLabel(move, sitting.session.view)}. ${reason}` });
}

export async function hint(sitting: TerminalSession): Promise<Reply> {
  const help = await assist(sitting);
  return help.ok ? { ok: true, message: help.value.message, json: { hint: help.value.hint } } : help;
}

export async function chances(sitting: TerminalSession): Promise<Reply> {
  const help = await assist(sitting);
  const view = sitting.as('ghosts')?.view;
  if (!help.ok) return help;
  const { hint } = help.value;
  return { ok: true, json: { hint }, page: view && ((canvas) => chancesPage(view, hint, canvas)) };
}

export async function par(sitting: TerminalSession): Promise<string> {
  const { session } = sitting;
  const game = sitting.game as CoachedId;
  let played = pars.get(session);
  if (!played) {
    played = await parOf<object>(GAMES[game], await coachOf(sitting), session.record());
    pars.set(session, played);
    sitting.setPar(played.score);
  }
  return describePar(game, played, sitting.result?.score ?? 0, session.status);
}

export async function review(sitting: TerminalSession): Promise<Reply> {
  const { session } = sitting;
  const game = sitting.game as CoachedId;
  const reviewed = await reviewOf<object>(GAMES[game], await coachOf(sitting), session.record());
  return { ok: true, page: (canvas) => reviewPage(game, reviewed, session, canvas) };
}
