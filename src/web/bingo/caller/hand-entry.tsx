import { useLayoutEffect, useState } from 'preact/hooks';
import type { BingoView } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { Button } from '../../ui/button.tsx';
import { focusGame } from '../../ui/game-focus.ts';

/** For balls that come out of a real cage or bag. */
export function HandEntry({ view, onEnter }: { view: BingoView; onEnter: (typed: string) => void }) {
  const [text, setText] = useState('');
  const isWords = view.format.kind === 'words';
  useLayoutEffect(() => {
    // The arrow keys may be stepping through the paces.
    if (!(document.activeElement instanceof HTMLSelectElement)) focusGame();
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    setText('');
    onEnter(text);
  }

  return (
    <form onSubmit={submit}>
      <input
        class="input"
        aria-label={isWords ? t('The word drawn') : t('The ball drawn')}
        placeholder={isWords ? t('Word') : t('Number')}
        inputMode={isWords ? 'text' : 'numeric'}
        autocomplete="off"
        data-game-focus
        data-masked={view.clues !== null}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button look="primary">{t('Call', {}, 'verb')}</Button>
    </form>
  );
}
