import type { Refusal } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { Message } from '../../i18n/messages.ts';
import type { Canvas } from '../display/display.ts';
import type { Block } from '../display/layout.ts';
import type { TerminalSession } from './terminal-session.ts';

interface WithPage {
  /** Shown by itself, for what is too long to go under the board. */
  readonly page?: ((canvas: Canvas) => Block) | undefined;
}

interface Accepted {
  readonly ok: true;
  /** Said under the board, and given to `--json` as `message`. */
  readonly message?: string;
  /** More fields for the line that `--json` prints. */
  readonly json?: object;
  readonly leave?: true;
}

/** The answer to one line of input. */
export type Reply = (Accepted | Refusal) & WithPage;

export interface ColonCommand {
  /** What follows the name, as the help shows it. */
  readonly argument?: Message;
  help(): string;
  /** Set where only one game has the command. */
  readonly game?: GameId;
  /** Whether it can be used now. Always, if left out. */
  offered?(terminal: TerminalSession): boolean;
  /** Whether it is named under the board, while it is offered. */
  readonly prominent?: true;
  /** Left out where the line is a move, which the game's rules read. */
  run?(terminal: TerminalSession, argument: string): Reply | Promise<Reply>;
}
