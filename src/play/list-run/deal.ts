import type { Game, Status } from '../../core/game.ts';
import { freshSeed } from '../../core/random.ts';
import { ok, type Result } from '../../core/result.ts';
import { dealSession, metaSchema, type Session } from '../../core/session.ts';
import { validate } from '../../core/validate.ts';
import type { VariantOptions } from '../../games/variants.ts';
import type { FilteredEntries, WordOptions } from '../../games/word-options.ts';
import { msg } from '../../i18n/messages.ts';
import {
  attemptsOf,
  type ListRun,
  newRun,
  type PlayableList,
  takeEntry,
  waitingEntries,
} from './list-run.ts';
import { resolvePositions } from './migrate.ts';

export const NO_MISSED_WORDS = msg('The missed words are no longer in the list.');

/** A game's rules, and for a game that deals a list word by word, its filter. */
export interface Dealer<Options, View, Hand> {
  readonly game: Game<Options, View, Hand>;
  readonly filterPlayable?: ((options: Options) => Result<FilteredEntries>) | undefined;
}

/** How a run goes on: to its next word, to a replay of the missed words, or to the whole list again. */
export type RunStep = 'next' | 'missed' | 'restart';

/** How the current puzzle stands. A word that is not finished goes back into the list. */
export interface PuzzleOutcome {
  readonly status: Status;
  /** Each team's points, this puzzle included. */
  readonly points?: readonly number[] | undefined;
}

export interface Dealt<View, Hand> {
  readonly run: ListRun;
  /** Absent where the step has no word to deal. The run then keeps its current word. */
  readonly session?: Session<View, Hand>;
  /** The entries that the game cannot use. */
  readonly unusable: FilteredEntries['unusable'];
}

/** Reads the options, and the list in them if the game has one to deal word by word. */
function readOptions<Options, View, Hand>(dealer: Dealer<Options, View, Hand>, input: unknown) {
  const options = dealer.game.parseOptions(input);
  if (!options.ok) return options;
  const { words, lang, variant } = options.value as WordOptions & VariantOptions;
  const filtered = words && dealer.filterPlayable?.(options.value);
  if (filtered?.ok === false) return filtered;
  const { usable = [], unusable = [] } = filtered?.value ?? {};
  // With no usable word, the game itself says why. An adversary uses the whole list at once.
  const list = !variant && usable.length > 0 && { entries: usable, lang };
  return ok({ options: options.value, unusable, list });
}

function withList(run: ListRun, list: PlayableList): ListRun {
  const resolved = resolvePositions(run, list);
  return { ...resolved, remaining: waitingEntries(resolved, list).length };
}

/** The run after an edit of its list. Options that the game refuses leave it as it is. */
export function followList<Options, View, Hand>(
  dealer: Dealer<Options, View, Hand>,
  options: unknown,
  run: ListRun,
): ListRun {
  const read = readOptions(dealer, options);
  return read.ok && read.value.list && run.current ? withList(run, read.value.list) : run;
}

/** The run between two puzzles: the current one is counted, and the step is taken. */
export function advance(run: ListRun, step: RunStep, { status, points = [] }: PuzzleOutcome): ListRun {
  const { current: _, ...rest } = run;
  const next = { ...rest, dealt: run.dealt + 1, attempts: attemptsOf(run, status), points: [...points] };
  if (step === 'restart') return { ...next, lap: run.lap + 1, pass: 0, attempts: [], points: [] };
  return step === 'missed' ? { ...next, pass: run.pass + 1 } : next;
}

/**
 * Deals the run's next puzzle from `input`, the game's options with the list as it is now. Every word is
 * dealt with the whole list's alphabet, so a replay has the same keys as the first try.
 */
export function dealNext<Options, View, Hand>(
  dealer: Dealer<Options, View, Hand>,
  input: unknown,
  run: ListRun,
  step: RunStep,
  outcome: PuzzleOutcome,
): Result<Dealt<View, Hand>> {
  const read = readOptions(dealer, input);
  if (!read.ok) return read;
  const { options, list, unusable } = read.value;
  const { game } = dealer;
  const { seed, nextRound } = run;
  if (!list) {
    const session = dealSession(game, options, { seed, round: nextRound });
    const next = { ...advance(run, step, outcome), nextRound: nextRound + 1 };
    return session.ok ? ok({ run: next, session: session.value, unusable }) : session;
  }

  const resolved = resolvePositions(run, list);
  const taken = takeEntry(advance(resolved, step, outcome), list);
  if (!taken) return ok({ run: withList(resolved, list), unusable });
  const deal: typeof game.deal = (parsed, chance) =>
    game.deal(parsed, { ...chance, fromDeck: <Item>() => taken.entry as Item });
  const session = dealSession({ ...game, deal }, options, { seed, round: taken.run.current?.round });
  return session.ok ? ok({ run: taken.run, session: session.value, unusable }) : session;
}

/** Starts a run. The same seed and list give the same words in the same order. */
export function dealFirst<Options, View, Hand>(
  dealer: Dealer<Options, View, Hand>,
  input: unknown,
  seed = freshSeed(),
): Result<Required<Dealt<View, Hand>>> {
  const meta = validate(metaSchema, { seed }, 'bad-option');
  if (!meta.ok) return meta;
  const dealt = dealNext(dealer, input, newRun(meta.value.seed ?? seed), 'next', { status: 'playing' });
  // A new run has played no word, so there is always one to deal.
  return dealt as Result<Required<Dealt<View, Hand>>>;
}
