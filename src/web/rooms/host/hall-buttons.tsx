import type { Host } from '../../../client/host.ts';
import { t } from '../../../i18n/messages.ts';
import { stageOf } from '../../../play/bingo/programme/schedule.ts';
import { AudienceButton } from '../../bingo/audience/audience-button.tsx';
import { BarButton, TROPHY_DRAWING } from '../../bingo/caller/bar-buttons.tsx';
import { EveningOverview } from '../../bingo/caller/evening-overview.tsx';
import { nextItemLabel } from '../../bingo/caller/next-item.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { createStore, useValue } from '../../ui/subscriptions.ts';
import { showRefusal } from '../actions.ts';
import { useHallEvening } from './hall-evening-store.ts';
import { moveHallOn } from './hall-programme.ts';
import { stopHallTimer } from './hall-timer.ts';
import './hall.css';

export const isRecordOpen = createStore(false);

/** A hall's buttons for the bar at the top. */
export function HallButtons({ host }: { host: Host<'bingo'> }) {
  const isOpen = useValue(isRecordOpen);
  function open() {
    stopHallTimer(host);
    isRecordOpen.set(true);
  }
  return (
    <span class="hall-buttons">
      <BarButton label={t('Evening')} path={TROPHY_DRAWING} onClick={open} />
      <AudienceButton />
      {isOpen && <HallEveningDialog host={host} onClose={() => isRecordOpen.set(false)} />}
    </span>
  );
}

function HallEveningDialog({ host, onClose }: { host: Host<'bingo'>; onClose: () => void }) {
  const { progress, current } = useHallEvening(host);
  const { schedule } = progress;
  function moveOn() {
    onClose();
    showRefusal(moveHallOn(host));
  }
  return (
    <Dialog title={t('Evening')} onClose={onClose}>
      {schedule && stageOf(schedule) !== 'closing' && (
        <p>
          <Button look="primary" onClick={moveOn}>
            {nextItemLabel(schedule)}
          </Button>
        </p>
      )}
      <EveningOverview {...{ progress, current }} />
    </Dialog>
  );
}
