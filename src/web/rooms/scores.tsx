import type { GameId } from '../../games/catalogue.ts';
import { COST_UNITS } from '../../games/cost.ts';
import { formatNumber } from '../../i18n/format.ts';
import type { Named, RoomState, Score } from '../../rooms/protocol.ts';
import { minutesAndSeconds } from './status.tsx';

const ENDINGS: Readonly<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

export const ordinal = (rank: number) => `${formatNumber(rank)}${ENDINGS[ordinals.select(rank)] ?? 'th'}`;
export const describeCost = (game: GameId, cost: number) => COST_UNITS[game].amount(cost);
export const costName = (game: GameId) => COST_UNITS[game].name().toLowerCase();

/** Tenths show why one of two quick players is ahead. */
function describeTime(ms: number): string {
  return ms < 60_000 ? `${(ms / 1000).toFixed(1)} s` : minutesAndSeconds(Math.round(ms / 1000));
}

interface LeaderboardProps {
  readonly room: RoomState;
  readonly of: keyof RoomState['leaders'];
  readonly title: string;
  /** The seat to pick out. */
  readonly own?: number;
}

/** Only those who solved something are named: nobody is shown to the room as last. */
export function Leaderboard({ room, of, title, own }: LeaderboardProps) {
  const leaders: readonly (Named & Score)[] = room.leaders[of].filter(({ solved }) => solved > 0);
  const isRace = room.mode === 'race';
  return (
    <section class="room-leaders">
      <h3>{title}</h3>
      {leaders.length === 0 ? (
        <p class="soft">{isRace ? 'Nobody solved it.' : 'Nobody has won yet.'}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">Rank</span>
              </th>
              <th scope="col">Name</th>
              {of === 'total' && <th scope="col">{isRace ? 'Solved' : 'Games won'}</th>}
              {isRace && <th scope="col">{costName(room.game)}</th>}
              {isRace && <th scope="col">Time</th>}
            </tr>
          </thead>
          <tbody>
            {leaders.map(({ seat, name, rank, solved, cost, ms }) => (
              <tr key={seat} aria-current={seat === own}>
                <td>
                  <span data-rank={rank}>{rank}</span>
                </td>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                {of === 'total' && <td>{solved}</td>}
                {isRace && <td>{cost}</td>}
                {isRace && <td>{describeTime(ms)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
