import { useState } from 'preact/hooks';
import { preferences } from '../preferences.ts';
import { Button } from '../ui/button.tsx';
import { useValue } from '../ui/subscriptions.ts';

/** Shown always, on request or never, as this device prefers. */
export function Clue({ text, lang, isOver }: { text: string | null; lang: string; isOver: boolean }) {
  const { clue } = useValue(preferences);
  const [wasAsked, setAsked] = useState(false);
  if (!text || clue === 'never') return null;
  if (clue === 'request' && !wasAsked && !isOver) {
    return (
      <p class="clue">
        <Button onClick={() => setAsked(true)}>Show the clue</Button>
      </p>
    );
  }
  return (
    // Taking the focus from the button that has gone also has the clue read aloud.
    <p class="clue" tabIndex={-1} ref={wasAsked ? takeFocus : null}>
      <span class="unseen">Clue: </span>
      <span dir="auto" lang={lang}>
        {text}
      </span>
    </p>
  );
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}
