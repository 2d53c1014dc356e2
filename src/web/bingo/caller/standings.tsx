import { t } from '../../../i18n/messages.ts';
import type { Evening } from '../../../play/bingo/evening.ts';
import { cardsInPlay, describeStandings, standingsOf } from '../../../play/bingo/standings.ts';
import { Toggle } from '../../ui/fields.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { callerSettings, setCaller } from './settings.ts';

const MAX_CARDS_FOLLOWED = 10_000;

function followedCards({ areCardsKnown, session }: Evening) {
  return areCardsKnown ? cardsInPlay(session, MAX_CARDS_FOLLOWED) : [];
}

/** Which cards show the pattern, claimed or not, and which are one away. */
export function Standings({ evening }: { evening: Evening }) {
  const cards = followedCards(evening);
  if (cards.length === 0) return null;
  const text = describeStandings(standingsOf(evening.view, cards)).join(' ');
  return <p class="standings">{text || t('No card is complete or one away.')}</p>;
}

export function StandingsDetails({ evening }: { evening: Evening }) {
  const { standings } = useValue(callerSettings);
  if (followedCards(evening).length === 0) return null;
  return (
    <details class="folded">
      <summary>{t('Who has won, or is one away')}</summary>
      <Standings evening={evening} />
      <Toggle
        label={t('Keep this under the board')}
        value={standings}
        onChange={(isOn) => setCaller({ standings: isOn })}
      />
    </details>
  );
}
