import { Fragment } from 'preact';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/messages.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { DAILY_PUZZLES, isOfPuzzle } from '../../play/daily/puzzles.ts';
import type { GameResult } from '../../play/statistics/results.ts';
import { type ParCount, parBarLabel, summarise } from '../../play/statistics/summary.ts';
import { puzzleVariantName, puzzleVariants } from '../../play/variant-title.ts';
import './statistics.css';

interface StatisticsProps {
  readonly game: GameId;
  readonly results: readonly GameResult[];
}

/** The plain game's statistics, and then those of each variant that has been played. */
export function GameStatistics({ game, results }: StatisticsProps) {
  const played = puzzleVariants(game).filter((variant) =>
    results.some((result) => result.game === game && result.variant === variant),
  );
  return (
    <>
      <VariantStatistics {...{ game, results }} />
      {played.map((variant) => (
        <Fragment key={variant}>
          <h3>{puzzleVariantName(variant)}</h3>
          <VariantStatistics {...{ game, results, variant }} />
        </Fragment>
      ))}
    </>
  );
}

/** Without `variant`, those of the plain game. */
export function VariantStatistics({
  game,
  results,
  variant,
}: StatisticsProps & { variant?: string | undefined }) {
  const { played, won, streak, dailyStreak, againstPar, assisted } = summarise(
    results,
    game,
    localDate(new Date()),
    variant,
  );
  const isSkill = !CATALOGUE[game].isChance;
  const figures: [label: string, count: number][] = [[t('Played', {}, 'number of games'), played]];
  if (isSkill) {
    figures.push(
      [t('Won', {}, 'number of games'), won],
      [t('Streak'), streak.current],
      [t('Best streak'), streak.best],
    );
    if (DAILY_PUZZLES.some((puzzle) => isOfPuzzle(puzzle, { game, variant })))
      figures.push([t('Daily streak'), dailyStreak.current]);
  } else figures.push([t('Finished', {}, 'number of games'), won]);
  return (
    <>
      <dl class="figures">
        {figures.map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      {isSkill && variant !== 'logic' && againstPar.some(({ count }) => count > 0) && (
        <ParChart bars={againstPar} />
      )}
      {assisted.played > 0 && (
        <p class="note">
          {t(
            'Not counted above: {played, plural, one {# game} other {# games}} with hints, of which you won {won, number}.',
            { played: assisted.played, won: assisted.won },
          )}
        </p>
      )}
    </>
  );
}

function ParChart({ bars }: { bars: readonly ParCount[] }) {
  const highest = Math.max(1, ...bars.map(({ count }) => count));
  return (
    <table class="par-chart">
      <caption class="note">{t('Against par: what the coach needs on the same puzzle')}</caption>
      <tbody>
        {bars.map(({ count }, index) => (
          <tr key={index}>
            <th scope="row">{parBarLabel(index)}</th>
            <td>
              <i style={{ '--share': count / highest }} />
              {formatNumber(count)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
