import { allOf, t } from '../../i18n/messages.ts';
import type { CardCheck } from './check.ts';
import { ballLetter, ballsOnCard, type Format, freeCellIndex, laneRange } from './format.ts';
import { patternTitle, readPattern, type Shape } from './patterns.ts';

/** How one card stands against a pattern after `calls` calls. */
export function describeCheck({ wonOnCall: call, missing }: CardCheck, text: string, calls: number): string {
  const pattern = patternTitle(text);
  return call === null
    ? t('No win: for {pattern} it still needs {balls}.', { pattern, balls: allOf(missing) })
    : t(
        '{count, plural, =0 {It completed {pattern} on call {call}, the last call.} one {It completed {pattern} on call {call}, # call ago.} other {It completed {pattern} on call {call}, # calls ago.}}',
        { count: calls - call, pattern, call },
      );
}

/** A warning if every card holds all or nearly all the balls, and a prize takes the whole card. */
export function tieWarning(format: Format, prizes: readonly string[]): string | undefined {
  const spare = format.balls - ballsOnCard(format);
  const takesWholeCard = (text: string) => {
    const pattern = readPattern(format, text);
    const needed = (shape: Shape) => shape.filter((place) => place !== freeCellIndex(format)).length;
    return pattern.ok && pattern.value.shapes.every((shape) => needed(shape) >= ballsOnCard(format));
  };
  if (spare > 1 || !prizes.some(takesWholeCard)) return undefined;
  if (format.kind !== 'words') {
    return t(
      'Every card holds all but one number, so many will tie on a full house. Use 75 balls, or play for a line.',
    );
  }
  return spare === 0
    ? t('Every card holds every word, so all cards will tie on a full house. Add words, or play for a line.')
    : t(
        'Every card holds all but one word, so many will tie on a full house. Add words, or play for a line.',
      );
}

/** Says which columns are left out of the draw. */
export function describeSkipped(format: Format, skipped: readonly number[]): string {
  if (skipped.length === 0) return t('The prizes use every column, so nothing is skipped.');
  const ranges = skipped.map((lane) => {
    const { first, last } = laneRange(format, lane);
    return `${ballLetter(format, first)} ${first}–${last}`.trim();
  });
  return t('These balls are not drawn: {ranges}.', { ranges: allOf(ranges) });
}
