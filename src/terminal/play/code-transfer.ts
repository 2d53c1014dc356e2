import { readFileSync, statSync } from 'node:fs';
import { ok, type Result } from '../../core/result.ts';
import { GAMES } from '../../games/games.ts';
import { shareableCode } from '../../play/challenge.ts';
import type { TerminalSession } from './terminal-session.ts';

// The Windows command prompt takes 8,191 characters in all.
const MAX_ARGUMENT_LENGTH = 8000;
// A code's own limit, in UTF-16.
const MAX_FILE_BYTES = 4_100_000;

/** A puzzle's code, and whether it is short enough to follow `parlour play`. */
export function challengeFor({
  game,
  session,
}: TerminalSession): Result<{ code: string; fitsCommand: boolean }> {
  const code = shareableCode(GAMES[game], session);
  return code.ok ? ok({ code: code.value, fitsCommand: code.value.length <= MAX_ARGUMENT_LENGTH }) : code;
}

/** The argument of `parlour play`, or the text of the file that it names. */
export function readCodeArgument(argument: string): string {
  try {
    const stats = statSync(argument);
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return argument;
    const bytes = readFileSync(argument);
    // Windows PowerShell redirects output as UTF-16.
    return bytes.toString(bytes[0] === 0xff ? 'utf16le' : 'utf8');
  } catch {
    return argument;
  }
}
