import { patternTitle } from '../../../games/bingo/patterns.ts';
import { type BingoView, currentPrize } from '../../../games/bingo/view.ts';
import { describeNextPrize } from '../../../games/bingo/wording.ts';
import { allOf, t } from '../../../i18n/messages.ts';
import type { Award } from '../../../play/bingo/awards.ts';
import type { PlannedPrize } from '../../../play/bingo/programme/programme.ts';
import { describeVerdict, isWinning, verdictHeading } from '../../../play/bingo/verdict.ts';
import { type CheckedCard, VerdictCard } from '../caller/verdict.tsx';
import { letterCounts } from './letter-counts.ts';
import type { Winner } from './scene.ts';
import './spotlight.css';

const MAX_CARDS_NAMED = 4;
/** A prize's description with more characters is set smaller. */
export const LONG_DESCRIPTION = 28;
const CONFETTI = Array.from({ length: 24 }, (_, piece) => piece);

export function CheckView({ view, checked }: { view: BingoView; checked: CheckedCard }) {
  return (
    <div class="spotlight" data-kind={view.format.kind}>
      <div class="spotlight-text">
        <h2 class={isWinning(checked.verdict) ? 'holds' : 'problem'}>
          {verdictHeading(checked.verdict, checked.card.number)}
        </h2>
        <p>{describeVerdict(view, checked.verdict)}</p>
      </div>
      <VerdictCard {...{ view, checked }} />
    </div>
  );
}

/** The name that the caller typed, or else the winning cards. */
export function winnerTitle({ name, winners }: Award): string {
  const count = winners.length;
  if (name || count === 0) return name || t('Bingo!');
  return count > MAX_CARDS_NAMED
    ? t('{count, plural, one {# winner} other {# winners}}', { count })
    : t('{count, plural, =1 {Card {cards}} other {Cards {cards}}}', {
        count,
        cards: allOf(winners.map(({ card }) => card)),
      });
}

interface WinnerViewProps {
  readonly view: BingoView;
  readonly winner: Winner;
  readonly next: PlannedPrize | undefined;
}

export function WinnerView({ view, winner: { award, checked }, next }: WinnerViewProps) {
  const { description, sponsor } = award;
  const title = winnerTitle(award);
  return (
    <div class="spotlight celebrated" data-kind={view.format.kind}>
      <div class="spotlight-confetti" aria-hidden="true">
        {CONFETTI.map((piece) => (
          <i key={piece} style={{ '--piece': piece, '--delay': (piece * 7) % 11 }} />
        ))}
      </div>
      <div class="spotlight-text">
        <p>{t('The prize for {pattern}', { pattern: patternTitle(award.pattern) })}</p>
        <h2 dir="auto" style={letterCounts(title)}>
          {title}
        </h2>
        {description && (
          <b dir="auto" data-long={description.length > LONG_DESCRIPTION}>
            {description}
          </b>
        )}
        {sponsor && <p>{t('Sponsored by {sponsor}', { sponsor })}</p>}
        {!currentPrize(view).closed && (
          <small>
            {describeNextPrize(view)}{' '}
            {next?.description && t('The prize: {description}', { description: next.description })}
          </small>
        )}
      </div>
      {checked && <VerdictCard {...{ view, checked }} />}
    </div>
  );
}
