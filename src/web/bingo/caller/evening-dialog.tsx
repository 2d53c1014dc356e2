import { listed } from '../../../core/text.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { type Award, awardsOf, canReopen, type Evening, endEvening, reopenPrize } from './evening.ts';

/** "A line: Ada, card 7, on call 31". */
export function describeAward({ title, winners, name }: Award): string {
  const [first] = winners;
  const cards =
    first && `${winners.length > 1 ? 'cards' : 'card'} ${listed(winners.map(({ card }) => card))}`;
  const who = [name, cards, first && `on call ${first.call}`].filter(Boolean).join(', ');
  return `${title.charAt(0).toUpperCase()}${title.slice(1)}: ${who || 'given by the caller'}`;
}

interface EveningDialogProps {
  readonly evening: Evening;
  readonly onNextGame: () => void;
  readonly onClose: () => void;
}

export function EveningDialog({ evening, onNextGame, onClose }: EveningDialogProps) {
  const awards = awardsOf(evening);

  async function end() {
    const detail = 'The game in play and the list of winners will be cleared. Your cards can be used again.';
    if (await askToConfirm({ title: 'End the evening?', detail, yes: 'End it', no: 'Keep playing' }))
      endEvening();
  }

  function reopen() {
    reopenPrize(evening);
    onClose();
  }

  return (
    <Dialog title="This evening's winners" onClose={onClose}>
      {awards.length === 0 ? (
        <p class="soft">No prize has been given yet.</p>
      ) : (
        <ul class="awards">
          {awards.map((award, index) => (
            <li key={index}>
              <b>Game {award.game}</b> <span>{describeAward(award)}</span>
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <Button look="primary" onClick={onNextGame}>
          New game
        </Button>
        {canReopen(evening) && <Button onClick={reopen}>Reopen the last prize</Button>}
        <Button onClick={end}>End the evening</Button>
      </div>
    </Dialog>
  );
}
