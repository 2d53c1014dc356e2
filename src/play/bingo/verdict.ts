import type { Card } from '../../games/bingo/card.ts';
import { describeCheck } from '../../games/bingo/card-wording.ts';
import { type CardCheck, createCardChecker } from '../../games/bingo/check.ts';
import { isSamePattern, patternTitle } from '../../games/bingo/patterns.ts';
import { type BingoView, currentPattern, currentPrize } from '../../games/bingo/view.ts';
import { t } from '../../i18n/messages.ts';

/** What a claim for the current prize would come to. */
export interface Verdict {
  readonly kind:
    | 'wins' // No accepted card was complete as early.
    | 'shares' // An accepted card was complete on the same call.
    | 'accepted' // Its claim has been accepted, and it leads.
    | 'beaten' // An accepted card was complete earlier.
    | 'late' // The win does not include the last ball, which the rules ask for.
    | 'already-won' // It won an earlier prize with the same pattern.
    | 'incomplete';
  readonly check: CardCheck;
}

/** The cards that cannot win the current prize, because they have won with its pattern before. */
export function earlierWinners(view: BingoView): Set<number> {
  const { pattern } = currentPrize(view);
  const same = view.prizes.slice(0, view.prize).filter((prize) => isSamePattern(prize.pattern, pattern));
  return new Set(same.flatMap(({ winners }) => winners.map(({ card }) => card)));
}

/** `missedCalls` is the number of calls made before the card was dealt. */
export function judgeCard(view: BingoView, card: Card, missedCalls = 0): Verdict {
  const check = createCardChecker(view.format, currentPattern(view), view.called, missedCalls)(card);
  return { kind: kindOf(view, card.number, check), check };
}

function kindOf(view: BingoView, card: number, { wonOnCall, wonWithLastBall }: CardCheck): Verdict['kind'] {
  const { winners } = currentPrize(view);
  if (winners.some((win) => win.card === card)) return 'accepted';
  if (earlierWinners(view).has(card)) return 'already-won';
  if (wonOnCall === null) return 'incomplete';
  const needsLastBall = view.claims === 'last-ball';
  if (needsLastBall && !wonWithLastBall) return 'late';
  const call = needsLastBall ? view.called.length : wonOnCall;
  const best = winners[0]?.call ?? Infinity;
  return call < best ? 'wins' : call === best ? 'shares' : 'beaten';
}

export function isWinning({ kind }: Verdict): boolean {
  return kind === 'wins' || kind === 'shares' || kind === 'accepted';
}

export function verdictHeading({ kind }: Verdict, card: number): string {
  if (kind === 'incomplete') return t('Card {card}: not yet', { card });
  if (kind === 'late') return t('Card {card}: too late', { card });
  if (kind === 'beaten') return t('Card {card}: beaten', { card });
  if (kind === 'already-won') return t('Card {card}: has won already', { card });
  return t('Card {card}: Bingo!', { card });
}

export function describeVerdict(view: BingoView, { kind, check }: Verdict): string {
  const { pattern, winners } = currentPrize(view);
  if (kind === 'already-won') {
    return t('It won the earlier prize for {pattern}, so this one goes to the next card.', {
      pattern: patternTitle(pattern),
    });
  }
  // Naming the missing words would show the room which clues matched the card.
  if (kind === 'incomplete' && view.clues)
    return t('It does not show {pattern}.', { pattern: patternTitle(pattern) });
  const standing = describeCheck(check, pattern, view.called.length);
  const { card = 0, call = 0 } = winners[0] ?? {};
  const reasons: Partial<Record<Verdict['kind'], () => string>> = {
    late: () => t('Here a win must include the last ball.'),
    beaten: () => t('Card {card} was complete earlier, on call {call}, and it wins.', { card, call }),
    shares: () => t('It ties with card {card}.', { card }),
  };
  return [standing, reasons[kind]?.()].filter(Boolean).join(' ');
}
