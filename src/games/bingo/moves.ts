import { readCommand } from '../../core/command.ts';

const PRIZE_COMMANDS = ['claim', 'close', 'withdraw', 'reopen'];

/** Whether a player's text means "Bingo!". */
export function isBingoCall(text: string): boolean {
  return /^:?bingo!*$/i.test(text.trim());
}

/** What a move depends on, so that a room can refuse it if it arrives after that has changed. */
export function moveScope(move: string): 'prize' | 'draw' | 'undo' | undefined {
  const text = move.trim();
  if (text === '') return 'draw';
  const { name = '', argument } = readCommand(text) ?? {};
  if (isBingoCall(text) || PRIZE_COMMANDS.includes(name)) return 'prize';
  return name === 'undo' && argument === '' ? 'undo' : undefined;
}
