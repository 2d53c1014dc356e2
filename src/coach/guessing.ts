import { ok, type Result } from '../core/result.ts';
import { listed } from '../core/text.ts';
import type { ViewOf } from '../games/games.ts';
import { bullsRiddle } from './bulls/reverse-game.ts';
import { hangmanRiddle } from './hangman/reverse-game.ts';
import type { Answer, ReverseGame } from './reverse-game.ts';
import type { Hint, Solver } from './solver.ts';

/** The games in which the player can keep the secret, and the computer guess. */
export type ReverseGameId = 'hangman' | 'bulls';

export const REVERSE_GAMES: { readonly [Id in ReverseGameId]: ReverseGame<ViewOf<Id>> } = {
  hangman: hangmanRiddle,
  bulls: bullsRiddle,
};

/** Where the guessing stands after the player's answers. */
export type Turn<View> = {
  readonly view: View;
  /** What the computer says. */
  readonly message: string;
} & (
  | { readonly kind: 'guess'; readonly hint: Hint }
  | { readonly kind: 'won' | 'lost' }
  /** `answers` are counted from 0. Together they cannot be right, but without any one of them they can. */
  | { readonly kind: 'clash'; readonly answers: readonly number[] }
);

export async function nextTurn<View>(
  riddle: ReverseGame<View>,
  solver: Solver<View>,
  blank: View,
  answers: readonly Answer[],
): Promise<Result<Turn<View>>> {
  const view = riddle.viewAfter(blank, answers);
  const clash = clashIn(answers, (some) => riddle.isPossible(blank, some));
  if (clash) {
    const numbers = listed(clash.map((index) => index + 1));
    const message =
      clash.length === 1
        ? `Answer ${numbers} cannot be right for any secret.`
        : `Answers ${numbers} cannot ${clash.length === 2 ? 'both' : 'all'} be right: no secret fits them together.`;
    return ok({ kind: 'clash', answers: clash, view, message });
  }
  const ending = riddle.ending(view);
  if (ending) return ok({ ...ending, view });
  const hint = await solver.hint(view);
  return hint.ok ? ok({ kind: 'guess', hint: hint.value, view, message: hint.value.reason }) : hint;
}

/** Drops each answer that the contradiction does not need. At least one of those left is mistaken. */
function clashIn(
  answers: readonly Answer[],
  isPossible: (some: readonly Answer[]) => boolean,
): number[] | undefined {
  if (isPossible(answers)) return undefined;
  let needed = answers;
  for (const answer of answers) {
    const others = needed.filter((other) => other !== answer);
    if (!isPossible(others)) needed = others;
  }
  return needed.map((answer) => answers.indexOf(answer));
}
