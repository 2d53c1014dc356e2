import { readCommand, unknownCommand } from '../../core/command.ts';
import { ok, type Result } from '../../core/result.ts';
import { parseLanguage } from '../../words/languages.ts';
import { correctCall, enterBall, retractCall, undoCall } from './call-moves.ts';
import { closePrize } from './claim-moves.ts';
import { draw } from './draw.ts';
import { claimPrize, reopenPrize, setPlayers, withdrawClaim } from './host-moves.ts';
import { playerRules } from './player-rules.ts';
import type { BingoPuzzle } from './puzzle.ts';
import type { BingoState, MoveResult } from './state.ts';
import type { BingoView } from './view.ts';

export type { BingoView };

const COMMANDS = new Map<string, (state: BingoState, argument: string) => MoveResult>([
  ['undo', undoCall],
  ['retract', retractCall],
  ['correct', correctCall],
  ['claim', claimPrize],
  ['withdraw', withdrawClaim],
  ['close', closePrize],
  ['reopen', reopenPrize],
  ['players', setPlayers],
]);

/** Refuses an unknown language, and spells a known one in its standard way. */
function withKnownLanguage(puzzle: Result<BingoPuzzle>): Result<BingoPuzzle> {
  if (!puzzle.ok || puzzle.value.lang === undefined) return puzzle;
  const lang = parseLanguage(puzzle.value.lang);
  return lang.ok ? ok({ ...puzzle.value, lang: lang.value }) : lang;
}

export const bingo: typeof playerRules = {
  ...playerRules,
  deal: (options, chance) => withKnownLanguage(playerRules.deal(options, chance)),
  parsePuzzle: (input) => withKnownLanguage(playerRules.parsePuzzle(input)),

  play(state, move) {
    const command = readCommand(move);
    if (!command) return move === '' ? draw(state) : enterBall(state, move);
    return COMMANDS.get(command.name)?.(state, command.argument) ?? unknownCommand(command);
  },
};
