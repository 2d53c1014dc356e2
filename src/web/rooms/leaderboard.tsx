import { COST_UNITS } from '../../games/cost.ts';
import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/messages.ts';
import type { RoomState } from '../../rooms/protocol.ts';
import { formatDuration } from './time.ts';

interface LeaderboardProps {
  readonly room: RoomState;
  readonly scope: keyof RoomState['leaders'];
  readonly title: string;
  /** The seat to highlight. */
  readonly ownSeat?: number;
}

/** A race's best players. It lists only those who solved something, so nobody is shown as last. */
export function Leaderboard({ room, scope, title, ownSeat }: LeaderboardProps) {
  const leaders = room.leaders[scope].filter(({ solved }) => solved > 0);
  const isTotal = scope === 'total';
  return (
    <section class="room-table room-leaders">
      <h3>{title}</h3>
      {leaders.length === 0 ? (
        <p class="soft">{t('Nobody solved it.')}</p>
      ) : (
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="visually-hidden">{t('Rank')}</span>
              </th>
              <th scope="col" class="text">
                {t('Name')}
              </th>
              {isTotal && <th scope="col">{t('Solved', {}, 'number of rounds')}</th>}
              <th scope="col">{COST_UNITS[room.game].name()}</th>
              <th scope="col">{t('Time')}</th>
            </tr>
          </thead>
          <tbody>
            {leaders.map(({ seat, name, rank, solved, cost, ms }) => (
              <tr key={seat} aria-current={seat === ownSeat}>
                <td>
                  <span data-rank={rank}>{formatNumber(rank)}</span>
                </td>
                <th scope="row" class="text">
                  <bdi>{name}</bdi>
                </th>
                {isTotal && <td>{formatNumber(solved)}</td>}
                <td>{formatNumber(cost)}</td>
                <td>{formatDuration(ms)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}
