import { allOf, t } from '../i18n/messages.ts';
import { teamName } from './teams.ts';

export function describeLead(points: readonly number[]): string {
  const best = Math.max(...points);
  const leaders = points.flatMap((score, team) => (score === best ? teamName(team) : []));
  return leaders.length > 1
    ? t('{teams} tie, with {best, plural, one {# point} other {# points}}.', { teams: allOf(leaders), best })
    : t('{team} wins, with {best, plural, one {# point} other {# points}}.', {
        team: leaders[0] ?? '',
        best,
      });
}
