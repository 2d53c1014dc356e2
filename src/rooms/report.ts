import type { Format } from '../games/bingo/format.ts';
import type { GameId } from '../games/catalogue.ts';
import type { Mode } from './modes/catalogue.ts';

/** The results of every round that has ended in a room. A paced round gives one for each word, also while it runs. */
export interface Report {
  readonly rounds: readonly ReportRound[];
  /** In the order in which they joined. Those who left are included, and those who were removed are not. */
  readonly players: readonly {
    readonly seat: number;
    readonly name: string;
    readonly team?: number;
    /** One for each of the report's `rounds`. */
    readonly rounds: readonly PlayerRound[];
  }[];
}

export interface ReportRound {
  readonly game: GameId;
  readonly mode: Mode;
  /** Hall: the cards' format. */
  readonly format?: Format;
  /** Hall: every prize, in order. */
  readonly prizes: readonly {
    readonly pattern: string;
    /** The pattern's name in English. */
    readonly title: string;
    readonly winners: readonly ReportWinner[];
  }[];
}

/** `seat` and `name` are null for a paper card, and for a player who was removed. */
export interface ReportWinner {
  readonly card: number;
  readonly call: number;
  readonly seat: number | null;
  readonly name: string | null;
}

export interface PlayerRound {
  /** Null in a hall. */
  readonly secret: string | null;
  /** An adversary still had a choice of secrets. `secret` is one that fitted, not one that the player missed. */
  readonly undecided?: true;
  /** The secret's letters stand for Mastermind pegs. */
  readonly pegs?: true;
  readonly status: 'won' | 'lost' | 'unfinished' | 'absent';
  /** Misses or moves. Giving up costs as much as losing. Null in a hall, and for an absent player. */
  readonly cost: number | null;
  /** Playing time, without pauses. Null where `cost` is. */
  readonly ms: number | null;
  /** Null for an absent player. */
  readonly rank: number | null;
  /** This player's accepted moves, in order. */
  readonly moves: readonly string[];
  /** Paced: how each later try at a missed word went. The other fields are the first try's. */
  readonly retries?: readonly ('won' | 'lost')[];
  /** Paced: set if the first try had a hint. */
  readonly hinted?: true;
}

export interface WordSummary {
  readonly game: GameId;
  readonly secret: string;
  readonly pegs?: true;
  /** The rounds in which it was played, from 1. */
  readonly rounds: readonly number[];
  /** Those who took part, counted once for each round. */
  readonly players: number;
  readonly solved: number;
  /** Over the boards on which a move was made. Null if there are none. */
  readonly meanCost: number | null;
}

/** One summary for each secret, the hardest first. Rounds in which nobody moved are left out, and so are undecided secrets. */
export function wordSummaries({ rounds, players }: Report): WordSummary[] {
  const words = new Map<
    string,
    { game: GameId; secret: string; rounds: Set<number>; results: PlayerRound[] }
  >();
  for (const [index, { game, mode }] of rounds.entries()) {
    const results = players.flatMap((player) => player.rounds[index] ?? []);
    if (results.every(({ moves }) => moves.length === 0)) continue;
    for (const result of results) {
      const { secret, status } = result;
      if (secret === null || status === 'absent' || result.undecided) continue;
      // A pupil who stopped as a word was dealt has not tried it.
      if (mode === 'paced' && result.moves.length === 0) continue;
      const key = `${game}/${secret.toLowerCase()}`;
      const word = words.get(key) ?? { game, secret, rounds: new Set(), results: [] };
      words.set(key, word);
      word.rounds.add(index + 1);
      word.results.push(result);
    }
  }
  return [...words.values()]
    .map(({ game, secret, rounds, results }) => {
      // On a shared board, a player has a cost without having moved.
      const costs = results.flatMap(({ cost, moves, status }) =>
        cost !== null && (cost > 0 || moves.length > 0 || status === 'won') ? cost : [],
      );
      return {
        game,
        secret,
        ...(results[0]?.pegs && { pegs: true as const }),
        rounds: [...rounds],
        players: results.length,
        solved: results.filter(({ status }) => status === 'won').length,
        meanCost: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) / costs.length : null,
      };
    })
    .sort((a, b) => a.solved / a.players - b.solved / b.players || (b.meanCost ?? 0) - (a.meanCost ?? 0));
}
