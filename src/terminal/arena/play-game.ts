import type { Outcome } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { jsonLine } from '../output.ts';

/** Why a bot forfeits a game. */
export interface Fault {
  readonly kind: 'exited' | 'timed-out' | 'flooded' | 'refused' | 'endless';
  /** The last refusal, or the last line of the bot's standard error. */
  readonly detail?: string;
}

export interface Bot {
  /** Sends a line that needs a move. */
  ask(line: string): Promise<string | Fault>;
  /** Sends a line that needs none. */
  tell(line: string): void;
}

/** High enough that a bot which moves at random is not stopped by bad luck. */
export const MAX_REFUSALS = 200;
export const MAX_MOVES = 10_000;

/** The line that `--json` prints. */
function lineFor({ status, view, answer }: Session, outcome: Outcome): string {
  const reply = outcome.ok ? { ok: true } : { ok: false, code: outcome.code, message: outcome.message };
  return jsonLine({ ...reply, status, view, answer });
}

/** Has the bot play the session to its end, unless it forfeits. */
export async function playGame(bot: Bot, session: Session): Promise<Fault | undefined> {
  let outcome: Outcome = { ok: true };
  let refusals = 0;
  for (let moves = 0; session.status === 'playing'; moves += Number(outcome.ok)) {
    if (moves === MAX_MOVES) return { kind: 'endless' };
    const answer = await bot.ask(lineFor(session, outcome));
    if (typeof answer !== 'string') return answer;
    outcome = session.play(answer);
    refusals = outcome.ok ? 0 : refusals + 1;
    if (!outcome.ok && refusals === MAX_REFUSALS) return { kind: 'refused', detail: outcome.message };
  }
  bot.tell(lineFor(session, outcome));
  return undefined;
}
