import { printMessage, writeLines } from '../output.ts';
import { type Canvas, type Display, type Frame, outputCanvas } from './display.ts';
import { InputLines } from './input.ts';
import { type Block, stack } from './layout.ts';
import { paintNotice } from './notices.ts';

export type LineWriter = (lines: Block) => Promise<void>;

/** Writes whole lines, and only what has changed: for pipes, logs and screen readers. */
export class PlainDisplay implements Display {
  readonly attended = Boolean(process.stdin.isTTY);
  readonly typing = false;
  readonly #input = new InputLines();
  readonly #written = new Map<string, string>();
  readonly #write: LineWriter;
  #unseen: Promise<string | undefined> | undefined;

  constructor(write: LineWriter = writeLines) {
    this.#write = write;
  }

  get ended(): boolean {
    return this.#input.ended;
  }

  async show({ title, body, notices = [], keys = [], prompt, secret }: Frame): Promise<void> {
    // The echo goes off before the question shows.
    if (secret) this.#unseen = this.#input.nextUnseen();
    const canvas = outputCanvas();
    const gap = this.#written.size > 0 ? [''] : [];
    const board = stack(this.#ifNew('title', [title(canvas.paint)]), this.#ifNew('body', body(canvas)));
    await this.#write([
      ...(board.length > 0 ? [...gap, ...board, ''] : []),
      ...notices.map((notice) => paintNotice(notice, canvas.paint)),
      ...this.#ifNew('keys', keys.length > 0 ? [keys.join('   ')] : []),
      prompt,
    ]);
  }

  page(text: (canvas: Canvas) => Block): Promise<void> {
    return this.#write(['', ...text(outputCanvas()), '']);
  }

  warn(message: string): void {
    printMessage(message);
  }

  clear(): void {}

  read(): Promise<string | undefined> {
    const line = this.#unseen ?? this.#input.next();
    this.#unseen = undefined;
    return line;
  }

  close(): void {
    this.#input.close();
  }

  #ifNew(part: string, lines: Block): Block {
    const text = lines.join('\n');
    const isNew = this.#written.get(part) !== text;
    this.#written.set(part, text);
    return isNew ? lines : [];
  }
}
