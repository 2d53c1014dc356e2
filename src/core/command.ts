import { msg } from '../i18n/messages.ts';
import { type Refusal, refuse } from './result.ts';
import { quoted } from './text.ts';

export const GIVE_UP = ':giveup';

export interface Command {
  readonly name: string;
  readonly argument: string;
}

/** Reads `:name argument`. A move that does not start with a colon is not a command. */
export function readCommand(move: string): Command | undefined {
  if (!move.startsWith(':')) return undefined;
  const gap = move.search(/\s|$/);
  return { name: move.slice(1, gap).toLowerCase(), argument: move.slice(gap).trim() };
}

export function unknownCommand({ name }: Command): Refusal {
  return refuse(
    'unknown-command',
    msg('This game has no command {command}.', { command: quoted(`:${name}`) }),
  );
}
