import { t } from '../../../i18n/messages.ts';
import { describeAward } from '../../../play/bingo/announcements.ts';
import { describePrize } from '../../../play/bingo/programme/labels.ts';
import type { Programme } from '../../../play/bingo/programme/programme.ts';
import type { PlayedGame } from '../../../play/bingo/progress.ts';
import { hashFor } from '../../address.ts';
import { lazy } from '../../ui/loaded.tsx';

const RecordButtons = lazy(() => import('./record-buttons.tsx'));

interface WinnersProps {
  readonly games: readonly PlayedGame[];
  readonly programme: Programme | undefined;
}

/** The evening's winners, and its record to print or download. */
export function Winners({ games, programme }: WinnersProps) {
  const awards = games.flatMap((game) => game.awards);
  return (
    <>
      {awards.length === 0 ? (
        <p class="soft">{t('No prize has been given yet.')}</p>
      ) : (
        <ul class="awards">
          {awards.map((award, index) => (
            <li key={index}>
              <b>{t('Game {number}', { number: award.game })}</b>{' '}
              <span>{[describeAward(award), describePrize(award)].filter(Boolean).join(' ')}</span>
            </li>
          ))}
        </ul>
      )}
      {games.length > 0 && (
        <section class="panel stack">
          <h3>{t("Record of every game's calls and winners")}</h3>
          <RecordButtons {...{ games, programme }} />
        </section>
      )}
    </>
  );
}

/** They open in another tab, so that the audience screen goes on following this one. */
export function ProgrammeLinks({ programme: { id } }: { programme: Programme }) {
  return (
    <p class="row">
      <a class="button" href={hashFor(`programmes/${id}/books`)} target="_blank" rel="noopener">
        {t('Print books for latecomers')}
      </a>
      <a class="button" href={hashFor(`programmes/${id}`)} target="_blank" rel="noopener">
        {t('Edit the programme')}
      </a>
    </p>
  );
}
