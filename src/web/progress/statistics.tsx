import { counted } from '../../core/text.ts';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { hasDaily } from '../../play/daily/daily.ts';

import type { GameResult } from '../../play/statistics/results.ts';
import { type ParCount, summarise } from '../../play/statistics/summary.ts';
import './statistics.css';

export function GameStatistics({ game, results }: { game: GameId; results: readonly GameResult[] }) {
  const { played, won, streak, dailyStreak, againstPar, assisted } = summarise(
    results,
    game,
    localDate(new Date()),
  );
  const isSkill = !CATALOGUE[game].isChance;
  const figures = isSkill
    ? {
        Played: played,
        Won: won,
        Streak: streak.current,
        'Best streak': streak.best,
        ...(hasDaily(game) && { 'Daily streak': dailyStreak.current }),
      }
    : { Played: played, Finished: won };
  return (
    <>
      <dl class="figures">
        {Object.entries(figures).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      {isSkill && againstPar.some(({ count }) => count > 0) && <ParChart bars={againstPar} />}
      {assisted.played > 0 && (
        <p class="note">
          Not counted above: {counted(assisted.played, 'game')} with hints, of which you won {assisted.won}.
        </p>
      )}
    </>
  );
}

function ParChart({ bars }: { bars: readonly ParCount[] }) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <table class="par-chart">
      <caption class="note">Against par: what the coach needs on the same puzzle</caption>
      <tbody>
        {bars.map(({ label, count }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <i style={{ '--share': count / most }} />
              {formatNumber(count)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
