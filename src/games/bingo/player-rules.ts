import { readCommand, unknownCommand } from '../../core/command.ts';
import type { Game } from '../../core/game.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { type Card, picturesByWord, withPictures } from './card.ts';
import { claimCard, closePrize } from './claim-moves.ts';
import { NO_CLAIMS, winnersOf } from './claims.ts';
import { draw } from './draw.ts';
import {
  type BingoOptions,
  type BingoPuzzle,
  deal,
  openPuzzle,
  parseOptions,
  parsePuzzle,
} from './puzzle.ts';
import { ballsToDraw, unusedLanes } from './skip.ts';
import { type BingoState, cardInPlay } from './state.ts';
import type { BingoView } from './view.ts';

/**
 * The rules with only the moves that a solo board makes: drawing, `:claim NUMBER` and `:close`. rules.ts adds a caller's
 * moves, the reasons for a false claim and the checks of typed input, which solo bingo's first load has no room for.
 */
export const playerRules: Game<BingoOptions, BingoView, Card, BingoPuzzle, BingoState> = {
  id: 'bingo',
  rules: 3,
  codeFields: [
    'rules',
    'series',
    'draw',
    'prizes',
    'claims',
    'players',
    'cards',
    'words',
    'lang',
    'byClue',
    'byPicture',
    'show',
    'skipUnused',
  ],
  parseOptions,
  deal,
  parsePuzzle,

  start(puzzle) {
    const parts = openPuzzle(puzzle);
    if (!parts.ok) throw new Error(`Unchecked puzzle: ${parts.message}`);
    const { series, patterns, typedCards } = parts.value;
    const dealt = puzzle.claims === 'auto' && !puzzle.cards ? (puzzle.players ?? 0) : 0;
    const skipped = puzzle.skipUnused ? unusedLanes(series.format, patterns) : [];
    const pool = ballsToDraw(series, skipped);
    return {
      puzzle,
      series,
      cards: [...typedCards, ...Array.from({ length: dealt }, (_, index) => series.card(index + 1))],
      players: puzzle.players,
      pool,
      skipped,
      pictureOf: picturesByWord(series.entries),
      order: shuffled(pool, seededRandom(puzzle.draw, 'draw')),
      shuffles: 0,
      called: [],
      prizes: patterns.map((pattern) => ({ pattern, claims: NO_CLAIMS, closed: false })),
    };
  },

  play(state, move) {
    if (move === '') return draw(state);
    const command = readCommand(move) ?? { name: move, argument: '' };
    if (command.name === 'close') return closePrize(state, '');
    const card = command.name === 'claim' && cardInPlay(state, Number(command.argument));
    return card ? claimCard(state, card) : unknownCommand(command);
  },

  status: ({ prizes }) => (prizes.every(({ closed }) => closed) ? 'won' : 'playing'),

  view({ puzzle, series, players, called, prizes, skipped, pictureOf }) {
    const shown = prizes.map(({ pattern: { text, title }, closed, claims }) => ({
      pattern: text,
      title,
      closed,
      winners: winnersOf(claims),
    }));
    const clues = puzzle.byClue ? new Map(series.entries.map(({ word, clue }) => [word, clue])) : undefined;
    const clueFor = (word: string) =>
      clues?.get(word) ?? (puzzle.byPicture && pictureOf.has(word) ? '' : word);
    return {
      called: [...called],
      winners: shown.findLast(({ winners }) => winners.length > 0)?.winners ?? [],
      prizes: shown,
      prize: Math.min(shown.filter(({ closed }) => closed).length, shown.length - 1),
      format: { ...series.format },
      players: players ?? null,
      claims: puzzle.claims,
      clues: clues ? called.map(String).map(clueFor) : null,
      lang: puzzle.lang ?? 'en',
      // A picture would give away the answer to a clue.
      ...(puzzle.show &&
        (puzzle.byPicture || !clues) && { pictures: called.map((ball) => pictureOf.get(ball) ?? null) }),
      ...(puzzle.byPicture && { byPicture: true }),
      ...(puzzle.show && { show: puzzle.show }),
      ...(skipped.length > 0 && { skipped: [...skipped] }),
    };
  },

  cost: (view) => view.called.length,

  hand(state, number) {
    const card = cardInPlay(state, number);
    return card && state.puzzle.show !== 'words'
      ? withPictures(state.series.format, card, state.pictureOf)
      : card;
  },
};
