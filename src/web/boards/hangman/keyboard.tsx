import { useState } from 'preact/hooks';
import { keyLabel } from '../../../words/alphabet.ts';
import { keepFocus, useGrid } from '../../ui/grid.ts';
import { isTyped, useKeys } from '../../ui/keys.ts';
import { lazy } from '../../ui/loaded.tsx';
import { directionOf } from '../direction.ts';
import type { BoardProps } from '../game-ui.ts';

const WholeWordDialog = lazy(() => import('./whole-word-dialog.tsx'));
const ROWS = 4;
const WORD_KEY_WIDTH = 2;
const MOST_COLUMNS = 10;

export function Keyboard({
  view,
  play,
  pending,
  locked,
}: Pick<BoardProps<'hangman'>, 'view' | 'play' | 'pending' | 'locked'>) {
  const { keys, guesses, lang } = view;
  const [isGuessingWord, setGuessingWord] = useState(false);
  const grid = useGrid('Letters');
  useKeys((key) => {
    if (locked || !isTyped(key)) return false;
    play(key);
    return true;
  });

  const columns = Math.min(Math.ceil((keys.length + WORD_KEY_WIDTH) / ROWS), MOST_COLUMNS);
  return (
    <>
      <div {...grid.group} class="keys" dir={directionOf(keys)} style={{ '--columns': columns }}>
        {keys.map((key, index) => {
          const tried = guesses.find(({ guess, whole }) => guess === key && !whole);
          const verdict = tried && (tried.found ? 'right' : 'wrong');
          const label = keyLabel(key, lang);
          return (
            <button
              {...grid.button(index)}
              key={key}
              class={`button ${verdict ?? ''}`}
              aria-label={verdict && `${label}, ${verdict}`}
              aria-disabled={locked || !!tried}
              data-pending={pending?.toLowerCase() === key || undefined}
              onMouseDown={keepFocus}
              onClick={() => locked || play(key)}
            >
              <span lang={lang}>{label}</span>
            </button>
          );
        })}
        <button
          {...grid.button(keys.length)}
          class="button wide"
          aria-disabled={locked}
          onClick={() => setGuessingWord(!locked && pending === undefined)}
        >
          Guess word
        </button>
      </div>
      {isGuessingWord && <WholeWordDialog play={play} onClose={() => setGuessingWord(false)} />}
    </>
  );
}
