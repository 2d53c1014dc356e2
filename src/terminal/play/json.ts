import { InputLines } from '../display/input.ts';
import { jsonLine, write } from '../output.ts';
import { respond } from './colon-commands.ts';
import type { Reply } from './reply.ts';
import type { TerminalSession } from './terminal-session.ts';

function report(terminal: TerminalSession, reply: Reply): Promise<void> {
  const { view, status, answer } = terminal.scene;
  const outcome = reply.ok
    ? { ok: true, message: reply.message, ...reply.json }
    : { ok: false, code: reply.code, message: reply.message };
  const shown = { ...view, ...terminal.driver?.jsonView(terminal.session) };
  return write(`${jsonLine({ ...outcome, status, view: shown, answer })}\n`);
}

/** One game for a program: a line at the start, and one for each line read. */
export async function playJson(terminal: TerminalSession): Promise<void> {
  terminal.forProgram = true;
  const input = new InputLines();
  try {
    await report(terminal, { ok: true });
    while (!terminal.over) {
      const line = await input.next();
      if (line === undefined) return;
      const reply = await respond(terminal, line);
      await report(terminal, reply);
      if (reply.ok && reply.leave) return;
    }
  } finally {
    input.close();
  }
}
