import { ok, type Result } from '../../core/result.ts';
import type { RoomConfig } from '../config.ts';
import type { Mode } from './catalogue.ts';
import { Hall } from './hall.ts';
import { configureHall, hallState } from './hall-config.ts';
import { Paced } from './paced.ts';
import { configurePaced } from './paced-config.ts';
import { Race } from './race.ts';
import type { Round, RoundContext, SharedState } from './round.ts';
import { Turns } from './turns.ts';

interface ModeRules {
  readonly Round: new (context: RoundContext, at: number) => Round;
  /** Checks the settings that depend on the mode, and fills in their defaults. */
  configure(config: RoomConfig): Result<RoomConfig>;
  /** What everyone may know before the first round. */
  lobby?(config: RoomConfig): Partial<SharedState>;
}

export const MODE_RULES: Readonly<Record<Mode, ModeRules>> = {
  race: { Round: Race, configure: ok },
  turns: { Round: Turns, configure: ok },
  hall: { Round: Hall, configure: configureHall, lobby: (config) => ({ hall: hallState(config) }) },
  paced: { Round: Paced, configure: configurePaced },
};
