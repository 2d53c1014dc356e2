import { readCommand, unknownCommand } from '../../core/command.ts';
import type { Game, Step } from '../../core/game.ts';
import { seededRandom, shuffled } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { allBalls, readBall } from './ball.ts';
import type { Card } from './card.ts';
import { findCard } from './find-card.ts';
import type { Ball, Format } from './format.ts';
import { awardAll, judgeClaim, type Prize, rejudgeAll, type Win, winnersOf } from './prizes.ts';
import {
  type BingoOptions,
  type BingoPuzzle,
  type ClaimRule,
  deal,
  parseOptions,
  parsePuzzle,
  setUp,
} from './puzzle.ts';
import type { Series } from './series.ts';

export interface PrizeView {
  /** As the `pattern` option takes it. */
  readonly pattern: string;
  readonly title: string;
  readonly closed: boolean;
  /** Until the prize closes, those who lead. */
  readonly winners: readonly Win[];
}

export interface BingoView {
  /** In order. */
  readonly called: readonly Ball[];
  /** Of the latest prize that has any, in card order. */
  readonly winners: readonly Win[];
  readonly prizes: readonly PrizeView[];
  /** The index in `prizes` of the one being played for, or of the last once all are closed. */
  readonly prize: number;
  readonly format: Format;
  /** How many cards are in play, or null where any card of the series may claim. */
  readonly players: number | null;
  readonly claims: ClaimRule;
  /** When calling by clue, what was said for each of `called`. */
  readonly clues: readonly string[] | null;
  readonly lang: string;
}

interface BingoState {
  readonly puzzle: BingoPuzzle;
  readonly series: Series;
  /** The cards that are known from the start: typed in, or those of the quick game. */
  readonly cards: readonly Card[];
  readonly order: readonly Ball[];
  readonly called: readonly Ball[];
  readonly prizes: readonly Prize[];
}

type Played = Result<Step<BingoState>>;

function cardInPlay({ puzzle, series, cards }: BingoState, number: number): Card | undefined {
  const inPlay = Number.isInteger(number) && number >= 1 && number <= (puzzle.players ?? series.limit);
  return inPlay ? (cards[number - 1] ?? series.card(number)) : undefined;
}

function withCalls(state: BingoState, called: readonly Ball[], prizes: readonly Prize[]): BingoState {
  const quick = state.puzzle.claims === 'auto';
  return {
    ...state,
    called,
    prizes: quick ? awardAll(state.series.format, prizes, called, state.cards) : prizes,
  };
}

function draw(state: BingoState): Played {
  const called = new Set(state.called);
  const ball = state.order.find((next) => !called.has(next));
  if (ball === undefined) return refuse('no-balls-left', 'Everything has been called.');
  return ok({ state: withCalls(state, [...called, ball], state.prizes), move: '' });
}

function enter(state: BingoState, text: string): Played {
  const ball = readBall(state.series, text);
  if (!ball.ok) return ball;
  const call = state.called.indexOf(ball.value) + 1;
  if (call > 0) return refuse('already-tried', `${ball.value} has already been called, on call ${call}.`);
  return ok({
    state: withCalls(state, [...state.called, ball.value], state.prizes),
    move: String(ball.value),
  });
}

function takeBack(state: BingoState, text: string): Played {
  const ball = text === '' ? ok(state.called.at(-1)) : readBall(state.series, text);
  if (!ball.ok) return ball;
  if (ball.value === undefined) return refuse('not-called', 'Nothing has been called yet.');
  const index = state.called.indexOf(ball.value);
  if (index < 0) return refuse('not-called', `${ball.value} has not been called.`);
  const called = state.called.toSpliced(index, 1);
  const prizes = rejudgeAll(state.prizes, ({ card, madeAfter }, pattern) => {
    const callsThen = called.slice(0, madeAfter - Number(index < madeAfter));
    const held = state.cards[card - 1] ?? state.series.card(card);
    return judgeClaim(state.series.format, pattern, callsThen, held, state.puzzle.claims === 'last-ball');
  });
  return ok({ state: withCalls(state, called, prizes), move: `:undo ${ball.value}` });
}

