import { t } from '../../i18n/messages.ts';
import { percentOf } from '../../play/classes/marks.ts';
import type { Pupil, SchoolClass } from '../../play/classes/school-class.ts';
import { scoreIn } from '../../play/classes/summaries.ts';
import { shortDate } from '../homework/dates.ts';
import { percentText } from './figures.ts';

const [LEFT, RIGHT, TOP, BOTTOM] = [46, 310, 10, 120];
const STUB = 9;

/** A pupil's score in each task, beside the class's. A task that was not done leaves a gap, not a zero. */
export function ProgressChart({
  schoolClass: { tasks, pupils },
  pupil,
}: {
  schoolClass: SchoolClass;
  pupil: Pupil;
}) {
  const xOf = (index: number) =>
    LEFT + (RIGHT - LEFT) * (tasks.length > 1 ? index / (tasks.length - 1) : 0.5);
  const yOf = (percent: number) => BOTTOM - ((BOTTOM - TOP) * percent) / 100;
  const pointsOf = (some: readonly Pupil[]) =>
    tasks.flatMap((task, index) => {
      const percent = percentOf(scoreIn(some, [task]));
      return percent === undefined ? [] : { task, percent, index, x: xOf(index), y: yOf(percent) };
    });
  const pathOf = (points: ReturnType<typeof pointsOf>) =>
    points
      .map(({ x, y, index }, number) => {
        if (points[number - 1]?.index === index - 1) return `L${x} ${y}`;
        // A point with no neighbour is drawn as a short level line.
        return points[number + 1]?.index === index + 1 ? `M${x} ${y}` : `M${x - STUB} ${y}h${2 * STUB}`;
      })
      .join('');
  const own = pointsOf([pupil]);
  if (own.length === 0) return <p class="soft">{t('No results yet.')}</p>;
  const describe = ({ task, percent }: (typeof own)[number]) =>
    `${task.title} · ${shortDate(task.date)} · ${percentText(percent)}`;
  const labelled = [...new Set([0, Math.floor((tasks.length - 1) / 2), tasks.length - 1])];

  return (
    <figure class="progress-chart">
      <svg viewBox="0 0 320 142" role="img" aria-label={own.map(describe).join('; ')}>
        {[0, 50, 100].map((percent) => (
          <g key={percent}>
            <path class="grid" d={`M${LEFT - 4} ${yOf(percent)}H${RIGHT + 4}`} />
            <text x={LEFT - 7} y={yOf(percent) + 4} text-anchor="end">
              {percentText(percent)}
            </text>
          </g>
        ))}
        {labelled.map((index) => (
          <text
            key={index}
            x={xOf(index)}
            y={BOTTOM + 19}
            text-anchor={xOf(index) === RIGHT ? 'end' : 'middle'}
          >
            {shortDate(tasks[index]?.date ?? '')}
          </text>
        ))}
        <path class="average" d={pathOf(pointsOf(pupils))} />
        <path class="own" d={pathOf(own)} />
        {own.map((point) => (
          <circle key={point.index} cx={point.x} cy={point.y} r={tasks.length > 20 ? 2.5 : 4}>
            <title>{describe(point)}</title>
          </circle>
        ))}
      </svg>
      <figcaption class="note">
        {t('Words found on the first try. The dashed line is the whole class.')}
      </figcaption>
    </figure>
  );
}
