import { tieWarning } from '../../../games/bingo/card-wording.ts';
import { type Format, freeCellIndex } from '../../../games/bingo/format.ts';
import { drawShape, patternNames, patternTitle } from '../../../games/bingo/patterns.ts';
import { MAX_PRIZES } from '../../../games/bingo/puzzle.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { PatternPicture } from '../../boards/bingo/pattern-picture.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { NumberField, Select } from '../../ui/fields.tsx';
import { useGrid } from '../../ui/grid.ts';
import './fields.css';

const DRAWN = 'drawn';

interface FieldProps<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface PrizeFieldsProps {
  readonly format: Format;
  readonly value: readonly string[];
  readonly onChange: (prizes: string[]) => void;
}

export function PlayersField(props: FieldProps<number | undefined>) {
  const note = t('Cards 1 to this number. With it, Parlour can tell who has won or is one away.');
  return <NumberField {...props} label={t('Cards in play')} placeholder={t('Any')} note={note} />;
}

/** The prizes of a game, in the order that they are played for. */
export function PrizeFields({ format, value, onChange }: PrizeFieldsProps) {
  const named = patternNames(format).flatMap((name) => (name === 'corners' ? [name, 'line,corners'] : name));
  const options = named.map((text): [string, string] => [text, localize(patternTitle(text))]);
  if (format.kind !== 90) options.push([DRAWN, t('a pattern that I draw')]);
  const warning = tieWarning(format, value);
  return (
    <>
      {value.map((text, index) => {
        const isDrawn = text.includes('/');
        const change = (next: string) => onChange(value.with(index, next));
        return (
          <div key={index} class="prize-field">
            <Select
              label={value.length > 1 ? t('Prize {number}', { number: index + 1 }) : t('Play for')}
              value={isDrawn ? DRAWN : text}
              options={options}
              onChange={(chosen) => change(chosen === DRAWN ? drawShape(format, []) : chosen)}
            />
            <PatternPicture format={format} pattern={text} />
            {value.length > 1 && (
              <IconButton
                icon="close"
                label={t('Remove prize {number}', { number: index + 1 })}
                onClick={() => onChange(value.toSpliced(index, 1))}
              />
            )}
            {isDrawn && <PatternPad format={format} value={text} onChange={change} />}
          </div>
        );
      })}
      {warning && <p class="problem">{warning}</p>}
      {value.length < MAX_PRIZES && (
        <p>
          <Button onClick={() => onChange([...value, 'full'])}>{t('Add a later prize')}</Button>
        </p>
      )}
    </>
  );
}

function squareLabel(format: Format, place: number): string {
  const [row, column] = [Math.floor(place / format.columns) + 1, (place % format.columns) + 1];
  return place === freeCellIndex(format)
    ? t('Row {row}, column {column}, free', { row, column })
    : t('Row {row}, column {column}', { row, column });
}

function PatternPad({ format, value, onChange }: FieldProps<string> & { format: Format }) {
  const grid = useGrid(t('Squares that must be marked'), 0);
  const squares = [...value.replaceAll('/', '')].map((square) => square === 'x');
  const toggle = (place: number) =>
    onChange(
      drawShape(
        format,
        squares.flatMap((isOn, other) => (isOn !== (other === place) ? other : [])),
      ),
    );
  return (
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
  );
}
