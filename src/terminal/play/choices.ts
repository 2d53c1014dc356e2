import { type Message, t } from '../../i18n/messages.ts';
import type { RunStep } from '../../play/list-run/deal.ts';
import type { Display } from '../display/display.ts';
import { MISSED, NO, RETRY, YES } from '../typed-words.ts';
import { playNext } from './deal.ts';
import { gameConfig } from './game-config.ts';
import type { TerminalSession } from './terminal-session.ts';

/** A way to go on from a finished game. */
export interface Choice {
  readonly word: Message;
  readonly label: string;
  /** Resolves to false to leave. */
  take(display: Display): Promise<boolean>;
}

export function choicesAfter(terminal: TerminalSession): Choice[] {
  const { game, progress, session } = terminal;
  const leave = { word: NO, label: t('leave'), take: async () => false };
  if (session.meta.daily) return [leave];
  const choice = (word: Message, label: string, step: RunStep): Choice => ({
    word,
    label,
    take: (display) => playNext(terminal, display, step),
  });
  const choices = progress?.isFinished
    ? [choice(YES, t('the list again'), 'restart')]
    : [choice(YES, progress ? t('next word') : t('play again'), 'next')];
  if (progress?.isFinished && progress.missed.length > 0) {
    choices.push(choice(MISSED, t('missed words'), 'missed'));
  }
  if (gameConfig(game).canRetry) {
    const take = async () => {
      terminal.begin(session.retry());
      return true;
    };
    choices.push({ word: RETRY, label: t('retry this one'), take });
  }
  return [...choices, leave];
}
