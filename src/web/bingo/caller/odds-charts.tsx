import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/text.ts';
import type { Odds } from '../../../play/bingo/odds/odds.ts';
import {
  describeLength,
  describeMethod,
  describeTies,
  FREQUENT_TIES,
} from '../../../play/bingo/odds/wording.ts';
import type { OddsAnswer, OddsQuestion } from './odds-worker.ts';

const TYPING_PAUSE_MS = 200;
const MOST_BARS = 90;
const CHART = { width: 300, height: 44, labels: 16 };

/** Worked out in the background, because a simulation would hold up typing. */
export function OddsCharts({
  options,
  prizes,
  cards,
}: Omit<OddsQuestion, 'cards'> & { cards: number | undefined }) {
  const question = { options, prizes, cards: cards ?? 1 };
  const asked = JSON.stringify(question);
  const [shown, setShown] = useState<{ asked: string; cards: number; answers: OddsAnswer[] }>();
  useEffect(() => {
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./odds-worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => setShown({ asked, cards: question.cards, answers: data });
      worker.postMessage(question);
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [asked]);

  const isStale = shown?.asked !== asked;
  const refusal = shown?.answers.find((answer) => !answer.ok);
  const answers = shown?.answers.flatMap((answer) => (answer.ok ? answer.value : [])) ?? [];
  return (
    <section class="panel stack odds" aria-busy={isStale}>
      <h2>How long it will run</h2>
      {isStale && <p class="note">Working it out…</p>}
      {refusal && <p class="problem">{refusal.message}</p>}
      {answers.map(({ title, odds }, index) => (
        <figure key={index}>
          <figcaption>
            <b>
              For {title}, with {counted(shown?.cards ?? 1, 'card')}:
            </b>{' '}
            {describeLength(odds)}
          </figcaption>
          <Chart odds={odds} />
          <p class="note">
            {shown?.cards !== 1 && (
              <span class={odds.tie < FREQUENT_TIES ? '' : 'problem'}>{describeTies(odds)} </span>
            )}
            {describeMethod(odds)}
          </p>
        </figure>
      ))}
      {cards === undefined && (
        <p class="note">More cards make a shorter game. Give the number in play to see.</p>
      )}
    </section>
  );
}

/** A bar for each call, as tall as the chance that the prize is won on it. */
function Chart({ odds: { byCall } }: { odds: Odds }) {
  const { width, height, labels } = CHART;
  const calls = byCall.length - 1;
  const step = Math.ceil(calls / MOST_BARS);
  const bars = Array.from(
    { length: Math.ceil(calls / step) },
    (_, bar) => (byCall[(bar + 1) * step] ?? 1) - (byCall[bar * step] ?? 0),
  );
  const [across, tallest] = [width / bars.length, Math.max(...bars)];
  const tickStep = [5, 10, 20, 50, 100, 200, 500].find((size) => calls / size < 10) ?? 1000;
  const ticks = Array.from({ length: Math.floor(calls / tickStep) }, (_, tick) => (tick + 1) * tickStep);
  return (
    <svg viewBox={`0 0 ${width + 10} ${height + labels}`} aria-hidden="true">
      {bars.map((chance, bar) => {
        const tall = (chance / tallest) * (height - 2);
        return <rect key={bar} x={bar * across} y={height - tall} width={across * 0.8} height={tall} />;
      })}
      <path d={`M0 ${height}h${width}`} />
      <text y={height + 12}>Call</text>
      {ticks.slice(1).map((call) => (
        <text key={call} x={(call / step - 0.6) * across} y={height + 12} text-anchor="middle">
          {call}
        </text>
      ))}
    </svg>
  );
}
