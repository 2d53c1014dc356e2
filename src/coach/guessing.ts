import { ok, type Result } from '../core/result.ts';
import type { ViewOf } from '../games/games.ts';
import { allOf, t } from '../i18n/messages.ts';
import { reverseBulls } from './bulls/reverse-game.ts';
import { reverseHangman } from './hangman/reverse-game.ts';
import type { Answer, ReverseGame } from './reverse-game.ts';
import type { Hint, Solver } from './solver.ts';

/** The games in which the player can keep the secret, and the computer guess. */
export type ReverseGameId = 'hangman' | 'bulls';

export const REVERSE_GAMES: { readonly [Id in ReverseGameId]: ReverseGame<ViewOf<Id>> } = {
  hangman: reverseHangman,
  bulls: reverseBulls,
};

/** The state of the game after the player's answers. */
export type Turn<View> = {
  readonly view: View;
  /** What the computer says. */
  readonly message: string;
} & (
  | { readonly kind: 'guess'; readonly hint: Hint }
  | { readonly kind: 'won' | 'lost' }
  /** `answers` are counted from 0. Together they cannot be right, but without any one of them they can. */
  | { readonly kind: 'conflict'; readonly answers: readonly number[] }
);

export async function nextTurn<View>(
  reverseGame: ReverseGame<View>,
  solver: Solver<View>,
  initial: View,
  answers: readonly Answer[],
): Promise<Result<Turn<View>>> {
  const view = reverseGame.viewAfter(initial, answers);
  const conflict = findConflict(answers, (some) => reverseGame.isPossible(initial, some));
  if (conflict) {
    const message = t(
      '{count, plural, =1 {Answer {numbers} cannot be right for any secret.} =2 {Answers {numbers} cannot both be right: no secret fits them together.} other {Answers {numbers} cannot all be right: no secret fits them together.}}',
      { count: conflict.length, numbers: allOf(conflict.map((index) => index + 1)) },
    );
    return ok({ kind: 'conflict', answers: conflict, view, message });
  }
  const ending = reverseGame.ending(view);
  if (ending) return ok({ ...ending, view });
  const hint = await solver.hint(view);
  return hint.ok ? ok({ kind: 'guess', hint: hint.value, view, message: hint.value.reason }) : hint;
}

/** Drops each answer that the contradiction does not need. At least one of those left is mistaken. */
function findConflict(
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