function changePrize(state: BingoState, change: (prize: Prize) => Result<Prize>, move: string): Played {
  if (state.puzzle.claims === 'auto') {
    return refuse('no-claims', 'In the quick game every card is checked, and prizes close, by themselves.');
  }
  const index = state.prizes.findIndex(({ closed }) => !closed);
  const changed = change(state.prizes[index] as Prize);
  return changed.ok
    ? ok({ state: { ...state, prizes: state.prizes.with(index, changed.value) }, move })
    : changed;
}

function claim(state: BingoState, text: string): Played {
  const card = findCard((number) => cardInPlay(state, number), text);
  if (!card.ok) return card;
  const { number } = card.value;
  const add = (prize: Prize): Result<Prize> => {
    if (prize.claims.some((made) => made.card === number)) {
      return refuse('already-claimed', `Card ${number} has already claimed this prize.`);
    }
    const needsLastBall = state.puzzle.claims === 'last-ball';
    const made = judgeClaim(state.series.format, prize.pattern, state.called, card.value, needsLastBall);
    return made.ok ? ok({ ...prize, claims: [...prize.claims, made.value] }) : made;
  };
  return changePrize(state, add, `:claim ${number}`);
}

export const bingo: Game<BingoOptions, BingoView, Card, BingoPuzzle, BingoState> = {
  id: 'bingo',
  rules: 1,
  codeFields: ['rules', 'series', 'draw', 'prizes', 'claims', 'players', 'cards', 'words', 'lang', 'byClue'],
  parseOptions,
  deal,
  parsePuzzle,

  start(puzzle) {
    const setup = setUp(puzzle);
    if (!setup.ok) throw new Error(`Unchecked puzzle: ${setup.message}`);
    const { series, patterns, typedCards } = setup.value;
    const dealt = puzzle.claims === 'auto' && !puzzle.cards ? (puzzle.players ?? 0) : 0;
    return {
      puzzle,
      series,
      cards: [...typedCards, ...Array.from({ length: dealt }, (_, index) => series.card(index + 1))],
      order: shuffled(allBalls(series), seededRandom(puzzle.draw, 'draw')),
      called: [],
      prizes: patterns.map((pattern) => ({ pattern, claims: [], closed: false })),
    };
  },

  play(state, move) {
    const command = readCommand(move);
    if (!command) return move === '' ? draw(state) : enter(state, move);
    if (command.name === 'undo') return takeBack(state, command.argument);
    if (command.name === 'claim') return claim(state, command.argument);
    if (command.name === 'close')
      return changePrize(state, (prize) => ok({ ...prize, closed: true }), ':close');
    return unknownCommand(command);
  },

  status: ({ prizes }) => (prizes.every(({ closed }) => closed) ? 'won' : 'playing'),

  view({ puzzle, series, called, prizes }) {
    const shown = prizes.map((prize) => {
      const { text, title } = prize.pattern;
      return { pattern: text, title, closed: prize.closed, winners: winnersOf(prize) };
    });
    const clues = puzzle.byClue ? new Map(series.entries.map(({ word, clue }) => [word, clue])) : undefined;
    return {
      called: [...called],
      winners: shown.findLast(({ winners }) => winners.length > 0)?.winners ?? [],
      prizes: shown,
      prize: Math.min(shown.filter(({ closed }) => closed).length, shown.length - 1),
      format: { ...series.format },
      players: puzzle.players ?? null,
      claims: puzzle.claims,
      clues: clues ? called.map(String).map((word) => clues.get(word) ?? word) : null,
      lang: puzzle.lang ?? 'en',
    };
  },

  cost: (view) => view.called.length,
  hand: cardInPlay,
};
