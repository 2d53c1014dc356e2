import { t } from '../../i18n/messages.ts';
import type { RunStep } from '../../play/list-run/deal.ts';
import type { Display } from '../display/display.ts';
import { playNext } from './deal.ts';
import { gameConfig } from './game-config.ts';
import type { TerminalSession } from './terminal-session.ts';

/** A way to go on from a finished game. */
export interface Choice {
  /** Typed in full, or by its first letter. Like a command, it is not translated. */
  readonly word: string;
  readonly label: string;
  /** Resolves to false to leave. */
  take(display: Display): Promise<boolean>;
}

export function choicesAfter(terminal: TerminalSession): Choice[] {
  const { game, progress, session } = terminal;
  const leave = { word: 'no', label: t('leave'), take: async () => false };
  if (session.meta.daily) return [leave];
  const choice = (word: string, label: string, step: RunStep): Choice => ({
    word,
    label,
    take: (display) => playNext(terminal, display, step),
  });
  const choices = progress?.isFinished
    ? [choice('yes', t('the list again'), 'restart')]
    : [choice('yes', progress ? t('next word') : t('play again'), 'next')];
  if (progress?.isFinished && progress.missed.length > 0) {
    choices.push(choice('missed', t('missed words'), 'missed'));
  }
  if (gameConfig(game).canRetry) {
    const take = async () => {
      terminal.begin(session.retry());
      return true;
    };
    choices.push({ word: 'retry', label: t('retry this one'), take });
  }
  return [...choices, leave];
}
