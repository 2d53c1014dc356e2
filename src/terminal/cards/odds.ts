import { describeSkipped, tieWarning } from '../../games/bingo/card-wording.ts';
import { seriesFor } from '../../games/bingo/puzzle.ts';
import { unusedLanes } from '../../games/bingo/skip.ts';
import { t } from '../../i18n/messages.ts';
import { type Odds, oddsOf } from '../../play/bingo/odds/odds.ts';
import {
  callAt,
  describeLength,
  describeMethod,
  describeOddsSubject,
  describeTies,
  percent,
} from '../../play/bingo/odds/wording.ts';
import { width } from '../display/layout.ts';
import { unwrap } from '../failure.ts';
import type { ListFlags } from '../flags/list-flags.ts';
import { loadWords } from '../load-words.ts';
import { jsonLine, printMessage, writeLines } from '../output.ts';
import { type PrizeFlags, patternsFor } from './prizes.ts';

export interface OddsFlags extends ListFlags, PrizeFlags {
  readonly cards?: number;
  readonly skipUnused?: true;
}

const CHART_ROWS = 10;
const CHART_WIDTH = 40;

export async function showOdds(flags: OddsFlags): Promise<void> {
  const { cards = 1, pattern, json, skipUnused, ...cardFlags } = flags;
  // A fixed seed, so that a simulation gives the same answer each time.
  const series = unwrap(seriesFor(await loadWords('bingo', cardFlags), 'odds'));
  const prizes = patternsFor(series.format, flags);
  const skipped = skipUnused ? unusedLanes(series.format, prizes) : [];
  for (const [index, prize] of prizes.entries()) {
    const odds = unwrap(oddsOf(series, prize, cards, skipped));
    const { meanCalls, byCall, exact } = odds;
    const heading = describeOddsSubject(series.format, prize.text, cards);
    const facts = [
      ...(skipUnused ? [describeSkipped(series.format, skipped)] : []),
      describeLength(odds),
      ...(cards > 1 ? [describeTies(odds)] : []),
      describeMethod(odds),
    ];
    await writeLines(
      json
        ? [jsonLine({ meanCalls, byCall, exact })]
        : [...(index > 0 ? [''] : []), heading, ...facts, '', ...chart(odds)],
    );
  }
  const warning = tieWarning(
    series.format,
    prizes.map(({ text }) => text),
  );
  if (warning && cards > 1) printMessage(warning);
}

function chart(odds: Odds): string[] {
  const [first, last] = [callAt(odds, 0.01), callAt(odds, 0.99)];
  const step = Math.ceil((last - first + 1) / CHART_ROWS);
  const callHeading = t('By call');
  const rows = [`${callHeading}  ${t('Chance of a win')}`];
  for (let call = first + ((last - first) % step); call <= last; call += step) {
    const chance = odds.byCall[call] ?? 0;
    const bar = '#'.repeat(Math.round(chance * CHART_WIDTH)).padEnd(CHART_WIDTH, '.');
    rows.push(`${String(call).padStart(width(callHeading))}  ${bar} ${percent(chance)}`);
  }
  return rows;
}
