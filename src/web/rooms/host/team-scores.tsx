import type { Host } from '../../../client/host.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/messages.ts';
import TeamBadge from '../teams.tsx';
import { teamNumbers } from './team-lists.tsx';
import './team-scores.css';

export function formatPoints(points: number): string {
  return formatNumber(points, { maximumFractionDigits: 2 });
}

/** In the teams' own order, so that none is shown last. */
export function TeamScores({ host }: { host: Host }) {
  const { room, teamScores } = host;
  if (!room.teams) return null;
  return (
    <ul class="room-team-scores" aria-label={t('Solved for each team member')}>
      {teamNumbers(room.teams.count).map((team) => {
        const { points = 0, rank } = teamScores.find((score) => score.team === team) ?? {};
        const isLeading = rank === 1 && points > 0;
        return (
          <li key={team} class={isLeading ? 'leading' : ''}>
            <TeamBadge team={team} /> {formatPoints(points)}
            {isLeading && <span class="visually-hidden"> {t('In the lead')}</span>}
          </li>
        );
      })}
    </ul>
  );
}
