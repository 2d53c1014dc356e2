import { useMemo } from 'preact/hooks';
import { listed } from '../../../core/text.ts';
import { readPattern } from '../../../games/bingo/patterns.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { standingsOf } from '../../../play/bingo/standings.ts';
import type { Evening } from './evening.ts';

const MOST_CARDS_FOLLOWED = 10_000;
const MOST_NAMED = 8;

export function canFollowCards({ cards, session: { view } }: Evening): boolean {
  return cards !== 'unknown' && (view.players ?? Infinity) <= MOST_CARDS_FOLLOWED;
}

/** Who shows the pattern, claimed or not, and who is one away. */
export function Standings({ evening }: { evening: Evening }) {
  const { session } = evening;
  const { format, prizes, prize, players } = session.view;
  const count = canFollowCards(evening) ? (players ?? 0) : 0;
  const cards = useMemo(
    () => Array.from({ length: count }, (_, index) => session.hand(index + 1) ?? []).flat(),
    [session, count],
  );
  const pattern = readPattern(format, prizes[prize]?.pattern ?? '');
  if (count === 0 || !pattern.ok) return null;
  const { complete, oneAway } = standingsOf(session.view, cards);
  return (
    <p class="standings">
      <b>Complete:</b> {named(complete.map(({ card, call }) => `${card} (call ${call})`))}. <b>One away:</b>{' '}
      {named(oneAway)}.
    </p>
  );
}

function named(cards: readonly (string | number)[]): string {
  if (cards.length === 0) return 'none';
  const more = cards.length > MOST_NAMED ? [`${formatNumber(cards.length - MOST_NAMED)} more`] : [];
  return `${cards.length === 1 ? 'card' : 'cards'} ${listed([...cards.slice(0, MOST_NAMED), ...more])}`;
}
