import type { Result } from '../../core/result.ts';
import { counted } from '../../core/text.ts';
import type { GameId } from '../../games/catalogue.ts';
import { describeLead } from '../../play/teams.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { dealMissed, dealNext, missedWords, teamScores } from './dealing.ts';
import type { SoloDialogProps } from './dialogs.tsx';
import { start } from './ending.tsx';
import type { SoloGame } from './saved-game.ts';

export function SummaryDialog<Id extends GameId>({ kit, slot, game, onClose }: SoloDialogProps<Id>) {
  const missed = missedWords(game);
  const { size } = game.run;
  const points = teamScores(kit, game)?.points;

  async function begin(dealing: Promise<Result<SoloGame<Id>>>) {
    const dealt = await dealing;
    onClose();
    start(slot, dealt);
  }

  return (
    <Dialog title="That was the last word" onClose={onClose}>
      <p>
        You found {size - missed.length} of {counted(size, 'word')}. {points && describeLead(points)}
      </p>
      {missed.length > 0 && (
        <>
          <h3>Missed</h3>
          <ul class="missed">
            {missed.map((word) => (
              <li key={word} dir="auto">
                {word}
              </li>
            ))}
          </ul>
          <Button look="primary" onClick={() => begin(dealMissed(kit, game))}>
            Play the missed words again
          </Button>
        </>
      )}
      <Button onClick={() => begin(dealNext(kit, game))}>Play the whole list again</Button>
    </Dialog>
  );
}
