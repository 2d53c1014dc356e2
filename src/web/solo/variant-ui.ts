import { withVariants } from '../../coach/variants/load.ts';
import { loadSession } from '../../core/record.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { OptionsOf } from '../../games/games.ts';
import { difficultyName, type VariantView } from '../../games/variants.ts';
import { msg } from '../../i18n/messages.ts';
import { type PuzzleVariant, puzzleVariantName, puzzleVariants } from '../../play/variant-title.ts';
import type { GameUi } from '../boards/game-ui.ts';
import { GAME_UIS } from '../boards/game-uis.ts';
import { dealDailyInWorker } from './deal-in-worker.ts';

/** A game as it is played in a variant, with that variant's rules loaded. Without one, the plain game. */
export async function loadGameUi<Id extends GameId>(
  id: Id,
  variant: PuzzleVariant | undefined,
): Promise<GameUi<Id>> {
  const plain: GameUi<Id> = (await GAME_UIS[id]()).default;
  if (!variant) return plain;
  const game = await withVariants(plain.game);
  return {
    ...plain,
    game,
    Start: undefined,
    variant: {
      id: variant,
      options: (variant === 'hard' ? { hard: true } : { variant }) as OptionsOf<Id>,
      title(view, date) {
        const { difficulty } = view as VariantView;
        return [date ?? puzzleVariantName(variant), ...(difficulty ? [difficultyName(difficulty)] : [])].join(
          ' · ',
        );
      },
      async dealDaily(date) {
        if (variant !== 'logic') return refuse('no-daily', msg('This way of playing has no daily puzzle.'));
        const record = await dealDailyInWorker(plain, date);
        return record.ok ? loadSession(game, record.value) : record;
      },
    },
  };
}

/** The game that an address asks for, when it names a variant or the player has left hard mode on. */
export async function uiForAddress<Id extends GameId>(
  id: Id,
  query: URLSearchParams,
): Promise<Result<GameUi<Id>>> {
  const asked = query.get('variant');
  // A link means the same puzzle for everyone.
  const isOwnGame = !['daily', 'code', 'seed'].some((name) => query.has(name));
  const variant = puzzleVariants(id).find((known) => known === (asked ?? (isOwnGame && 'hard')));
  return asked === null || variant
    ? ok(await loadGameUi(id, variant))
    : refuse('bad-option', msg('This game has no variant {name}.', { name: quoted(asked) }));
}
