import { useMemo } from 'preact/hooks';
import { patternTitle } from '../../../games/bingo/patterns.ts';
import { localize, t } from '../../../i18n/messages.ts';
import type { Odds } from '../../../play/bingo/odds/odds.ts';
import {
  describeLength,
  describeMethod,
  describeTies,
  FREQUENT_TIES,
} from '../../../play/bingo/odds/wording.ts';
import { LOAD_FAILED } from '../../ui/loaded.tsx';
import { createWorkerHook } from '../../workers/use-worker.ts';
import type { OddsApi, OddsRequest } from './odds-worker.ts';
import './fields.css';

const MAX_BARS = 90;
const CHART = { width: 300, height: 44, labels: 16 };

const useOddsWorker = createWorkerHook<OddsApi>(
  () => new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' }),
);

/** A worker computes the odds, because a simulation would block typing. */
export function OddsCharts({
  options,
  prizes,
  cards,
  skipUnused,
}: Omit<OddsRequest, 'cards'> & { cards: number | undefined }) {
  const request = { options, prizes, skipUnused, cards: cards ?? 1 };
  const {
    output = [],
    busy,
    failed,
  } = useOddsWorker(
    'oddsByPrize',
    useMemo(() => request, [JSON.stringify(request)]),
  );
  const refusal = failed ? LOAD_FAILED : output.find((answer) => !answer.ok);
  const answers = output.flatMap((answer) => (answer.ok ? answer.value : []));
  return (
    <section class="panel stack odds" aria-busy={busy}>
      <h2>{t('How long it will run')}</h2>
      {busy && <p class="note">{t('Working it out…')}</p>}
      {refusal && <p class="problem">{localize(refusal)}</p>}
      {answers.map(({ pattern, cards: count, odds }) => (
        <figure key={pattern}>
          <figcaption>
            <b>
              {t('For {pattern}, with {count, plural, one {# card} other {# cards}}:', {
                pattern: patternTitle(pattern),
                count,
              })}
            </b>{' '}
            {describeLength(odds)}
          </figcaption>
          <Chart odds={odds} />
          <p class="note">
            {count !== 1 && (
              <span class={odds.tie < FREQUENT_TIES ? '' : 'problem'}>{describeTies(odds)} </span>
            )}
            {describeMethod(odds)}
          </p>
        </figure>
      ))}
      {cards === undefined && (
        <p class="note">{t('More cards make a shorter game. Give the number in play to see.')}</p>
      )}
    </section>
  );
}

/** A bar for each call, as tall as the chance that the prize is won on it. */
function Chart({ odds: { byCall } }: { odds: Odds }) {
  const { width, height, labels } = CHART;
  const calls = byCall.length - 1;
  const step = Math.ceil(calls / MAX_BARS);
  const bars = Array.from(
    { length: Math.ceil(calls / step) },
    (_, bar) => (byCall[(bar + 1) * step] ?? 1) - (byCall[bar * step] ?? 0),
  );
  const [across, tallest] = [width / bars.length, Math.max(...bars)];
  const tickStep = [5, 10, 20, 50, 100, 200, 500].find((size) => calls / size < 10) ?? 1000;
  const ticks = Array.from({ length: Math.floor(calls / tickStep) }, (_, tick) => (tick + 1) * tickStep);
  return (
    <svg viewBox={`0 0 ${width + 10} ${height + labels}`} aria-hidden="true" direction="ltr">
      {bars.map((chance, bar) => {
        const tall = (chance / tallest) * (height - 2);
        return <rect key={bar} x={bar * across} y={height - tall} width={across * 0.8} height={tall} />;
      })}
      <path d={`M0 ${height}h${width}`} />
      <text y={height + 12}>{t('Call', {}, 'noun')}</text>
      {ticks.slice(1).map((call) => (
        <text key={call} x={(call / step - 0.6) * across} y={height + 12} text-anchor="middle">
          {call}
        </text>
      ))}
    </svg>
  );
}
