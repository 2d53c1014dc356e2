import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import type { Bot, Fault } from './play-game.ts';

const MAX_LINE_LENGTH = 4096;
const MAX_UNREAD_BYTES = 16_000_000;
const MAX_ERROR_LENGTH = 2000;
/** Added to the time for a process's first move, in which its interpreter starts. */
const START_MS = 2000;
/** How long a bot has to finish by itself once its input has ended. */
const EXIT_MS = 500;
const IS_WINDOWS = process.platform === 'win32';

/** A bot's process, with every process that it starts. After a fault it is of no more use. */
export class BotProcess implements Bot {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #closed: Promise<void>;
  readonly #timeoutMs: number;
  #hasMoved = false;
  #isKilled = false;
  #output = '';
  #errors = '';
  #fault: Fault | undefined;
  #waiting: ((answer: string | Fault) => void) | undefined;

  constructor(command: string, timeoutMs: number) {
    this.#timeoutMs = timeoutMs;
    // In a process group of its own, so that its children can be ended with it.
    const child = spawn(command, { shell: true, detached: !IS_WINDOWS, windowsHide: true });
    this.#child = child;
    this.#closed = new Promise((resolve) => child.on('close', () => resolve()).on('error', () => resolve()));
    void this.#closed.then(() => this.#fail('exited'));
    // A child that outlives the bot would hold the pipes open.
    child.on('exit', () => this.kill());
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#receive(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#errors = (this.#errors + text).slice(-MAX_ERROR_LENGTH);
    });
  }

  /** The last line that it wrote to standard error. */
  get lastError(): string {
    return this.#errors.trim().split('\n').at(-1) ?? '';
  }

  tell(line: string): void {
    if (this.#child.stdin.writableLength > MAX_UNREAD_BYTES) this.#fail('flooded');
    else this.#child.stdin.write(`${line}\n`);
  }

  async ask(line: string): Promise<string | Fault> {
    this.tell(line);
    if (this.#fault) return this.#fault;
    const timer = setTimeout(
      () => this.#fail('timed-out'),
      this.#timeoutMs + (this.#hasMoved ? 0 : START_MS),
    );
    const answer = await new Promise<string | Fault>((resolve) => {
      this.#waiting = resolve;
    });
    clearTimeout(timer);
    this.#hasMoved = true;
    return answer;
  }

  /** Ends its input, and gives it a moment to finish. */
  async stop(): Promise<void> {
    this.#child.stdin.end();
    await this.#closedOrLate();
    await this.destroy();
  }

  async destroy(): Promise<void> {
    this.kill();
    await this.#closedOrLate();
    for (const stream of this.#child.stdio) stream?.destroy();
  }

  /** Synchronous, so that it also works while the arena exits. */
  kill(): void {
    const { pid, exitCode } = this.#child;
    if (pid === undefined || this.#isKilled) return;
    this.#isKilled = true;
    try {
      if (!IS_WINDOWS) process.kill(-pid, 'SIGKILL');
      else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    } catch {
      // The whole group has already ended.
    }
  }

  async #closedOrLate(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([this.#closed, new Promise((resolve) => (timer = setTimeout(resolve, EXIT_MS)))]);
    clearTimeout(timer);
  }

  #receive(text: string): void {
    if (this.#fault) return;
    this.#output += text;
    const end = this.#output.indexOf('\n');
    const isSurplus = end >= 0 && (!this.#waiting || this.#output.slice(end).trim() !== '');
    if (this.#output.length > MAX_LINE_LENGTH || isSurplus) this.#fail('flooded');
    else if (end >= 0) this.#answer(this.#output.slice(0, end));
  }

  #fail(kind: Fault['kind']): void {
    this.#fault ??= { kind };
    this.#answer(this.#fault);
  }

  #answer(answer: string | Fault): void {
    this.#output = '';
    this.#waiting?.(answer);
    this.#waiting = undefined;
  }
}
