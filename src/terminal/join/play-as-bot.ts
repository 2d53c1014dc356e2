import type { Player } from '../../client/index.ts';
import type { Outcome } from '../../core/result.ts';
import type { Display } from '../display/display.ts';
import { jsonLine, write } from '../output.ts';
import { waitingFor } from './room-frame.ts';
import { boardKey, boardOf, hasNextWord, isBoardOver, until } from './seat-state.ts';

const OK: Outcome = { ok: true };

/**
 * Gives a program the lines of a game's `--json`, board after board. Each line whose status is `playing`
 * asks for one move, so none is written while the seat must wait. One line of another status ends a board.
 */
export class Bot {
  readonly #player: Player;
  readonly #input: Pick<Display, 'read'>;
  readonly #seatGone: Promise<undefined>;
  #line!: Promise<string | undefined>;
  #isLineWaiting = false;
  /** Settles if the input ends before the next line. */
  #inputEnded!: Promise<unknown>;

  constructor(player: Player, input: Pick<Display, 'read'>) {
    this.#player = player;
    this.#input = input;
    this.#seatGone = until(player, () => false);
    this.#readAhead();
  }

  /** Until the input ends or the seat is gone. */
  async play(): Promise<void> {
    const player = this.#player;
    // Ctrl+C ends the input, but a move may be waiting for a server that is down.
    process.once('SIGINT', () => player.close());
    while (await this.#waitFor(() => this.#mayMove || hasNextWord(player))) {
      if (hasNextWord(player)) await player.next();
      else if (!(await this.#playBoard())) return;
    }
  }

  get #mayMove(): boolean {
    return waitingFor(this.#player) === undefined;
  }

  /** Whether to go on to another board. */
  async #playBoard(): Promise<boolean> {
    const player = this.#player;
    const key = boardKey(player);
    const isGone = () => boardKey(player) !== key || boardOf(player) === undefined;
    const isOver = () => isGone() || isBoardOver(player);
    let outcome = OK;
    while (!isOver()) {
      const view = boardOf(player);
      await this.#report(outcome);
      const move = await Promise.race([this.#line, this.#seatGone]);
      if (move === undefined || move.toLowerCase() === ':quit') return false;
      this.#readAhead();
      // In a hall, an empty line waits for the next call.
      const isPass = move === '' && player.room.hall !== null;
      outcome = isPass || isOver() ? OK : await player.play(move);
      const isReady = () =>
        isOver() || (this.#mayMove && (!player.room.hall || boardOf(player) !== view || !outcome.ok));
      if (!(await this.#waitFor(isReady))) {
        if (!player.closed) await this.#report(outcome);
        return false;
      }
      if (isGone()) {
        await write(`${jsonLine({ ...OK, status: 'lost', view })}\n`);
        return true;
      }
    }
    // A line that nothing has asked for is a script's, and is left over from this game.
    const isScriptDone = this.#isLineWaiting && !hasNextWord(player);
    await this.#report(outcome);
    return !isScriptDone;
  }

  #report(outcome: Outcome): Promise<void> {
    const { status, answer, cards, room } = this.#player;
    const view = boardOf(this.#player);
    const result = outcome.ok ? OK : { ok: false, code: outcome.code, message: outcome.message };
    return write(`${jsonLine({ ...result, status, view, answer, ...(room.hall && { cards }) })}\n`);
  }

  /** False if the input or the seat ends first. */
  async #waitFor(condition: () => boolean): Promise<boolean> {
    await Promise.race([until(this.#player, condition), this.#inputEnded]);
    return !this.#player.closed && condition();
  }

  #readAhead(): void {
    this.#isLineWaiting = false;
    this.#line = this.#input.read();
    this.#inputEnded = new Promise((resolve) => {
      void this.#line.then((line) => {
        this.#isLineWaiting = line !== undefined;
        if (line === undefined) resolve(undefined);
      });
    });
  }
}
