import { useState } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { describeAward } from '../../../play/bingo/announcements.ts';
import type { Evening } from '../../../play/bingo/evening.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, Problem } from '../../ui/fields.tsx';
import { changeEvening, endEvening } from './evening-store.ts';
import { PlayersField } from './prize-fields.tsx';

interface EveningDialogProps {
  readonly evening: Evening;
  readonly onNextGame: () => void;
  readonly onClose: () => void;
}

export function EveningDialog({ evening, onNextGame, onClose }: EveningDialogProps) {
  const { awards, view } = evening;
  const [players, setPlayers] = useState(view.players ?? undefined);
  const [refusal, setRefusal] = useState<Refusal>();

  async function end() {
    const isSure = await askToConfirm({
      title: t('End the evening?'),
      detail: t('The game in play and the list of winners will be cleared. Your cards can be used again.'),
      yes: t('End it'),
      no: t('Keep playing'),
    });
    if (isSure) endEvening();
  }

  function play(move: string) {
    const outcome = changeEvening(evening, (latest) => latest.play(move));
    if (outcome.ok) onClose();
    else setRefusal(outcome);
  }

  return (
    <Dialog title={t("This evening's winners")} onClose={onClose}>
      {awards.length === 0 ? (
        <p class="soft">{t('No prize has been given yet.')}</p>
      ) : (
        <ul class="awards">
          {awards.map((award, index) => (
            <li key={index}>
              <b>{t('Game {number}', { number: award.game })}</b> <span>{describeAward(award)}</span>
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <Button look="primary" onClick={onNextGame}>
          {t('New game')}
        </Button>
        {view.prizes[0]?.closed && (
          <Button onClick={() => play(':reopen')}>{t('Reopen the last prize')}</Button>
        )}
        <Button onClick={end}>{t('End the evening')}</Button>
      </div>
      <details class="folded">
        <summary>{t('Change the number of cards')}</summary>
        <Form onSubmit={() => play(`:players ${players ?? ''}`)}>
          <PlayersField value={players} onChange={setPlayers} />
          <p>
            <Button>{t('Save')}</Button>
          </p>
        </Form>
      </details>
      <Problem message={refusal && localize(refusal)} />
    </Dialog>
  );
}
