import { puzzleCode } from '../../core/puzzle-code.ts';
import type { GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import type { DailyPuzzle } from '../../play/daily/puzzles.ts';
import { resultOf } from '../../play/statistics/results.ts';
import { shareText } from '../../play/statistics/share.ts';
import { CAN_SHARE_LINKS, hashFor, isOnlyOnThisComputer, linkFor } from '../address.ts';
import { dailyHash } from '../daily/daily-hash.ts';
import { results } from '../progress/results.ts';
import { VariantStatistics } from '../progress/statistics.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useValue } from '../ui/subscriptions.ts';
import type { SoloDialogProps } from './solo-props.ts';

export function ResultDialog<Id extends GameId>({
  ui,
  game: { session, draft },
  onClose,
}: SoloDialogProps<Id>) {
  const all = useValue(results);
  const result = resultOf(ui.game, session, Date.now());
  if (!result) return null;
  const par = all.find(({ id }) => id === result.id)?.par;
  const { daily, variant, lang = 'en' } = result;
  const usedClue = daily && ui.id === 'hangman' ? draft?.clueShown : undefined;
  const code = puzzleCode(ui.game, session.record().puzzle);
  const link = linkFor(
    daily ? dailyHash({ game: ui.id, variant, lang } as DailyPuzzle, daily) : hashFor(ui.id, { code }),
  );
  const usableLink = isOnlyOnThisComputer(link) ? undefined : link;
  const text = shareText(
    ui.id,
    session.view,
    { ...result, par, usedClue },
    CAN_SHARE_LINKS || daily ? usableLink : code,
  );
  return (
    <Dialog title={t('Your result')} onClose={onClose}>
      <CopyField
        label={t('Result')}
        copyLabel={t('Copy result')}
        text={text}
        note={t('It gives nothing away.')}
      />
      <h3>{t('Your games so far')}</h3>
      <VariantStatistics variant={variant} game={ui.id} results={all} />
    </Dialog>
  );
}
