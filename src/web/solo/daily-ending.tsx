import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { languageOfDaily } from '../../play/daily/daily.ts';
import { type DailyPuzzle, dailyFinish, dailyTitle } from '../../play/daily/puzzles.ts';
import { resultOf } from '../../play/statistics/results.ts';
import { describeAgainstPar } from '../../play/statistics/summary.ts';
import { DailyFigures } from '../daily/daily-figures.tsx';
import { calendarHash, dailyHash } from '../daily/daily-hash.ts';
import { useNow } from '../daily/use-now.ts';
import { results } from '../progress/results.ts';
import { useValue } from '../ui/subscriptions.ts';
import type { SoloProps } from './solo-props.ts';

/** What a finished daily puzzle shows. `children` are more buttons. */
export default function DailyEnding<Id extends GameId>(
  props: SoloProps<Id> & { children: ComponentChildren },
) {
  const {
    ui,
    game: { session },
  } = props;
  const puzzle = {
    game: ui.id,
    variant: ui.variant?.id,
    lang: languageOfDaily(session) ?? 'en',
  } as DailyPuzzle;
  const saved = useValue(results);
  const finish = dailyFinish(saved, puzzle, useNow());
  const id = useMemo(() => resultOf(ui.game, session, 0)?.id, [session]);
  // The coach adds par to the stored result a moment after the game ends.
  const { status, score = 0, par } = saved.find((result) => result.id === id) ?? {};
  const hasPar = status === 'won' && par !== undefined;
  return (
    <>
      <div class="daily-finish">
        <DailyFigures finish={finish} againstPar={hasPar ? describeAgainstPar(score, par) : undefined} />
        {finish.next && (
          <a class="button primary" href={dailyHash(finish.next)}>
            {t('Next: {puzzle}', { puzzle: dailyTitle(finish.next) })}
          </a>
        )}
        <a class="button" href={calendarHash(puzzle, session.meta.daily?.slice(0, 7) ?? '')}>
          {t('Calendar')}
        </a>
      </div>
      {props.children}
    </>
  );
}
