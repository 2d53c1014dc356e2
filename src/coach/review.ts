import { GIVE_UP } from '../core/command.ts';
import { type Game, variantOf } from '../core/game.ts';
import { type GameRecord, Session } from '../core/session.ts';
import { type Playthrough, playOut } from './play-out.ts';
import type { CandidateCount, Coach } from './solver.ts';

export interface ReviewedMove {
  readonly move: string;
  readonly before: CandidateCount;
  readonly after: CandidateCount;
  /** The solver's move in the same position. It is the player's own where that is equivalent. */
  readonly choice: string;
  /** What the move ignored of what was already known. */
  readonly oversight?: string;
}

export interface Review {
  readonly moves: readonly ReviewedMove[];
  /** The player's misses, guesses or flips. */
  readonly score: number;
  /** How the solver plays the same puzzle from its start. */
  readonly par: Playthrough;
  /** In a variant: how the adversary dodged, or the logic puzzle's solution, step by step. */
  readonly explanation?: readonly string[];
}

export async function parOf<View>(
  game: Game<unknown, View, unknown>,
  coach: Coach<View>,
  { puzzle }: GameRecord,
): Promise<Playthrough> {
  const [played] = await playOut(variantOf(game, puzzle), coach, [puzzle]);
  const { moves, status, score } = played as Playthrough;
  return { moves, status, score };
}

/** Replays a finished game, and shows the coach each view that the player had. */
export async function reviewOf<View>(
  game: Game<unknown, View, unknown>,
  coach: Coach<View>,
  record: GameRecord,
): Promise<Review> {
  const session = new Session(game, record.puzzle);
  const moves: ReviewedMove[] = [];
  let before = await coach.countCandidates(session.view);
  for (const move of record.moves.filter((played) => played !== GIVE_UP)) {
    const { view } = session;
    const hint = await coach.hint(view);
    if (!hint.ok || !session.play(move).ok) throw new Error(`The record cannot be replayed at ${move}`);
    const after = await coach.countCandidates(session.view);
    const choice = (await coach.areEquivalent(view, move, hint.value.move)) ? move : hint.value.move;
    // The coach also plays moves that cannot win, for information. A move that cost nothing is not a mistake.
    const isExcused = move === choice || game.cost(session.view) === game.cost(view);
    const oversight = isExcused ? undefined : await coach.oversight(view, move);
    moves.push({ move, before, after, choice, ...(oversight && { oversight }) });
    before = after;
  }
  const explanation = explanationOf(game, record);
  const par = await parOf(game, coach, record);
  return { moves, score: game.cost(session.view), par, ...(explanation && { explanation }) };
}

function explanationOf<View>(
  game: Game<unknown, View, unknown>,
  { puzzle, moves }: GameRecord,
): readonly string[] | undefined {
  const rules = variantOf(game, puzzle);
  if (!rules.explain) return undefined;
  let state = rules.start(puzzle);
  for (const move of moves) {
    const step = rules.play(state, move);
    if (step.ok) state = step.value.state;
  }
  return rules.explain(state);
}
