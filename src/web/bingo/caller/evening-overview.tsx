import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../i18n/messages.ts';
import { describeAward } from '../../../play/bingo/announcements.ts';
import type { Award } from '../../../play/bingo/awards.ts';
import { describePrize } from '../../../play/bingo/programme/labels.ts';
import type { Programme } from '../../../play/bingo/programme/programme.ts';
import { stageOf } from '../../../play/bingo/programme/schedule.ts';
import { gamesSoFar, type PlayedGame, type Progress } from '../../../play/bingo/progress.ts';
import { hashFor } from '../../address.ts';
import { lazy } from '../../ui/loaded.tsx';
import './fields.css';

const RecordButtons = lazy(() => import('./record-buttons.tsx'));

interface EveningOverviewProps {
  readonly progress: Progress;
  readonly current: PlayedGame | undefined;
}

/** The programme's links, the winners and the record, on this device and in a room. At the end the record leads. */
export function EveningOverview({ progress, current }: EveningOverviewProps) {
  const programme = progress.schedule?.programme;
  const isOver = stageOf(progress.schedule) === 'closing';
  const games = gamesSoFar(progress, current);
  const record = games.length > 0 && (
    <RecordSection startsOpen={isOver}>
      <RecordButtons {...{ games, programme }} />
    </RecordSection>
  );
  return (
    <>
      {isOver ? record : programme && <ProgrammeLinks programme={programme} />}
      <h3>{t("This evening's winners")}</h3>
      <Winners awards={games.flatMap((game) => game.awards)} />
      {!isOver && record}
    </>
  );
}

/** Its content is drawn only while it is open, because the PDF's buttons load a font. */
function RecordSection({ startsOpen, children }: { startsOpen: boolean; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details class="folded" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("Record of every game's calls and winners")}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

function Winners({ awards }: { awards: readonly Award[] }) {
  if (awards.length === 0) return <p class="soft">{t('No prize has been given yet.')}</p>;
  return (
    <ul class="awards">
      {awards.map((award, index) => (
        <li key={index}>
          <b>{t('Game {number}', { number: award.game })}</b>{' '}
          <span>
            {describeAward(award)} <small class="note">{describePrize(award)}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

/** They open in another tab, so that the audience screen goes on following this one. */
function ProgrammeLinks({ programme: { id } }: { programme: Programme }) {
  return (
    <p class="row programme-links">
      <a href={hashFor(`programmes/${id}/books`)} target="_blank" rel="noopener">
        {t('Print books for latecomers')}
      </a>
      <a href={hashFor(`programmes/${id}`)} target="_blank" rel="noopener">
        {t('Edit the programme')}
      </a>
    </p>
  );
}
