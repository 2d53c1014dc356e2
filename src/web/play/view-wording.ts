import { wordingFor } from '../../coach/variants/wording.ts';
import type { Wording } from '../../core/game.ts';
import { nameCode, symbolsOf } from '../../games/bulls/peg-names.ts';
import { pegsOf } from '../../games/bulls/presets.ts';
import type { BullsView } from '../../games/bulls/rules.ts';
import type { GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';

/** Names pegs by colour. The terminal does not use it, because there a peg is its letter. */
function pegWording(plain: Wording<BullsView>): Wording<BullsView> {
  const named = (view: BullsView) => ({
    ...view,
    guesses: view.guesses.map((tried) => ({ ...tried, guess: nameCode(tried.guess, view.symbols) })),
  });
  return {
    ...plain,
    opening: ({ length, repeats }) =>
      repeats
        ? t('I am thinking of {length} pegs, which may repeat.', { length })
        : t('I am thinking of {length} different pegs.', { length }),
    move: (view, before) => plain.move(named(view), before),
  };
}

/** The browser's sentences for a view: those of its variant, and with pegs named by colour. */
export function viewWording<View extends object>(
  game: GameId,
  plain: Wording<View>,
  view: View,
): Wording<View> {
  const symbols = symbolsOf(view);
  if (!pegsOf(symbols)) return wordingFor(game, plain, view);
  const wording = wordingFor(
    game,
    pegWording(plain as Wording<never>) as Wording<never> as Wording<View>,
    view,
  );
  return {
    ...wording,
    ending: (last, status, answer) => wording.ending(last, status, answer && nameCode(answer, symbols)),
  };
}
