import { tieWarning } from '../../../games/bingo/card-wording.ts';
import type { Format } from '../../../games/bingo/format.ts';
import { MAX_PRIZES } from '../../../games/bingo/puzzle.ts';
import { t } from '../../../i18n/messages.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { NumberField } from '../../ui/fields.tsx';
import { PatternField } from '../patterns/pattern-field.tsx';
import './fields.css';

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
  const warning = tieWarning(format, value);
  return (
    <>
      {value.map((text, index) => (
        <PatternField
          key={index}
          format={format}
          label={value.length > 1 ? t('Prize {number}', { number: index + 1 }) : t('Play for')}
          value={text}
          onChange={(next) => onChange(value.with(index, next))}
        >
          {value.length > 1 && (
            <IconButton
              icon="close"
              label={t('Remove prize {number}', { number: index + 1 })}
              onClick={() => onChange(value.toSpliced(index, 1))}
            />
          )}
        </PatternField>
      ))}
      {warning && <p class="problem">{warning}</p>}
      {value.length < MAX_PRIZES && (
        <p>
          <Button onClick={() => onChange([...value, 'full'])}>{t('Add a later prize')}</Button>
        </p>
      )}
    </>
  );
}
