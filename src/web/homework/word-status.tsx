import type { ComponentChildren } from 'preact';
import { t } from '../../i18n/messages.ts';
import type { LetterHint } from '../../play/homework/hint.ts';
import { askToConfirm } from '../ui/ask.tsx';
import { Button } from '../ui/button.tsx';
import { focusGame } from '../ui/game-focus.ts';
import './word-status.css';

interface WordStatusProps {
  /** How many words have had their first try. */
  readonly tried: number;
  readonly total: number;
  /** In place of "Word 2 of 10". */
  readonly label?: string | undefined;
  readonly isPlaying: boolean;
  readonly isPractice: boolean;
  readonly hint: LetterHint | undefined;
  /** Each is false where it is not offered. */
  readonly onHint: (() => unknown) | false;
  readonly onSkip: (() => unknown) | false;
  readonly children?: ComponentChildren;
}

/** The row above a pupil's board, in homework or in a self-paced room. */
export function WordStatus(props: WordStatusProps) {
  const { tried, total, label, isPlaying, isPractice, hint, onHint, onSkip } = props;

  async function skip() {
    const question = {
      title: t('Skip this word?'),
      detail: t('It counts as missed, and comes round again for practice.'),
      yes: t('Skip'),
      no: t('Keep playing'),
    };
    // Practice changes no mark, so there is nothing to confirm.
    if (onSkip && (isPractice || (await askToConfirm(question)))) onSkip();
  }
  function askForHint() {
    if (onHint) onHint();
    focusGame();
  }

  return (
    <div class={isPlaying && hint ? 'word-status hinted' : 'word-status'}>
      <label>
        <span class="soft">
          {label ??
            (isPractice
              ? t('Practice: a missed word')
              : t('Word {number, number} of {total, number}', { number: tried + Number(isPlaying), total }))}
        </span>
        <progress value={tried} max={total} />
      </label>
      <b role="status">
        {isPlaying &&
          hint &&
          t('Letter {place, number} is “{letter}”', { place: hint.place, letter: hint.letter })}
      </b>
      {isPlaying && onHint && !hint && (
        <Button look="quiet" cue="hint" onClick={askForHint}>
          {t('Hint')}
        </Button>
      )}
      {isPlaying && onSkip && (
        <Button look="quiet" cue="give-up" onClick={skip}>
          {t('Skip')}
        </Button>
      )}
      {props.children}
    </div>
  );
}
