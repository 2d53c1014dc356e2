import { type Format, freePlace } from '../../../games/bingo/format.ts';
import { drawShape, patternNames, readPattern } from '../../../games/bingo/patterns.ts';
import { MAX_PRIZES } from '../../../games/bingo/puzzle.ts';
import { tieWarning } from '../../../games/bingo/wording.ts';
import { PatternPicture } from '../../boards/bingo/pattern-picture.tsx';
import { Button, IconButton } from '../../ui/button.tsx';
import { NumberField, Select } from '../../ui/fields.tsx';
import { useGrid } from '../../ui/grid.ts';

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
  const note = 'Cards 1 to this number. With it, Parlour can tell who has won or is one away.';
  return <NumberField {...props} label="Cards in play" placeholder="Any" note={note} />;
}

/** The prizes of a game, in the order that they are played for. */
export function PrizeFields({ format, value, onChange }: PrizeFieldsProps) {
  const named = patternNames(format).flatMap((name) => (name === 'corners' ? [name, 'line,corners'] : name));
  const options = named.map((text): [string, string] => {
    const pattern = readPattern(format, text);
    return [text, pattern.ok ? pattern.value.title : text];
  });
  if (format.kind !== 90) options.push([DRAWN, 'a pattern that I draw']);
  const warning = tieWarning(format, value);
  return (
    <>
      {value.map((text, index) => {
        const isDrawn = text.includes('/');
        const change = (next: string) => onChange(value.with(index, next));
        return (
          <div key={index} class="prize-field">
            <Select
              label={value.length > 1 ? `Prize ${index + 1}` : 'Play for'}
              value={isDrawn ? DRAWN : text}
              options={options}
              onChange={(chosen) => change(chosen === DRAWN ? drawShape(format, []) : chosen)}
            />
            <PatternPicture format={format} pattern={text} />
            {value.length > 1 && (
              <IconButton
                icon="close"
                label={`Remove prize ${index + 1}`}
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
          <Button onClick={() => onChange([...value, 'full'])}>Add a later prize</Button>
        </p>
      )}
    </>
  );
}

function PatternPad({ format, value, onChange }: FieldProps<string> & { format: Format }) {
  const grid = useGrid('Squares that must be marked', 0);
  const squares = [...value.replaceAll('/', '')].map((square) => square === 'x');
  const toggle = (place: number) =>
    onChange(
      drawShape(
        format,
        squares.flatMap((isOn, other) => (isOn !== (other === place) ? other : [])),
      ),
    );
  return (
    <div {...grid.group} class="pattern-pad" style={{ '--columns': format.columns }}>
      {squares.map((isOn, place) => (
        <button
          {...grid.button(place)}
          key={place}
          class={isOn ? 'button primary' : 'button'}
          aria-pressed={isOn}
          onClick={() => toggle(place)}
        >
          <span class="unseen">
            Row {Math.floor(place / format.columns) + 1}, column {(place % format.columns) + 1}
            {place === freePlace(format) && ', free'}
          </span>
          <span aria-hidden="true">{isOn ? '×' : ''}</span>
        </button>
      ))}
    </div>
  );
}
