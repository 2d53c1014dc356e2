import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { languageOfDaily } from '../../play/daily/daily.ts';
import { type DailyPuzzle, dailyFinish, dailyTitle } from '../../play/daily/puzzles.ts';
import { resultOf } from '../../play/statistics/results.ts';
import { describeAgainstPar } from '../../play/statistics/summary.ts';
import { DailyFigures } from '../daily/daily-figures.tsx';
import { calendarHash, dailyHash } from '../daily/daily-hash.ts';
import { useNow } from '../daily/use-now.ts';
import { results } from '../progress/results.ts';
import { useKeys } from '../ui/keys.ts';
import { useValue } from '../ui/subscriptions.ts';
import { ownGameHash } from './game-hash.ts';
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
  const now = useNow();
  const date = session.meta.daily ?? '';
  const finish = dailyFinish(saved, puzzle, now, date);

  function onward(): { href: string; label: string } {
    const { next } = finish;
    if (!next) return { href: ownGameHash(ui), label: t('Play another') };
    // Without its date, the address could be that of this page, and the link would do nothing.
    if (next === puzzle) return { href: dailyHash(next, localDate(now)), label: t('Today’s puzzle') };
    return { href: dailyHash(next), label: t('Next: {puzzle}', { puzzle: dailyTitle(next) }) };
  }
  const { href, label } = onward();
  useKeys((key) => {
    const goesOn = key === ' ' && !!ui.spaceRestarts;
    if (goesOn) location.hash = href;
    return goesOn;
  });

  const id = useMemo(() => resultOf(ui.game, session, 0)?.id, [session]);
  // The coach adds par to the stored result a moment after the game ends.
  const { status, score = 0, par } = saved.find((result) => result.id === id) ?? {};
  const hasPar = status === 'won' && par !== undefined;
  return (
    <>
      <div class="daily-finish">
        <DailyFigures finish={finish} againstPar={hasPar ? describeAgainstPar(score, par) : undefined} />
        <a class="button primary" href={href}>
          {label}
        </a>
      </div>
      <a class="button" href={calendarHash(puzzle, date.slice(0, 7))}>
        {t('Calendar')}
      </a>
      {props.children}
    </>
  );
}
