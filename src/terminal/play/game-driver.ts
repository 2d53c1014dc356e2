import type { Session } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { HandOf } from '../../games/games.ts';
import type { Scene } from '../screens/screen.ts';
import type { RuleFlags } from './settings.ts';

/** What one game adds to the terminal's play loop. It lasts from one game to the next. */
export interface GameDriver {
  /** While it is running, the loop plays the empty move at this pace. */
  timer: { readonly seconds: number; readonly running: boolean };
  scene(session: Session): Pick<Scene<never, HandOf<GameId>>, 'hands' | 'watched'>;
  /** More fields for the view that `--json` prints. */
  jsonView(session: Session): object;
  /** `isFirstGame` is false once the player has chosen to play again. */
  openingNotices(session: Session, rules: RuleFlags, isFirstGame: boolean): string[];
  /** Options that the game after `session` takes over from it. */
  nextOptions(session: Session): Record<string, unknown>;
  savesBeforeFirstMove(session: Session): boolean;
  /** Called once, when a game ends. */
  finish(session: Session): void;
  /** A line for each finished game. */
  summary(): string[];
  /** What is saved with the game. */
  toJSON(): unknown;
}
