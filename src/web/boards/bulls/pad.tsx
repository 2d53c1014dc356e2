import { symbolsFor } from '../../../games/bulls/code.ts';
import { t } from '../../../i18n/messages.ts';
import { characters } from '../../../words/letters.ts';
import { keepFocus, useGrid } from '../../ui/grid.ts';
import { LineDrawing } from '../../ui/icon.tsx';
import { isTyped, useKeys } from '../../ui/keys.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { directionOf } from '../direction.ts';
import type { BoardProps } from '../game-ui.ts';
import { labelOf } from './symbol-label.ts';

/** The guess being typed, and the keys that type it. */
export function Pad({ view, play, pending, locked, draft, extras }: BoardProps<'bulls'>) {
  const { symbols, length, repeats } = view;
  // Handlers read the store, because quick typing can bring several keys between two renders.
  const current = () => characters(draft.get().guess ?? '');
  const setTyped = (next: readonly string[]) => draft.set({ ...draft.get(), guess: next.join('') });
  const typed = characters(useValue(draft).guess || pending || '');
  const grid = useGrid(t('Keys'));

  const add = (more: readonly string[]) =>
    extras.mark ? more.forEach(extras.mark) : setTyped([...current(), ...more].slice(0, length));
  const erase = () => setTyped(current().slice(0, -1));
  async function guess() {
    const sent = current();
    setTyped([]);
    if (!(await play(sent.join(''))) && current().length === 0) setTyped(sent);
  }

  useKeys((key) => {
    if (locked) return false;
    if (key === 'Enter') guess();
    else if (key === 'Backspace') erase();
    else if (!isTyped(key)) return false;
    // The rules say why a foreign symbol is refused.
    else if (symbolsFor(key, view).length === 0) play(key);
    else add(symbolsFor(key, view));
    return true;
  });

  const keyProps = (index: number, press: () => void) => ({
    ...grid.button(index),
    'aria-disabled': locked,
    onMouseDown: keepFocus,
    onClick: () => locked || press(),
  });
  const isTwoRows = symbols.length <= 12;
  const columns = isTwoRows
    ? Math.ceil(symbols.length / 2) + 1
    : Math.min(Math.ceil((symbols.length + 3) / 4), 10);
  const label = (symbol: string) => labelOf(symbol, view);
  const { face = label, name = label } = extras;
  return (
    <>
      <div
        class="code entry"
        role="img"
        aria-label={
          typed.length > 0
            ? t('Your guess: {guess}', { guess: typed.map(name).join(' ') })
            : t('Your guess: empty')
        }
        dir={directionOf(symbols)}
      >
        {Array.from({ length }, (_, place) => (
          <span key={place} class={place === typed.length ? 'symbol next' : 'symbol'}>
            {typed[place] && face(typed[place])}
          </span>
        ))}
      </div>
      <div
        {...grid.group}
        class={isTwoRows ? 'keys two-rows' : 'keys'}
        dir={directionOf(symbols)}
        style={{ '--columns': columns }}
      >
        {symbols.map((symbol, index) => (
          <button
            {...keyProps(index, () => add([symbol]))}
            key={symbol}
            class={!repeats && typed.includes(symbol) ? 'button used' : 'button'}
          >
            {face(symbol, true)}
          </button>
        ))}
        <button
          {...keyProps(symbols.length, erase)}
          class="button erase"
          aria-label={t('Delete', {}, 'the backspace key')}
        >
          <LineDrawing path="M9 6h11v12H9l-6-6zM12 10l4 4m0-4l-4 4" />
        </button>
        <button {...keyProps(symbols.length + 1, guess)} class="button primary wide">
          {t('Guess', {}, 'verb')}
        </button>
      </div>
    </>
  );
}
