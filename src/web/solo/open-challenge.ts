import { sessionFromCode, splitCode } from '../../core/puzzle-code.ts';
import { ok, type Result } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { SessionOf } from '../../games/games.ts';
import type { PuzzleVariant } from '../../play/variant-title.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { GAME_UIS } from '../boards/game-uis.ts';
import { standaloneGame } from './deal.ts';
import { openGameStore } from './saved-game.ts';
import type { OpenedGame } from './solo-props.ts';

// A code's body starts with its checksum, so this much of it is unique.
const CODE_KEY_LENGTH = 32;

/** The code alone decides the variant. The plain game refuses a variant's code as too new. */
async function readCode<Id extends GameId>(
  id: Id,
  code: string,
): Promise<Result<[GameUi<Id>, SessionOf<Id>]>> {
  const plain: GameUi<Id> = (await GAME_UIS[id]()).default;
  const session = sessionFromCode(plain.game, code);
  if (session.ok) return ok([plain, session.value]);
  if (session.code !== 'too-new') return session;
  const [{ withVariants }, { loadGameUi }] = await Promise.all([
    import('../../coach/variants/load.ts'),
    import('./variant-ui.ts'),
  ]);
  const retried = sessionFromCode(await withVariants(plain.game), code);
  if (!retried.ok) return retried;
  const variant = retried.value.record().puzzle.variant as PuzzleVariant | undefined;
  return ok([await loadGameUi(id, variant), retried.value]);
}

/** With `isFresh`, the puzzle starts again even if this device has played it. */
export async function openChallenge<Id extends GameId>(
  id: Id,
  code: string,
  isFresh = false,
): Promise<Result<OpenedGame<Id>>> {
  const parts = splitCode(code);
  if (!parts.ok) return parts;
  const read = await readCode(id, code);
  if (!read.ok) return read;
  const [ui, session] = read.value;
  const store = openGameStore(ui, `code.${parts.value.body.slice(0, CODE_KEY_LENGTH)}`);
  const freshGame = () => standaloneGame(ui, session.retry());
  if (isFresh || !store.get()) store.set(freshGame());
  return ok({ ui, store, standalone: 'challenge', redeal: async () => ok({ game: freshGame() }) });
}
