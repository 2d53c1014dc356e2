import { isCoached } from '../../coach/solvers.ts';
import type { Notice } from '../display/display.ts';
import type { ColonCommand } from './reply.ts';
import type { TerminalSession } from './terminal-session.ts';

const coach = () => import('../coach/coaching.ts');

export const COACH_COMMANDS: Readonly<Record<string, ColonCommand>> = {
  hint: {
    help: 'the best move, and why; the game then counts as assisted',
    offered: (sitting) => isCoached(sitting.game) && !sitting.over,
    prominent: true,
    run: async (sitting) => (await coach()).hint(sitting),
  },
  chances: {
    help: "each tile's chance of a ghost; this too counts as a hint",
    offered: ({ game, over }) => game === 'ghosts' && !over,
    run: async (sitting) => (await coach()).chances(sitting),
  },
  review: {
    help: 'go through the game with the coach',
    offered: (sitting) => isCoached(sitting.game) && sitting.over,
    prominent: true,
    run: async (sitting) => (await coach()).review(sitting),
  },
};

/** Gives a finished game its par, and says how the player did against it. */
export async function scoreAgainstPar(sitting: TerminalSession): Promise<Notice[]> {
  return isCoached(sitting.game) && sitting.over ? [{ text: await (await coach()).par(sitting) }] : [];
}
