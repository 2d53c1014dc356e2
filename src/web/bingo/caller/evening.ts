import * as v from 'valibot';
import { loadSession } from '../../../core/record.ts';
import { type Outcome, ok, type Result } from '../../../core/result.ts';
import { dealSession } from '../../../core/session.ts';
import type { BingoOptions, BingoPuzzle } from '../../../games/bingo/puzzle.ts';
import { bingo } from '../../../games/bingo/rules.ts';
import type { SessionOf } from '../../../games/games.ts';
import { stored } from '../../storage/stored.ts';
import type { ReadableStore } from '../../ui/subscriptions.ts';

const awardSchema = v.object({
  game: v.number(),
  title: v.string(),
  winners: v.array(v.object({ card: v.number(), call: v.number() })),
  name: v.string(),
});
const savedSchema = v.object({
  /** Whether the host named the cards, they were taken from a card that was checked, or neither. */
  cards: v.picklist(['named', 'assumed', 'unknown']),
  /** The number of the game in play, from 1. */
  game: v.number(),
  record: v.unknown(),
  /** The winners' names in the game in play, by prize. */
  names: v.array(v.string()),
  earlier: v.array(awardSchema),
});

type Saved = v.InferOutput<typeof savedSchema>;
export type Award = v.InferOutput<typeof awardSchema>;

/** Several games on the same cards. */
export interface Evening extends Omit<Saved, 'record'> {
  readonly session: SessionOf<'bingo'>;
}

const opened = new WeakMap<Saved, Evening>();
const store = stored<Saved | null>({
  name: 'evening',
  title: 'Your bingo evening',
  format: 1,
  schema: v.nullable(savedSchema),
  fallback: null,
  check(saved) {
    if (!saved) return { ok: true };
    const { record, ...rest } = saved;
    const session = loadSession(bingo, record);
    if (session.ok) opened.set(saved, { ...rest, session: session.value });
    return session;
  },
});

/** Saved after every change. Another window shows the same evening, as a projector's may. */
export const currentEvening: ReadableStore<Evening | undefined> = {
  get() {
    const saved = store.get();
    return saved ? opened.get(saved) : undefined;
  },
  subscribe: store.subscribe,
};

function save(evening: Evening): void {
  const { session, ...rest } = evening;
  const saved = { ...rest, record: session.record() };
  opened.set(saved, { ...evening });
  store.set(saved);
}

export function puzzleOf({ session }: Evening): BingoPuzzle {
  return session.record().puzzle as BingoPuzzle;
}

export function beginEvening(options: BingoOptions, cards: Evening['cards']): Result<Evening> {
  return begin(options, { cards, game: 1, earlier: [] });
}

/** The next game on the same cards. One with no prize given yet is replaced, and keeps its number. */
export function beginGame(evening: Evening, pattern: readonly string[], players?: number): Result<Evening> {
  const { series, words, lang, claims, byClue } = puzzleOf(evening);
  const earlier = awardsOf(evening);
  const game = evening.game + Number(earlier.length > evening.earlier.length);
  const callBy = byClue ? 'clue' : 'word';
  return begin(
    { series, words, lang, claims, callBy, pattern, players },
    { cards: evening.cards, game, earlier },
  );
}

function begin(options: BingoOptions, place: Pick<Evening, 'cards' | 'game' | 'earlier'>): Result<Evening> {
  const session = dealSession(bingo, options);
  if (!session.ok) return session;
  const evening = { ...place, names: [], session: session.value };
  save(evening);
  return ok(evening);
}

export function endEvening(): void {
  store.set(null);
}

export function makeMove(evening: Evening, move: string): Outcome {
  const played = evening.session.play(move);
  if (played.ok) save(evening);
  return played;
}

export function awardPrize(evening: Evening, name: string): Outcome {
  const { prizes, prize } = evening.session.view;
  const names = prizes.map((_, index) => (index === prize ? name.trim() : (evening.names[index] ?? '')));
  return makeMove({ ...evening, names }, ':close');
}

/** A prize can be reopened, for a slip or a late tie, until the next call. */
export function canReopen({ session }: Evening): boolean {
  return session.moves.at(-1) === ':close';
}

export function reopenPrize(evening: Evening): void {
  if (canReopen(evening)) replay(evening, { moves: evening.session.moves.slice(0, -1) });
}

/** Until a claim has been accepted, the latest ID that was checked says which cards the hall has. */
export function mayAssumeCards({ cards, session, earlier }: Evening): boolean {
  const hasWinners = [...session.view.prizes, ...earlier].some(({ winners }) => winners.length > 0);
  return cards !== 'named' && !hasWinners;
}

export function assumeCards(evening: Evening, firstCardId: string): void {
  replay({ ...evening, cards: 'assumed' }, { puzzle: { ...puzzleOf(evening), series: firstCardId } });
}

function replay(evening: Evening, change: { moves?: readonly string[]; puzzle?: BingoPuzzle }): void {
  const session = loadSession(bingo, { ...evening.session.record(), ...change });
  if (session.ok) save({ ...evening, session: session.value });
}

/** Every prize given so far, in order. */
export function awardsOf({ earlier, game, names, session }: Evening): Award[] {
  const given = session.view.prizes.flatMap(({ closed, title, winners }, index) =>
    closed ? { game, title, winners: [...winners], name: names[index] ?? '' } : [],
  );
  return [...earlier, ...given];
}
