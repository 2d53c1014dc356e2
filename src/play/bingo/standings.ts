import type { Card } from '../../games/bingo/card.ts';
import { createCardChecker } from '../../games/bingo/check.ts';
import type { Win } from '../../games/bingo/claims.ts';
import { type BingoView, currentPattern } from '../../games/bingo/view.ts';
import type { SessionOf } from '../../games/games.ts';
import { allOf, type Message, msg, t } from '../../i18n/messages.ts';
import { earlierWinners } from './verdict.ts';

const MAX_CARDS_NAMED = 8;

export interface Standings {
  /** Cards that show the pattern, claimed or not, earliest first. */
  readonly complete: readonly Win[];
  /** The numbers of the cards that need one more ball. */
  readonly oneAway: readonly number[];
}

const cardCache = new WeakMap<object, readonly Card[]>();

/** Every card in play, or none if their number is unknown or above `max`. */
export function cardsInPlay(session: SessionOf<'bingo'>, max: number): readonly Card[] {
  const count = session.view.players ?? 0;
  if (count > max) return [];
  const cached = cardCache.get(session);
  if (cached?.length === count) return cached;
  const cards = Array.from({ length: count }, (_, index) => session.hand(index + 1) ?? []).flat();
  cardCache.set(session, cards);
  return cards;
}

/** How the cards stand for the current prize. */
export function standingsOf(view: BingoView, cards: Iterable<Card>): Standings {
  const check = createCardChecker(view.format, currentPattern(view), view.called);
  const excluded = earlierWinners(view);
  const complete: Win[] = [];
  const oneAway: number[] = [];
  for (const card of cards) {
    if (excluded.has(card.number)) continue;
    const { wonOnCall, missing } = check(card);
    if (wonOnCall !== null) complete.push({ card: card.number, call: wonOnCall });
    else if (missing.length === 1) oneAway.push(card.number);
  }
  return { complete: complete.sort((a, b) => a.call - b.call), oneAway };
}

function shortList(items: readonly (number | Message)[]) {
  const count = items.length - MAX_CARDS_NAMED;
  return allOf(
    count > 0 ? [...items.slice(0, MAX_CARDS_NAMED), msg('{count, number} more', { count })] : items,
  );
}

/** A sentence on the complete cards and one on those that are one away, where there are any. */
export function describeStandings({ complete, oneAway }: Standings): string[] {
  const completed = complete.map(({ card, call }) => msg('{card} (call {call})', { card, call }));
  return [
    complete.length > 0 &&
      t('{count, plural, one {Complete: card {cards}.} other {Complete: cards {cards}.}}', {
        count: complete.length,
        cards: shortList(completed),
      }),
    oneAway.length > 0 &&
      t('{count, plural, one {One away: card {cards}.} other {One away: cards {cards}.}}', {
        count: oneAway.length,
        cards: shortList(oneAway),
      }),
  ].flatMap((sentence) => sentence || []);
}
