import { printable } from '../../core/text.ts';
import { withoutIsolates } from '../../i18n/direction.ts';
import { t } from '../../i18n/messages.ts';
import { printMessage } from '../output.ts';
import { compose } from './compose.ts';
import { type Canvas, type Display, type Frame, outputCanvas } from './display.ts';
import { LineQueue, openKeyboard } from './input.ts';
import { type Block, width } from './layout.ts';

const ERASE_LINE_END = '\u001B[K';
const ERASE_BELOW = '\u001B[J';
const TOP_LEFT = '\u001B[H';
const up = (rows: number) => (rows > 0 ? `\u001B[${rows}A` : '');
const toColumn = (column: number) => `\u001B[${column + 1}G`;
const put = (text: string) => process.stdout.write(withoutIsolates(text));

/**
 * Redraws a frame in place. It uses the normal screen and never hides the cursor, so that earlier
 * messages and the last board stay readable, and even a crash leaves nothing to restore.
 */
export class LiveDisplay implements Display {
  readonly attended = true;
  readonly #keyboard = openKeyboard();
  readonly #queue = new LineQueue();
  #frame: Frame | undefined;
  #prompt: Pick<Frame, 'prompt' | 'secret'> | undefined;
  /** How many rows of the frame stand above the cursor. */
  #height = 0;

  readonly #onKey = () => put(this.#promptLine());
  readonly #onInterrupt = () => this.#queue.interrupt();

  // Terminals rewrap old lines each in their own way, so only the corner is a known place.
  readonly #onResize = () => {
    if (!this.#frame) return;
    put(TOP_LEFT);
    this.#height = 0;
    this.#draw();
  };

  constructor() {
    this.#keyboard.on('line', (line) => this.#queue.add(line));
    this.#keyboard.on('close', () => this.#queue.end());
    this.#keyboard.on('SIGINT', this.#onInterrupt);
    this.#keyboard.on('SIGCONT', () => {
      this.#keyboard.resume();
      this.#height = 0;
      this.#draw();
    });
    process.stdin.on('keypress', this.#onKey);
    process.stdout.on('resize', this.#onResize);
    process.once('SIGINT', this.#onInterrupt);
  }

  get typing(): boolean {
    return this.#keyboard.line !== '';
  }

  get ended(): boolean {
    return this.#queue.ended;
  }

  async show(frame: Frame): Promise<void> {
    this.#frame = frame;
    this.#prompt = frame;
    this.#draw();
  }

  async page(text: (canvas: Canvas) => Block): Promise<void> {
    this.clear();
    const canvas = { ...this.#canvas(), rows: Number.POSITIVE_INFINITY };
    this.#prompt = { prompt: canvas.paint.dim(t('Press Enter to go on.')) };
    put(`${text(canvas).join('\n')}\n\n${this.#promptLine()}`);
    const line = await this.read();
    // What is typed here is meant for the game.
    if (line) this.#queue.putBack(line);
    this.clear();
  }

  warn(message: string): void {
    this.#erase();
    printMessage(message);
    this.#draw();
  }

  clear(): void {
    this.#erase();
    this.#frame = undefined;
    this.#prompt = undefined;
  }

  read(): Promise<string | undefined> {
    return this.#queue.next();
  }

  close(): void {
    this.#prompt = undefined;
    if (this.#frame) this.#frame = { ...this.#frame, keys: [] };
    this.#draw();
    process.stdin.off('keypress', this.#onKey);
    process.stdout.off('resize', this.#onResize);
    process.off('SIGINT', this.#onInterrupt);
    this.#keyboard.close();
  }

  #canvas(): Canvas {
    const { columns, paint } = outputCanvas();
    // Erasing to the end of a full line would take its last character too.
    return { columns: Math.max(2, columns - 1), rows: process.stdout.rows || 24, paint };
  }

  #erase(): void {
    put(`\r${up(this.#height)}${ERASE_LINE_END}\n${ERASE_BELOW}${up(1)}`);
    this.#height = 0;
  }

  #draw(): void {
    const lines = this.#frame ? compose(this.#frame, this.#canvas()) : [];
    // Writing over the old lines, instead of erasing them first, does not flicker.
    const rows = lines.map((line) => `${line}${ERASE_LINE_END}\n`).join('');
    put(`\r${up(this.#height)}${rows}${ERASE_BELOW}${this.#promptLine()}`);
    this.#height = lines.length;
  }

  /** One row, which scrolls sideways to keep the cursor in view. */
  #promptLine(): string {
    if (!this.#prompt) return '';
    const { columns, paint } = this.#canvas();
    const { prompt, secret } = this.#prompt;
    const label = width(prompt) + 2 < columns ? `${paint.bold(prompt)} ` : '> ';
    const { line, cursor } = secret ? { line: '', cursor: 0 } : this.#keyboard;
    const room = Math.max(1, columns - width(label));
    const before = [...printable(line.slice(0, cursor))].slice(-room);
    while (width(before.join('')) > room) before.shift();
    const after = [...printable(line.slice(cursor))].slice(0, room);
    while (width(before.join('') + after.join('')) > room) after.pop();
    const typed = label + before.join('');
    return `\r${typed}${after.join('')}${ERASE_LINE_END}${toColumn(width(typed))}`;
  }
}
