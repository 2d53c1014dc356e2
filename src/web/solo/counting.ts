// Statistics and the coach load only once a game has ended.
import type { GameId } from '../../games/catalogue.ts';
import type { GameUi } from '../boards/game-ui.ts';
import type { SoloGame } from './saved-game.ts';

export async function countGame<Id extends GameId>(
  kit: GameUi<Id>,
  { session }: SoloGame<Id>,
): Promise<void> {
  (await import('../progress/results.ts')).keepResult(kit, session);
}

export async function countWithPar<Id extends GameId>(kit: GameUi<Id>, game: SoloGame<Id>): Promise<void> {
  await countGame(kit, game);
  if (kit.isCoached) await (await import('../coach/par.tsx')).keepPar(kit, game);
}
