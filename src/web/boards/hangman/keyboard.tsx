import { t } from '../../../i18n/messages.ts';
import { keyLabel } from '../../../words/letters.ts';
import { keepFocus, useGrid } from '../../ui/grid.ts';
import { isTyped, useKeys } from '../../ui/keys.ts';
import { lazy } from '../../ui/loaded.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { directionOf } from '../direction.ts';
import type { BoardProps } from '../game-ui.ts';
import type { LetterFace } from './word.tsx';

const WholeWordDialog = lazy(() => import('./whole-word-dialog.tsx'));
const ROWS = 4;
const WORD_KEY_WIDTH = 2;
const MAX_COLUMNS = 10;
// A phone on its side has height for three rows.
const LOW_ROWS = 3;
const MAX_LOW_COLUMNS = 15;

export function Keyboard({
  view,
  play,
  pending,
  locked,
  draft,
  face,
}: BoardProps<'hangman'> & { face: LetterFace }) {
  const { keys, guesses, lang } = view;
  const wholeWord = useValue(draft).guess;
  const setWholeWord = (guess?: string) => draft.set({ ...draft.get(), guess });
  const grid = useGrid(t('Letters'));
  useKeys((key) => {
    if (locked || !isTyped(key)) return false;
    play(key);
    return true;
  });

  const columns = (rows: number, max: number) =>
    Math.min(Math.ceil((keys.length + WORD_KEY_WIDTH) / rows), max);
  const style = {
    '--columns': columns(ROWS, MAX_COLUMNS),
    '--low-columns': columns(LOW_ROWS, MAX_LOW_COLUMNS),
  };
  return (
    <>
      <div {...grid.group} class="keys" dir={directionOf(keys)} style={style}>
        {keys.map((key, index) => {
          const tried = guesses.find(({ guess, whole }) => guess === key && !whole);
          const verdict = tried && (tried.found ? 'right' : 'wrong');
          const label = keyLabel(key, lang);
          return (
            <button
              {...grid.button(index)}
              key={key}
              class={`button ${verdict ?? ''}`}
              aria-label={
                tried && (tried.found ? t('{label}, right', { label }) : t('{label}, wrong', { label }))
              }
              aria-disabled={locked || !!tried}
              data-pending={pending?.toLowerCase() === key || undefined}
              onMouseDown={keepFocus}
              onClick={() => locked || play(key)}
            >
              <span lang={lang}>{face(key)}</span>
            </button>
          );
        })}
        <button
          {...grid.button(keys.length)}
          class="button wide"
          aria-disabled={locked}
          onClick={() => locked || pending !== undefined || setWholeWord('')}
        >
          {t('Guess word')}
        </button>
      </div>
      {wholeWord !== undefined && <WholeWordDialog word={wholeWord} onChange={setWholeWord} play={play} />}
    </>
  );
}
