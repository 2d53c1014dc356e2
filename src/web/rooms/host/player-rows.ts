import type { GameId } from '../../../games/catalogue.ts';
import { COST_UNITS } from '../../../games/cost.ts';
import { allOf, t } from '../../../i18n/messages.ts';
import { MODES } from '../../../rooms/modes/catalogue.ts';
import type { Mode, PlayerRow } from '../../../rooms/protocol.ts';

const MAX_LANES = 40;
const MAX_COLUMNS = 5;
const ROWS_PER_COLUMN = 1.75;

const progressOf = ({ race, paced }: PlayerRow) => race?.progress ?? paced?.done ?? 0;

/** In a class, everyone keeps their lane. In a crowd, only those who are ahead have one. */
export function chooseLanes(players: readonly PlayerRow[]): readonly PlayerRow[] {
  if (players.length <= MAX_LANES) return players;
  const byProgress = (a: PlayerRow, b: PlayerRow) =>
    progressOf(b) - progressOf(a) || (a.race?.cost ?? 0) - (b.race?.cost ?? 0);
  return players.toSorted(byProgress).slice(0, MAX_LANES);
}

export function laneColumns(lanes: number): number {
  return Math.min(Math.ceil(Math.sqrt(lanes / ROWS_PER_COLUMN)) || 1, MAX_COLUMNS);
}

export function describeLane({ here, race }: PlayerRow, game: GameId): string {
  if (race?.status === 'won') return COST_UNITS[game].amount(race.cost);
  if (race?.status === 'lost') return t('done', {}, 'player');
  return here ? '' : t('away', {}, 'player');
}

/** The note beside a name in the list of players. */
export function describePlayer({ here, cards, total }: PlayerRow, mode: Mode): string {
  return [
    !here && t('away', {}, 'player'),
    cards.length > 0 &&
      t('{count, plural, one {card {numbers}} other {cards {numbers}}}', {
        count: cards.length,
        numbers: allOf(cards),
      }),
    MODES[mode].hasOwnBoards &&
      total?.solved &&
      t('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, {solved, number} solved', {
        rank: total.rank,
        solved: total.solved,
      }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Only those who took part in the ended round have a score. The rest were absent. */
export function describeOutcome(players: readonly PlayerRow[]): string {
  const scores = players.flatMap(({ score }) => score ?? []);
  const absent = players.length - scores.length;
  return [
    t('Solved by {solved, number} of {players, plural, one {# player} other {# players}}', {
      solved: scores.filter(({ solved }) => solved > 0).length,
      players: scores.length,
    }),
    absent > 0 && t('{absent, number} absent', { absent }),
  ]
    .filter(Boolean)
    .join(' · ');
}
