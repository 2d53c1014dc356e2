import type { Wording } from '../../core/game.ts';
import { allOf, localize, msg, t } from '../../i18n/messages.ts';
import { ballLetter } from './format.ts';
import { patternTitle } from './patterns.ts';
import { type BingoView, currentPrize, type PrizeView } from './view.ts';

const MAX_WINNERS_NAMED = 8;

/** What the caller says for call number `index`, counted from 0: "B 7", a word, or its clue. */
export function callText({ format, called, clues }: BingoView, index = called.length - 1): string {
  const ball = called[index] ?? '';
  return (clues?.[index] ?? `${ballLetter(format, ball)} ${ball}`.trim()) || t('a picture');
}

/** "Call 3: B 7". */
export function describeLatestCall(view: BingoView): string {
  return t('Call {number}: {ball}', { number: view.called.length, ball: callText(view) });
}

/** "a line, then two lines, then a full house". */
export function describePrizeOrder(patterns: readonly string[]): string {
  return localize(
    patterns.map(patternTitle).reduce((first, next) => msg('{first}, then {next}', { first, next })),
  );
}

export function describeWinners(prize: Pick<PrizeView, 'pattern' | 'winners'>): string {
  const { winners } = prize;
  const pattern = patternTitle(prize.pattern);
  const [first] = winners;
  if (!first) return t('Nobody won {pattern}.', { pattern });
  const { card, call } = first;
  if (winners.length === 1)
    return t('Card {card} wins with {pattern} on call {call}!', { card, pattern, call });
  return winners.length > MAX_WINNERS_NAMED
    ? t('{count, plural, one {# card shares} other {# cards share}} the win with {pattern} on call {call}!', {
        count: winners.length,
        pattern,
        call,
      })
    : t('Cards {cards} share the win with {pattern} on call {call}!', {
        cards: allOf(winners.map((win) => win.card)),
        pattern,
        call,
      });
}

export function describeNextPrize(view: BingoView): string {
  return t('Now for {pattern}.', { pattern: patternTitle(currentPrize(view).pattern) });
}

function describeChangedCall(view: BingoView, before: BingoView): string | undefined {
  const index = before.called.findIndex((ball, call) => ball !== view.called[call]);
  if (index < 0) return undefined;
  return view.called.length < before.called.length
    ? t('{ball} is taken back.', {
        ball: before.clues ? callText(before, index) : (before.called[index] ?? ''),
      })
    : t('Call {number} is corrected to {ball}.', { number: index + 1, ball: callText(view, index) });
}

export const bingoWording: Wording<BingoView> = {
  rules: () => [
    t('Draw one ball at a time. It is marked on every card that has it.'),
    t('A free centre counts as marked.'),
    t(
      'The first card to fill the pattern wins. A line is a row, a column or a diagonal; on a 90-ball ticket, a row.',
    ),
    t('Cards that fill it on the same call share the win.'),
  ],

  opening: ({ format, prizes }) =>
    t(
      '{kind, select, words {Playing {size}×{size} word bingo, for {prizes}.} other {Playing {kind}-ball bingo, for {prizes}.}}',
      {
        kind: format.kind,
        size: format.rows,
        prizes: describePrizeOrder(prizes.map(({ pattern }) => pattern)),
      },
    ),

  move(view, before) {
    const changed = describeChangedCall(view, before);
    if (changed) return changed;
    const number = view.called.length;
    const call =
      number > before.called.length ? [t('Call {number}: {ball}.', { number, ball: callText(view) })] : [];
    const prize = currentPrize(view);
    if (prize.closed) return call.join('');
    if (view.prize !== before.prize) {
      const closed = view.prizes.slice(before.prize, view.prize).map(describeWinners);
      return [...call, ...closed, describeNextPrize(view)].join(' ');
    }
    const hasNewLead =
      prize.winners.length > 0 && JSON.stringify(prize) !== JSON.stringify(currentPrize(before));
    return call[0] ?? (hasNewLead ? describeWinners(prize) : '');
  },

  ending({ prizes, called }, status) {
    const last = prizes.at(-1);
    if (status !== 'won' || !last) {
      return t('The game was stopped after {count, plural, one {# call} other {# calls}}.', {
        count: called.length,
      });
    }
    return last.winners.length > 0 ? `${t('Bingo!')} ${describeWinners(last)}` : describeWinners(last);
  },
};
