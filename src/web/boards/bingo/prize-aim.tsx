import { patternTitle } from '../../../games/bingo/patterns.ts';
import { countToDraw } from '../../../games/bingo/skip.ts';
import { type BingoView, currentPrize } from '../../../games/bingo/view.ts';
import { localize, t, tParts } from '../../../i18n/messages.ts';
import { useLoaded } from '../../ui/loaded.tsx';
import { PatternPicture } from './pattern-picture.tsx';

interface PrizeAimProps {
  readonly view: BingoView;
  /** Adds a line that says how many balls have been called. */
  readonly showsCount?: boolean;
}

/** The pattern being played for, as a picture and in words. The picture shows another example at each call. */
export function PrizeAim({ view, showsCount }: PrizeAimProps) {
  const { format, called } = view;
  const { pattern } = currentPrize(view);
  // The names of the gallery's patterns load only for a game that may have one.
  const hasNamed = view.prizes.some((prize) => prize.pattern.includes('='));
  useLoaded(async () => hasNamed && import('../../../games/bingo/gallery-titles.ts'), [hasNamed]);
  return (
    <>
      <PatternPicture format={format} pattern={pattern} example={called.length} />
      <span>
        {tParts('For {pattern}', { pattern: <b>{localize(patternTitle(pattern))}</b> })}
        {showsCount && <br />}
        {showsCount &&
          t('{count, number} of {total, number} called', {
            count: called.length,
            total: countToDraw(format, view.skipped),
          })}
      </span>
    </>
  );
}
