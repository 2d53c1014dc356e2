import { InputLines } from '../display/input.ts';
import { jsonLine, write } from '../output.ts';
import { type Reply, respond } from './colon-commands.ts';
import type { TerminalSession } from './terminal-session.ts';

function report(sitting: TerminalSession, reply: Reply): Promise<void> {
  const { view, status, answer } = sitting.scene;
  const outcome = reply.ok
    ? { ok: true, message: reply.message, ...reply.json }
    : { ok: false, code: reply.code, message: reply.message };
  const shown = sitting.game === 'bingo' ? { ...view, cards: sitting.cards } : view;
  return write(`${jsonLine({ ...outcome, status, view: shown, answer })}\n`);
}

/** One game for a program: a line at the start, and one for each line read. */
export async function playJson(sitting: TerminalSession): Promise<void> {
  sitting.forProgram = true;
  const input = new InputLines();
  try {
    await report(sitting, { ok: true });
    while (!sitting.over) {
      const line = await input.next();
      if (line === undefined) return;
      const reply = await respond(sitting, line);
      await report(sitting, reply);
      if (reply.ok && reply.leave) return;
    }
  } finally {
    input.close();
  }
}
