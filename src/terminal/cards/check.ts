import { readCalls } from '../../games/bingo/ball.ts';
import { describeCheck } from '../../games/bingo/card-wording.ts';
import { createCardChecker } from '../../games/bingo/check.ts';
import { findCard, typedCardNumber } from '../../games/bingo/find-card.ts';
import { seriesFor } from '../../games/bingo/puzzle.ts';
import { checkCardCount } from '../../games/bingo/series.ts';
import { t } from '../../i18n/messages.ts';
import { BadInput, unwrap } from '../failure.ts';
import type { ListFlags } from '../flags/list-flags.ts';
import { loadWords } from '../load-words.ts';
import { jsonLine, writeLines } from '../output.ts';
import { cardText } from './card-text.ts';
import { type PrizeFlags, patternsFor } from './prizes.ts';

export interface CheckFlags extends ListFlags, PrizeFlags {
  readonly called?: readonly string[];
  readonly series?: string;
  readonly cards?: number;
}

export async function checkCard(typed: string, flags: CheckFlags): Promise<void> {
  const { called: calls = [], series: seriesId, cards, pattern, json, ...listFlags } = flags;
  if (seriesId === undefined && typedCardNumber(typed) !== undefined) {
    throw new BadInput(t("A number alone does not say which cards. Give the card's ID, or add --series ID."));
  }
  const seriesFlags = { ...listFlags, series: seriesId ?? typed };
  const opened = seriesFor(await loadWords('bingo', seriesFlags));
  if (!opened.ok && opened.code === 'needs-words') {
    throw new BadInput(t('{problem} Add --words FILE or --pack NAME.', { problem: opened }));
  }
  const series = unwrap(opened);
  const inPlay = unwrap(checkCardCount(series, cards ?? series.limit));
  const card = unwrap(
    findCard((number) => (number >= 1 && number <= inPlay ? series.card(number) : undefined), typed),
  );
  const called = unwrap(readCalls(series, calls.join(',')));
  const { format } = series;
  const checks = patternsFor(format, flags).map((prize) => ({
    prize,
    check: createCardChecker(format, prize, called)(card),
  }));

  if (json) {
    return writeLines(
      checks.map(({ check: { wonOnCall, missing } }) => jsonLine({ cells: card.cells, wonOnCall, missing })),
    );
  }
  await writeLines([
    ...cardText(format, card, { called: new Set(called) }),
    '',
    ...checks.map(({ prize, check }) => describeCheck(check, prize.text, called.length)),
  ]);
}
