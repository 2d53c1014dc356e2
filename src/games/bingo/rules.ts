import { readCommand, unknownCommand } from '../../core/command.ts';
import { ok, type Result } from '../../core/result.ts';
import { parseLanguage } from '../../words/languages.ts';
import { correctCall, enterBall, retractCall, undoCall } from './call-moves.ts';
import { closePrize } from './claim-moves.ts';
import { draw } from './draw.ts';
import { claimPrize, reopenPrize, setPlayers, withdrawClaim } from './host-moves.ts';
import { playerRules } from './player-rules.ts';
import type { BingoPuzzle } from './puzzle.ts';
import { openSeries } from './series.ts';
import type { BingoState, MoveResult } from './state.ts';
import { checkTypedCard } from './typed-card.ts';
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

/** Checks what only a person can have typed: the cards, and the language, which gets its standard spelling. */
function checkTypedFields(puzzle: Result<BingoPuzzle>): Result<BingoPuzzle> {
  if (!puzzle.ok) return puzzle;
  const { cards, series: id } = puzzle.value;
  const series = cards && openSeries({ series: id }, 0);
  const fault =
    series?.ok && cards?.map((text) => checkTypedCard(series.value.format, text)).find((card) => !card.ok);
  if (fault) return fault;
  if (puzzle.value.lang === undefined) return puzzle;
  const lang = parseLanguage(puzzle.value.lang);
  return lang.ok ? ok({ ...puzzle.value, lang: lang.value }) : lang;
}

export const bingo: typeof playerRules = {
  ...playerRules,
  deal: (options, chance) => checkTypedFields(playerRules.deal(options, chance)),
  parsePuzzle: (input) => checkTypedFields(playerRules.parsePuzzle(input)),

  play(state, move) {
    const command = readCommand(move);
    if (!command) return move === '' ? draw(state) : enterBall(state, move);
    return COMMANDS.get(command.name)?.(state, command.argument) ?? unknownCommand(command);
  },
};
