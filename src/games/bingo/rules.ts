import { readCommand, unknownCommand } from '../../core/command.ts';
import type { Game } from '../../core/game.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { allBalls } from './ball.ts';
import { correctCall, draw, enterBall, retractCall, undoCall } from './call-moves.ts';
import type { Card } from './card.ts';
import { claimPrize, closePrize, reopenPrize, setPlayers, withdrawClaim } from './claim-moves.ts';
import { NO_CLAIMS, winnersOf } from './claims.ts';
import {
  type BingoOptions,
  type BingoPuzzle,
  deal,
  openPuzzle,
  parseOptions,
  parsePuzzle,
} from './puzzle.ts';
import { type BingoState, cardInPlay, type MoveResult } from './state.ts';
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

export const bingo: Game<BingoOptions, BingoView, Card, BingoPuzzle, BingoState> = {
  id: 'bingo',
  rules: 2,
  codeFields: ['rules', 'series', 'draw', 'prizes', 'claims', 'players', 'cards', 'words', 'lang', 'byClue'],
  parseOptions,
  deal,
  parsePuzzle,

  start(puzzle) {
    const parts = openPuzzle(puzzle);
    if (!parts.ok) throw new Error(`Unchecked puzzle: ${parts.message}`);
    const { series, patterns, typedCards } = parts.value;
    const dealt = puzzle.claims === 'auto' && !puzzle.cards ? (puzzle.players ?? 0) : 0;
    return {
      puzzle,
      series,
      cards: [...typedCards, ...Array.from({ length: dealt }, (_, index) => series.card(index + 1))],
      players: puzzle.players,
      order: shuffled(allBalls(series), seededRandom(puzzle.draw, 'draw')),
      shuffles: 0,
      called: [],
      prizes: patterns.map((pattern) => ({ pattern, claims: NO_CLAIMS, closed: false })),
    };
  },

  play(state, move) {
    const command = readCommand(move);
    if (!command) return move === '' ? draw(state) : enterBall(state, move);
    return COMMANDS.get(command.name)?.(state, command.argument) ?? unknownCommand(command);
  },

  status: ({ prizes }) => (prizes.every(({ closed }) => closed) ? 'won' : 'playing'),

  view({ puzzle, series, players, called, prizes }) {
    const shown = prizes.map(({ pattern: { text, title }, closed, claims }) => ({
      pattern: text,
      title,
      closed,
      winners: winnersOf(claims),
    }));
    const clues = puzzle.byClue ? new Map(series.entries.map(({ word, clue }) => [word, clue])) : undefined;
    return {
      called: [...called],
      winners: shown.findLast(({ winners }) => winners.length > 0)?.winners ?? [],
      prizes: shown,
      prize: Math.min(shown.filter(({ closed }) => closed).length, shown.length - 1),
      format: { ...series.format },
      players: players ?? null,
      claims: puzzle.claims,
      clues: clues ? called.map(String).map((word) => clues.get(word) ?? word) : null,
      lang: puzzle.lang ?? 'en',
    };
  },

  cost: (view) => view.called.length,
  hand: cardInPlay,
};
