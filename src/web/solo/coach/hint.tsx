import type { ComponentChildren } from 'preact';
import { percent } from '../../../coach/figures.ts';
import type { Deduction } from '../../../coach/logic/deduction.ts';
import { nextDeduction, type PencilMarks } from '../../../coach/logic/next-deduction.ts';
import type { Hint } from '../../../coach/solver.ts';
import type { GameId } from '../../../games/catalogue.ts';
import type { SessionOf } from '../../../games/games.ts';
import { tileName } from '../../../games/ghosts/board.ts';
import { t, tParts } from '../../../i18n/messages.ts';
import { hintFor } from '../../../play/homework/hint.ts';
import { keysFor } from '../../../words/letters.ts';
import type { BoardHint } from '../../boards/game-ui.ts';
import { askCoach } from '../../coach/ask-coach.ts';
import { MoveText } from '../../coach/move-text.tsx';
import { preferences } from '../../preferences.ts';
import { scrolling } from '../../ui/scrolling.ts';
import type { SoloGame } from '../solo-game.ts';
import { subjectOf } from './subject.ts';
import './hint.css';

const MAX_SIZE_WITH_PERCENT_SIGN = 8;

/** The step of a logic puzzle that was last shown, by view. */
const shownSteps = new WeakMap<object, number>();

/** The hint for the board as it stands. There is none, and no mark, if the player has moved meanwhile. */
export async function getHint<Id extends GameId>(game: SoloGame<Id>): Promise<BoardHint | undefined> {
  const { session } = game;
  const { view } = session;
  // An early reader's keys are in lower case, and the coach's figures would mean nothing to them.
  const isBrief = game.id === 'hangman' && preferences.get().earlyReader;
  const letter = isBrief && nextLetter(session as SessionOf<'hangman'>);
  if (letter) {
    session.markAssisted();
    return { view, text: suggestion(letter), move: letter };
  }
  const hint = await askCoach(await subjectOf(game), 'hint', view);
  if (!hint.ok || session.view !== view) return undefined;
  session.markAssisted();
  const { move, reason, chances, deductions } = hint.value;
  if (deductions) return { view, text: logicStep(deductions, view, game.draft?.marks) };
  const text = isBrief ? suggestion(move) : suggestion(<MoveText {...{ move, view }} />, reason);
  return { view, text, move, shade: chances && shading(move, chances) };
}

/**
 * The key of the first empty place. The coach sees no picture, and its best guess may cost a child who
 * knows the word a life. An adversary has no word yet.
 */
function nextLetter(session: SessionOf<'hangman'>): string | undefined {
  const { view } = session;
  return view.variant ? undefined : keysFor(hintFor(session).letter, view)[0];
}

function suggestion(move: ComponentChildren, reason?: string) {
  return (
    <span class="hint">
      <b>{tParts('Try {move}.', { move })}</b> {reason}
    </span>
  );
}

/** One step in words. The hint's own move is the answer, so it is never shown. */
function logicStep(deductions: readonly Deduction[], view: object, marks: PencilMarks = {}) {
  const index = nextDeduction(deductions, marks, shownSteps.get(view));
  shownSteps.set(view, index);
  const step = deductions[index];
  if (!step) return t('Nothing is left to work out.');
  return (
    <span key={index} class="hint logic-step" role="note" {...scrolling(t('Hint'))}>
      <b>{t('Step {number} of {total}.', { number: index + 1, total: deductions.length })}</b> {step.text}
    </span>
  );
}

function shading(move: string, chances: NonNullable<Hint['chances']>): BoardHint['shade'] {
  const highest = Math.max(...chances.flat().map((chance) => chance ?? 0));
  return (tile) => {
    const chance = chances[tile.row]?.[tile.column] ?? 0;
    const isAdvised = tileName(tile) === move;
    const figure = percent(chance);
    return {
      label: isAdvised
        ? t('not flipped, {chance} chance of a ghost, the hint', { chance: figure })
        : t('not flipped, {chance} chance of a ghost', { chance: figure }),
      // i18n-ignore: class names
      look: `shaded ${isAdvised ? 'advised' : ''}`,
      content: (
        <span style={{ '--share': chance / highest }} data-none={chance === 0 || undefined}>
          {chances.length > MAX_SIZE_WITH_PERCENT_SIGN ? figure.replace(/\s*[%٪]/, '') : figure}
        </span>
      ),
    };
  };
}
