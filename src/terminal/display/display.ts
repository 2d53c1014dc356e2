import picocolors from 'picocolors';
import { canDraw } from '../output.ts';
import type { Block } from './layout.ts';

export type Paint = ReturnType<typeof picocolors.createColors>;

/** The space available for drawing. Piped output has no last row. */
export interface Canvas {
  readonly columns: number;
  readonly rows: number;
  readonly paint: Paint;
}

/** A sentence under the board. It may hold users' text. */
export interface Notice {
  readonly text: string;
  readonly tone?: 'refused' | 'won' | 'lost';
}

/** One screenful. A display draws it again whenever the terminal changes size. */
export interface Frame {
  title(paint: Paint): string;
  body(canvas: Canvas): Block;
  readonly notices?: readonly Notice[];
  /** What can be typed, most useful first. Those that do not fit on one line are left out. */
  readonly keys?: readonly string[];
  readonly prompt: string;
  /** Keeps what is typed off the screen. */
  readonly secret?: boolean;
}

/** Where a game is shown and its lines are read. */
export interface Display {
  /** Whether a person is at the keyboard, who can be asked again. */
  readonly attended: boolean;
  /** Whether part of a line has been typed. */
  readonly typing: boolean;
  /** Whether the input has ended, or Ctrl+C was pressed. */
  readonly ended: boolean;
  show(frame: Frame): Promise<void>;
  /** Shows text that stays for reading or copying. Where a board would cover it, waits for Enter. */
  page(text: (canvas: Canvas) => Block): Promise<void>;
  /** Says something on standard error, without disturbing the board. */
  warn(message: string): void;
  /** Takes the board away until the next `show`, so that something else can write. */
  clear(): void;
  /** The next line, trimmed, or undefined once input has ended. Asking twice gives the same line. */
  read(): Promise<string | undefined>;
  /** Leaves the last board on screen and the terminal as it was found. */
  close(): void;
}

/** For output that is written once, from top to bottom. */
export function outputCanvas(): Canvas {
  return {
    columns: process.stdout.columns || 80,
    rows: Number.POSITIVE_INFINITY,
    paint: picocolors.createColors(canDraw() && !process.env.NO_COLOR),
  };
}

export function canRedraw(): boolean {
  return canDraw() && Boolean(process.stdin.isTTY);
}
