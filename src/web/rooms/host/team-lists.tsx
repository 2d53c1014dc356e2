import type { Host } from '../../../client/host.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/messages.ts';
import { showRefusal } from '../actions.ts';
import TeamBadge, { teamColours, teamTitle } from '../teams.tsx';

const MAX_NAMES = 48;

export const teamNumbers = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** The lobby's teams. A tap on a name moves it to the next team. */
export function TeamLists({ host, count }: { host: Host; count: number }) {
  const maxShown = Math.floor(MAX_NAMES / count);
  return (
    <>
      <div class="room-team-lists">
        {teamNumbers(count).map((team) => {
          const members = host.players.filter((row) => row.team === team);
          const next = (team % count) + 1;
          return (
            <div key={team} style={teamColours(team)}>
              <h3>
                <TeamBadge team={team} /> {formatNumber(members.length)}
              </h3>
              <ul>
                {members.slice(-maxShown).map(({ seat, name, here }) => (
                  <li key={seat}>
                    <button
                      type="button"
                      class={here ? '' : 'away'}
                      aria-label={t('Move {name} to {team}', { name, team: teamTitle(next) })}
                      onClick={() => showRefusal(host.setTeam(seat, next))}
                    >
                      <bdi>{name}</bdi>
                    </button>
                  </li>
                ))}
                {members.length > maxShown && (
                  <li>{t('and {count, number} more', { count: members.length - maxShown })}</li>
                )}
              </ul>
            </div>
          );
        })}
      </div>
      {host.players.length > 0 && <p class="note">{t('Tap a name to move it to the next team.')}</p>}
    </>
  );
}
