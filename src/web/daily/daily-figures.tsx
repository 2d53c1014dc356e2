import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/messages.ts';
import { type DailyFinish, formatCountdown } from '../../play/daily/puzzles.ts';
import './daily.css';

/** The streak and the countdown, with `againstPar` between them. */
export function DailyFigures({
  finish,
  againstPar,
}: {
  finish: DailyFinish;
  againstPar?: string | undefined;
}) {
  return (
    <dl class="daily-figures">
      <div>
        <dt>{t('Daily streak')}</dt>
        <dd>{formatNumber(finish.streak)}</dd>
      </div>
      {againstPar && (
        <div>
          <dt>{t('Result')}</dt>
          <dd>{againstPar}</dd>
        </div>
      )}
      <div>
        <dt>{t('New puzzles in')}</dt>
        <dd dir="ltr">
          <span role="timer">{formatCountdown(finish.secondsLeft)}</span>
        </dd>
      </div>
    </dl>
  );
}
