import * as v from 'valibot';
import { msg } from '../i18n/messages.ts';
import { chanceFor } from './chance.ts';
import { GIVE_UP } from './command.ts';
import { type Game, type Puzzle, type Status, variantOf } from './game.ts';
import { createNotifier } from './notifier.ts';
import { freshSeed } from './random.ts';
import { type Outcome, ok, type Result, refuse } from './result.ts';
import { booleanField, issueText, singleLine, strictFields, validate, wholeNumber } from './validate.ts';

export const RECORD_FORMAT = 1;
const MAX_MOVE_LENGTH = 1000;
const BAD_MOVE = refuse(
  'bad-move',
  msg('A move is text of at most {max} characters.', { max: MAX_MOVE_LENGTH }),
);
export const GAME_OVER = refuse('game-over', msg('This game is over.'));

/** Where a puzzle came from and how it was played. None of it affects the rules. */
export interface Meta {
  readonly seed?: string | undefined;
  /** The place in the seed's sequence, from 0. */
  readonly round?: number | undefined;
  readonly assisted?: boolean | undefined;
  /** The date of a daily puzzle, as YYYY-MM-DD. */
  readonly daily?: string | undefined;
}

/** A game as plain JSON. It holds the secret, and is loaded by replaying it. */
export interface GameRecord {
  readonly format: number;
  readonly game: string;
  readonly puzzle: Puzzle;
  readonly moves: readonly string[];
  readonly meta: Meta;
}

export const metaSchema = strictFields({
  seed: v.optional(
    v.pipe(singleLine(msg('The seed'), 1000), v.nonEmpty(issueText(msg('The seed is empty.')))),
  ),
  round: v.optional(wholeNumber(msg('The round'), 0, 1e9)),
  assisted: v.optional(booleanField('assisted')),
  daily: v.optional(
    v.pipe(
      singleLine(msg('The date'), 10),
      v.isoDate(issueText(msg('The date must be written like 2026-03-14.'))),
    ),
  ),
});

/** All that a board needs, whether the game is on this device or in a room. */
export interface Playable<View> {
  readonly view: View;
  readonly status: Status;
  /** The secret, once it may be shown. */
  readonly answer: string | undefined;
  play(move: string): Outcome | Promise<Outcome>;
}

/** One puzzle being played. */
export class Session<View = object, Hand = unknown> implements Playable<View> {
  readonly #game: Game<unknown, View, Hand>;
  readonly #puzzle: Puzzle;
  readonly #moves: string[] = [];
  readonly #changes = createNotifier();
  #meta: Meta;
  #state: unknown;
  #view: View | undefined;

  /** `puzzle` must have come from the game's `deal` or `parsePuzzle`. */
  constructor(game: Game<unknown, View, Hand>, puzzle: Puzzle, meta: Meta = {}) {
    this.#game = variantOf(game, puzzle);
    this.#puzzle = puzzle;
    this.#meta = meta;
    this.#state = this.#game.start(puzzle);
  }

  get view(): View {
    this.#view ??= this.#game.view(this.#state);
    return this.#view;
  }

  get status(): Status {
    return this.#moves.at(-1) === GIVE_UP ? 'lost' : this.#game.status(this.#state);
  }

  get answer(): string | undefined {
    return this.status === 'playing' ? undefined : this.secret;
  }

  /** The secret as it now stands, even during play. Never show it to a player. @internal */
  get secret(): string | undefined {
    return this.#game.answer?.(this.#puzzle, this.#state);
  }

  /** The accepted moves so far, in their canonical spelling. */
  get moves(): readonly string[] {
    return [...this.#moves];
  }

  get meta(): Meta {
    return this.#meta;
  }

  /** Bingo card number `seat`, counted from 1. */
  hand(seat: number): Hand | undefined {
    return this.#game.hand?.(this.#state, seat);
  }

  /** Makes a move, or says why not. A refused move changes nothing. */
  play(move: string): Outcome {
    if (this.status !== 'playing') return GAME_OVER;
    if (typeof move !== 'string' || move.length > MAX_MOVE_LENGTH) return BAD_MOVE;
    const text = move.trim().normalize('NFC');
    const step =
      text.toLowerCase() === GIVE_UP
        ? ok({ state: this.#state, move: GIVE_UP })
        : this.#game.play(this.#state, text);
    if (!step.ok) return step;
    // Spelling out a ligature lengthens a move, and a record must be able to replay every move that it stores.
    if (step.value.move.length > MAX_MOVE_LENGTH) return BAD_MOVE;
    this.#state = step.value.state;
    this.#moves.push(step.value.move);
    this.#view = undefined;
    this.#changes.notify();
    return { ok: true };
  }

  markAssisted(): void {
    this.#meta = { ...this.#meta, assisted: true };
    this.#changes.notify();
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    return this.#changes.subscribe(listener);
  }

  record(): GameRecord {
    const game = this.#game.id;
    return { format: RECORD_FORMAT, game, puzzle: this.#puzzle, moves: this.moves, meta: this.#meta };
  }

  /** The same puzzle from its start. */
  retry(): Session<View, Hand> {
    return new Session(this.#game, this.#puzzle, this.#meta);
  }
}

/** Deals round `meta.round` of `meta.seed`, with a fresh seed where none is given. */
export function dealSession<View, Hand>(
  game: Game<unknown, View, Hand>,
  options: unknown,
  meta: Meta = {},
): Result<Session<View, Hand>> {
  const place = validate(metaSchema, meta, 'bad-option');
  if (!place.ok) return place;
  const rules = variantOf(game, options);
  const parsed = rules.parseOptions(options);
  if (!parsed.ok) return parsed;
  const { seed = freshSeed(), round = 0 } = place.value;
  const puzzle = rules.deal(parsed.value, chanceFor(seed, round));
  return puzzle.ok ? ok(new Session(game, puzzle.value, { ...place.value, seed, round })) : puzzle;
}
