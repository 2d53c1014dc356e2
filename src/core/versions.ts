import { type Message, msg } from '../i18n/messages.ts';
import { type Game, type Puzzle, variantOf } from './game.ts';
import { type Refusal, refuse } from './result.ts';

/** `problem` is a sentence that says what a newer Parlour made. */
export function tooNew(problem: Message): Refusal {
  return refuse('too-new', msg('{problem} Update Parlour to open it.', { problem }));
}

/** Whether `input` has a version number in `field` that is above `known`. */
export function isNewer(input: unknown, field: string, known: number): boolean {
  const version = (input as Readonly<Record<string, unknown>> | null | undefined)?.[field];
  return typeof version === 'number' && version > known;
}

/** Whether a puzzle names a variant, or a version of the rules, that `game` lacks. */
export function isTooNewFor(game: Game, puzzle: unknown): boolean {
  const rules = variantOf(game, puzzle);
  return (
    (rules === game && !!(puzzle as Puzzle | undefined)?.variant) || isNewer(puzzle, 'rules', rules.rules)
  );
}
