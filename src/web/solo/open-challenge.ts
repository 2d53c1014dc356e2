import { sessionFromCode, splitCode } from '../../core/puzzle-code.ts';
import { ok, type Result } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { standaloneGame } from './deal.ts';
import { openGameStore } from './saved-game.ts';
import type { SoloContext } from './solo-props.ts';

// A code's body starts with its checksum, so this much of it is unique.
const CODE_KEY_LENGTH = 32;

/** With `isFresh`, the puzzle starts again even if this device has played it. */
export function openChallenge<Id extends GameId>(
  ui: GameUi<Id>,
  code: string,
  isFresh = false,
): Result<SoloContext<Id>> {
  const parts = splitCode(code);
  if (!parts.ok) return parts;
  const session = sessionFromCode(ui.game, code);
  if (!session.ok) return session;
  const store = openGameStore(ui, `code.${parts.value.body.slice(0, CODE_KEY_LENGTH)}`);
  const freshGame = () => standaloneGame(ui.id, session.value.retry());
  if (isFresh || !store.get()) store.set(freshGame());
  return ok({ store, standalone: 'challenge', redeal: async () => ok({ game: freshGame() }) });
}
