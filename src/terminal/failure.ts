import { CommanderError } from 'commander';
import type { Result } from '../core/result.ts';
import { localize, type Message, t, verbatim } from '../i18n/messages.ts';
import { printMessage } from './output.ts';

const BAD_INPUT = 2;
const OTHER_FAILURE = 1;

/** Ends the command with exit status 1. The message gives the cause and the remedy. */
export class Failure extends Error {
  /** Pass a `Message` where the language may change before the failure is reported. */
  readonly reason: Message;

  constructor(reason: string | Message) {
    super(typeof reason === 'string' ? reason : localize(reason));
    this.reason = typeof reason === 'string' ? verbatim(reason) : reason;
  }
}

/** Ends the command with exit status 2: the usage or the input was bad. */
export class BadInput extends Failure {}

/** The value of a result. A refusal ends the command with its message and exit status 2. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new BadInput(localize(result));
  return result.value;
}

export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has already printed the help, the version or its complaint.
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    return;
  }
  const cause = error instanceof Error ? error.message : String(error);
  const message =
    error instanceof Failure
      ? localize(error.reason)
      : `${t('Something went wrong: {cause}', { cause })}\n${t('Try again, and if it keeps happening, report it with the command that you typed.')}`;
  // i18n-ignore: the command's name
  printMessage(`parlour: ${message}`);
  process.exitCode = error instanceof BadInput ? BAD_INPUT : OTHER_FAILURE;
}

/** Covers what no command can catch: a reader that has gone, a full disk, a fault in a callback. */
export function exitOnFailure(): void {
  const stop = (error: unknown) => {
    reportFailure(error);
    process.exit();
  };
  process.on('uncaughtException', stop);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'ECONNRESET') process.exit();
    stop(
      new Failure(
        t('The output could not be written ({cause}). Check where it is sent.', { cause: error.message }),
      ),
    );
  });
  // Messages that nobody reads are no reason to stop.
  process.stderr.on('error', () => {});
}
