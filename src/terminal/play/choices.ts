import type { Display } from '../display/display.ts';
import { isUsedUp, missedWords } from './course.ts';
import { dealNext } from './deal.ts';
import { gameConfig } from './game-config.ts';
import type { TerminalSession } from './terminal-session.ts';

/** A way to go on from a finished game. */
export interface Choice {
  /** Typed in full, or by its first letter. */
  readonly word: string;
  readonly label: string;
  /** Says whether there is a new game to play. */
  take(display: Display): Promise<boolean>;
}

export function choicesAfter(sitting: TerminalSession): Choice[] {
  const { game, course, session } = sitting;
  const leave = { word: 'no', label: 'leave', take: async () => false };
  if (session.meta.daily) return [leave];
  const usedUp = isUsedUp(course);
  const again = usedUp ? 'the list again' : course.size ? 'next word' : 'play again';
  const choices: Choice[] = [{ word: 'yes', label: again, take: (display) => dealNext(sitting, display) }];
  if (usedUp && missedWords(course).length > 0) {
    choices.push({
      word: 'missed',
      label: 'missed words',
      take: (display) => dealNext(sitting, display, true),
    });
  }
  if (gameConfig(game).retries) {
    const take = async () => {
      sitting.begin(session.retry());
      return true;
    };
    choices.push({ word: 'retry', label: 'retry this one', take });
  }
  return [...choices, leave];
}
