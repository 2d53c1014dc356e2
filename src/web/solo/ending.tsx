import type { Result } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import { hashFor } from '../address.ts';
import { isOwnList } from '../lists/word-source.ts';
import { Button } from '../ui/button.tsx';
import { useKeys } from '../ui/keys.ts';
import { notify } from '../ui/notices.tsx';
import { dealNext, isLastWord } from './dealing.ts';
import type { DialogName } from './dialogs.tsx';
import type { Slot, SoloGame } from './saved-game.ts';
import type { SoloProps } from './solo.tsx';

export function start<Id extends GameId>(slot: Slot<Id>, dealt: Result<SoloGame<Id>>): void {
  if (dealt.ok) slot.set(dealt.value);
  else notify(`${dealt.message} You can change that in Settings.`);
}

/** What a finished solo game offers. */
export function Ending<Id extends GameId>(props: SoloProps<Id> & { onOpen: (dialog: DialogName) => void }) {
  const { kit, game, slot, single, onOpen } = props;
  const isSummary = !single && isLastWord(game);
  const isList = game.run.size > 0 && isOwnList(game.setup.words);

  async function goOn() {
    if (single) location.hash = hashFor(kit.id);
    else if (isSummary) onOpen('summary');
    else start(slot, await dealNext(kit, game));
  }
  useKeys((key) => {
    if (key !== ' ' || !kit.spaceRestarts) return false;
    goOn();
    return true;
  });

  const label = isSummary ? 'See how it went' : isList ? 'Next word' : 'Play again';
  return (
    <>
      {/* The second half of a double tap on the last move must not skip the result. */}
      <Button look="primary large" onClick={({ detail }) => detail <= 1 && goOn()}>
        {single ? 'Play another' : label}
      </Button>
      {kit.game.answer && <Button onClick={() => onOpen('result')}>Share</Button>}
      {kit.spaceRestarts && <p class="note with-keyboard">or press Space</p>}
    </>
  );
}
