import { useState } from 'preact/hooks';
import type { GameId } from '../../games/catalogue.ts';
import { localize, t } from '../../i18n/messages.ts';
import { NO_MISSED_WORDS, type RunStep } from '../../play/list-run/deal.ts';
import { describeLead } from '../../play/team-lead.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Problem } from '../ui/fields.tsx';
import { useResultHold } from '../ui/input-guard.ts';
import { takeStep } from './ending.tsx';
import { runProgress, teamScores } from './solo-game.ts';
import type { SoloDialogProps } from './solo-props.ts';
import '../ui/word-chips.css';

export function SummaryDialog<Id extends GameId>(props: SoloDialogProps<Id>) {
  const { game, onClose } = props;
  const [problem, setProblem] = useState<string>();
  useResultHold(true);
  const { found = 0, total = 0, missed = [] } = runProgress(game) ?? {};
  const points = teamScores(game)?.points;

  async function take(step: RunStep) {
    if (await takeStep(props, step)) onClose();
    else setProblem(localize(NO_MISSED_WORDS));
  }

  return (
    <Dialog title={t('That was the last word')} onClose={onClose}>
      <p>
        {t('You found {found, number} of {total, plural, one {# word} other {# words}}.', { found, total })}{' '}
        {points && describeLead(points)}
      </p>
      {missed.length > 0 && (
        <>
          <h3>{t('Missed')}</h3>
          <ul class="word-chips">
            {missed.map((word) => (
              <li key={word} dir="auto">
                {word}
              </li>
            ))}
          </ul>
          <Button look="primary" onClick={() => take('missed')}>
            {t('Play the missed words again')}
          </Button>
          <Problem message={problem} />
        </>
      )}
      <Button onClick={() => take('restart')}>{t('Play the whole list again')}</Button>
    </Dialog>
  );
}
