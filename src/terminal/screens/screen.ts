import type { Status } from '../../core/game.ts';
import type { Canvas } from '../display/display.ts';
import type { Block } from '../display/layout.ts';

export type PencilMark = 'in' | 'out';
/** The player's notes, by symbol or tile. */
export type Pencil = Readonly<Record<string, PencilMark>>;

/** All that a screen is given. It holds no secret, so a game in a room is drawn like any other. */
export interface Scene<View, Hand = never> {
  readonly view: View;
  readonly status: Status;
  readonly answer?: string | undefined;
  /** The bingo cards that are played here. With none, the caller's board is drawn. */
  readonly hands?: readonly Hand[] | undefined;
  /** The bingo cards that are played in the hall, where the caller knows them. */
  readonly watched?: readonly Hand[] | undefined;
  /** What the player has marked by hand, where the calls do not show it. */
  readonly marked?: readonly (number | string)[] | undefined;
  readonly pencil?: Pencil | undefined;
  /** Draws every bingo card, however many there are. */
  readonly full?: boolean | undefined;
  /** A snowman in place of the gallows. */
  readonly gentle?: boolean | undefined;
}

export interface Screen<View, Hand = never> {
  readonly accent: 'cyan' | 'yellow' | 'magenta' | 'green' | 'blue' | 'red';
  prompt(view: View): string;
  board(scene: Scene<View, Hand>, canvas: Canvas): Block;
}
