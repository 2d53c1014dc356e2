import { useState } from 'preact/hooks';
import { type DrawnPattern, joinDrawing } from '../../../games/bingo/drawn-pattern.ts';
import { type Format, freeCellIndex } from '../../../games/bingo/format.ts';
import { drawShape } from '../../../games/bingo/patterns.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { Button } from '../../ui/button.tsx';
import { Problem, TextField } from '../../ui/fields.tsx';
import { useGrid } from '../../ui/grid.ts';
import { savePattern } from './own-patterns.ts';

interface PatternPadProps {
  readonly format: Format;
  readonly pattern: DrawnPattern;
  readonly onChange: (text: string) => void;
}

/** Draws a pattern square by square, and saves it to the gallery. */
export function PatternPad({ format, pattern, onChange }: PatternPadProps) {
  const grid = useGrid(t('Squares that must be marked'), 0);
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string>();
  const squares = [...pattern.drawing.replaceAll('/', '')].map((square) => square === 'x');

  function toggle(place: number) {
    const shape = squares.flatMap((isOn, other) => (isOn !== (other === place) ? other : []));
    setProblem(undefined);
    onChange(joinDrawing({ ...pattern, drawing: drawShape(format, shape) }));
  }

  function save() {
    const saved = savePattern(format, { ...pattern, name });
    if (saved.ok) onChange(saved.value);
    else setProblem(localize(saved));
  }

  // Enter in the name must not submit the form around this field.
  function saveOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    save();
  }

  return (
    <>
      <div {...grid.group} class="pattern-pad" dir="ltr" style={{ '--columns': format.columns }}>
        {squares.map((isOn, place) => (
          <button
            {...grid.button(place)}
            key={place}
            class={isOn ? 'button primary' : 'button'}
            aria-pressed={isOn}
            onClick={() => toggle(place)}
          >
            <span class="visually-hidden">{squareLabel(format, place)}</span>
            <span aria-hidden="true">{isOn ? '×' : ''}</span>
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only listens to the field inside. */}
      <div class="pattern-row" onKeyDown={saveOnEnter}>
        <TextField label={t('Name, to use it again')} value={name} onChange={setName} />
        <Button onClick={save}>{t('Save pattern')}</Button>
      </div>
      <Problem message={problem} />
    </>
  );
}

function squareLabel(format: Format, place: number): string {
  const [row, column] = [Math.floor(place / format.columns) + 1, (place % format.columns) + 1];
  return place === freeCellIndex(format)
    ? t('Row {row}, column {column}, free', { row, column })
    : t('Row {row}, column {column}', { row, column });
}
