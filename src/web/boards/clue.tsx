import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import { takeFocus } from '../play/take-focus.ts';
import type { Preferences } from '../preferences.ts';
import { Button } from '../ui/button.tsx';
import type { Store } from '../ui/subscriptions.ts';
import type { BoardDraft } from './game-ui.ts';

interface ClueProps {
  readonly text: string | null;
  readonly lang: string;
  readonly isOver: boolean;
  readonly when: Preferences['clue'];
  /** Set where a picture is the clue, even with no text. */
  readonly hasPicture?: boolean;
  /** Remembers that the clue was asked for. */
  readonly draft?: Store<BoardDraft>;
}

/** Shown always, on request or never. */
export function Clue({ text, lang, isOver, when, hasPicture, draft }: ClueProps) {
  const [wasJustAsked, setJustAsked] = useState(false);
  if (!(text || hasPicture) || when === 'never') return null;
  if (when === 'request' && !wasJustAsked && !draft?.get().clueShown && !isOver) {
    const show = () => {
      setJustAsked(true);
      draft?.set({ ...draft.get(), clueShown: true });
    };
    return (
      <p class="clue">
        <Button cue="clue" onClick={show}>
          {t('Show the clue')}
        </Button>
      </p>
    );
  }
  return (
    // Taking the focus from the button that has gone also has the clue read aloud.
    <p class="clue" tabIndex={-1} ref={wasJustAsked ? takeFocus : null}>
      <span class="visually-hidden">{t('Clue:')} </span>
      <span dir="auto" lang={lang}>
        {text}
      </span>
    </p>
  );
}
