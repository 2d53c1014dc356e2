import { puzzleCode } from '../../core/puzzle-code.ts';
import type { GameId } from '../../games/catalogue.ts';
import { resultOf } from '../../play/statistics/results.ts';
import { shareText } from '../../play/statistics/share.ts';
import { hashFor, isOnlyOnThisComputer, linkFor } from '../address.ts';
import { results } from '../progress/results.ts';
import { GameStatistics } from '../progress/statistics.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useValue } from '../ui/subscriptions.ts';
import type { SoloDialogProps } from './dialogs.tsx';

export function ResultDialog<Id extends GameId>({ kit, game: { session }, onClose }: SoloDialogProps<Id>) {
  const kept = useValue(results);
  const result = resultOf(kit.game, session, Date.now());
  if (!result) return null;
  const par = kept.find(({ id }) => id === result.id)?.par;
  const { daily } = session.meta;
  const link = linkFor(
    hashFor(kit.id, daily ? { daily } : { code: puzzleCode(kit.game, session.record().puzzle) }),
  );
  const text = shareText(
    kit.id,
    session.view,
    { ...result, par },
    isOnlyOnThisComputer(link) ? undefined : link,
  );
  return (
    <Dialog title="Your result" onClose={onClose}>
      <CopyField label="Result" text={text} note="It gives nothing away." />
      <h3>Your games so far</h3>
      <GameStatistics game={kit.id} results={kept} />
    </Dialog>
  );
}
