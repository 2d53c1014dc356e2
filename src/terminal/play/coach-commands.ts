import { isCoached } from '../../coach/solvers.ts';
import { t } from '../../i18n/messages.ts';
import type { Notice } from '../display/display.ts';
import type { ColonCommand } from './reply.ts';
import type { TerminalSession } from './terminal-session.ts';

const coach = () => import('../coach/coaching.ts');

const isLogic = ({ session }: TerminalSession) => session.record().puzzle.variant === 'logic';

export const COACH_COMMANDS: Readonly<Record<string, ColonCommand>> = {
  hint: {
    help: () => t('the best move and why, or the next deduction; the game then counts as assisted'),
    offered: (terminal) => isCoached(terminal.game) && !terminal.over,
    prominent: true,
    run: async (terminal) => (await coach()).hint(terminal),
  },
  chances: {
    help: () => t("each tile's chance of a ghost; this too counts as a hint"),
    game: 'ghosts',
    offered: (terminal) => !terminal.over && !isLogic(terminal),
    run: async (terminal) => (await coach()).chances(terminal),
  },
  review: {
    help: () => t('go through the game with the coach'),
    offered: (terminal) => isCoached(terminal.game) && terminal.over,
    prominent: true,
    run: async (terminal) => (await coach()).review(terminal),
  },
};

/** Gives a finished game its par, and says how the player did against it. */
export async function scoreAgainstPar(terminal: TerminalSession): Promise<Notice[]> {
  const hasPar = isCoached(terminal.game) && !isLogic(terminal);
  return hasPar && terminal.over ? [{ text: await (await coach()).par(terminal) }] : [];
}
