import { useRef, useState } from 'preact/hooks';
import { symbolsFor } from '../../../games/bulls/code.ts';
import type { BullsView } from '../../../games/bulls/rules.ts';
import { keyLabel } from '../../../words/alphabet.ts';
import { keepFocus, useGrid } from '../../ui/grid.ts';
import { Icon } from '../../ui/icon.tsx';
import { isTyped, useKeys } from '../../ui/keys.ts';
import { directionOf } from '../direction.ts';
import type { BoardProps } from '../game-ui.ts';

export function labelOf(symbol: string, { lang }: BullsView): string {
  return lang === null ? symbol : keyLabel(symbol, lang);
}

/** The guess being typed, and the keys that type it. */
export function Pad({ view, play, locked }: Pick<BoardProps<'bulls'>, 'view' | 'play' | 'locked'>) {
  const { symbols, length, repeats } = view;
  const [typed, showTyped] = useState<readonly string[]>([]);
  // Quick typing can bring several keys between two drawings.
  const latest = useRef(typed);
  const grid = useGrid('Keys');

  function setTyped(next: readonly string[]) {
    latest.current = next;
    showTyped(next);
  }
  const add = (more: readonly string[]) => setTyped([...latest.current, ...more].slice(0, length));
  const erase = () => setTyped(latest.current.slice(0, -1));
  async function guess() {
    const sent = latest.current;
    setTyped([]);
    if (!(await play(sent.join(''))) && latest.current.length === 0) setTyped(sent);
  }

  useKeys((key) => {
    if (locked) return false;
    if (key === 'Enter') guess();
    else if (key === 'Backspace') erase();
    else if (!isTyped(key)) return false;
    // The rules say why a foreign key is no good.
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
  const labels = typed.map((symbol) => labelOf(symbol, view));
  return (
    <>
      <div
        class="code entry"
        role="img"
        aria-label={`Your guess: ${labels.join(' ') || 'empty'}`}
        dir={directionOf(symbols)}
      >
        {Array.from({ length }, (_, place) => (
          <span key={place} class={place === typed.length ? 'symbol next' : 'symbol'}>
            {labels[place]}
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
            {labelOf(symbol, view)}
          </button>
        ))}
        <button {...keyProps(symbols.length, erase)} class="button erase" aria-label="Rub out">
          <Icon name="erase" />
        </button>
        <button {...keyProps(symbols.length + 1, guess)} class="button primary wide">
          Guess
        </button>
      </div>
    </>
  );
}
