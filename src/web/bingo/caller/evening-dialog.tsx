import { useState } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import { localize, t } from '../../../i18n/messages.ts';
import type { Evening } from '../../../play/bingo/evening.ts';
import { stageOf } from '../../../play/bingo/programme/schedule.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, Problem } from '../../ui/fields.tsx';
import { askToClearEvening } from './clear-evening.ts';
import { EveningOverview } from './evening-overview.tsx';
import { changeEvening } from './evening-store.ts';
import { GoBackButton } from './go-back-button.tsx';
import { nextItemLabel } from './next-item.ts';
import { PlayersField } from './prize-fields.tsx';

interface EveningDialogProps {
  readonly evening: Evening;
  readonly onNextGame: () => void;
  readonly onClose: () => void;
}

export function EveningDialog({ evening, onNextGame, onClose }: EveningDialogProps) {
  const { progress, current, view } = evening;
  const { schedule } = progress;
  const isOver = stageOf(schedule) === 'closing';
  const [players, setPlayers] = useState(view.players ?? undefined);
  const [refusal, setRefusal] = useState<Refusal>();

  function play(move: string) {
    const outcome = changeEvening(evening, (latest) => latest.play(move));
    if (outcome.ok) onClose();
    else setRefusal(outcome);
  }

  const goBack = <GoBackButton evening={evening} onDone={onClose} />;
  return (
    <Dialog title={t('Evening')} onClose={onClose}>
      {!isOver && (
        <div class="row">
          <Button look="primary" onClick={onNextGame}>
            {schedule ? nextItemLabel(schedule) : t('New game')}
          </Button>
          {current && view.prizes[0]?.closed && (
            <Button onClick={() => play(':reopen')}>{t('Reopen the last prize')}</Button>
          )}
          {goBack}
        </div>
      )}
      <EveningOverview {...{ progress, current }} />
      {!isOver && (
        <details class="folded">
          <summary>{t('Change the number of cards')}</summary>
          <Form onSubmit={() => play(`:players ${players ?? ''}`)}>
            <PlayersField value={players} onChange={setPlayers} />
            <p>
              <Button>{t('Save')}</Button>
            </p>
          </Form>
        </details>
      )}
      <Problem message={refusal && localize(refusal)} />
      <div class="row">
        {isOver && goBack}
        <Button onClick={askToClearEvening}>{t('Clear this evening')}</Button>
      </div>
    </Dialog>
  );
}
