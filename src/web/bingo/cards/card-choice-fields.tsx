import { parseCardId } from '../../../games/bingo/card-id.ts';
import { formatTitle } from '../../../games/bingo/format.ts';
import { t } from '../../../i18n/messages.ts';
import { BallsField, CardSizeField } from '../../boards/bingo/format-fields.tsx';
import { WordSourceField } from '../../lists/word-source-field.tsx';
import { Select, TextField, Toggle } from '../../ui/fields.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { type CardChoice, needsList } from './card-choice.ts';
import { type PrintedSeries, printedSeries } from './printed.ts';
import './side-by-side.css';

interface CardChoiceFieldsProps {
  readonly value: CardChoice;
  readonly onChange: (choice: CardChoice) => void;
  /** What to call cards that are not of a known series. */
  readonly newLabel: string;
}

export function CardChoiceFields({ value, onChange, newLabel }: CardChoiceFieldsProps) {
  const { source, id, kind, words, size, free } = value;
  const set = (change: Partial<CardChoice>) => onChange({ ...value, ...change });
  const printed = useValue(printedSeries).map((series) => [series.id, seriesLabel(series)] as const);
  return (
    <>
      <Select
        label={t('Which cards')}
        value={source === 'printed' ? id : source}
        options={[['new', newLabel], ...printed, ['id', t('Parlour cards, by the ID on one of them')]]}
        onChange={(chosen) =>
          set(
            chosen === 'new' || chosen === 'id'
              ? { source: chosen, id: '' }
              : { source: 'printed', id: chosen },
          )
        }
      />
      {source === 'id' && (
        <TextField
          label={t('Card ID')}
          note={t('From the foot of any card.')}
          value={id}
          onChange={(typed) => set({ id: typed })}
        />
      )}
      {source === 'new' && <BallsField value={kind} onChange={(chosen) => set({ kind: chosen })} />}
      {needsList(value) && <WordSourceField value={words} onChange={(chosen) => set({ words: chosen })} />}
      {source === 'new' && kind === 'words' && (
        <CardSizeField value={size} onChange={(chosen) => set({ size: chosen, free: undefined })} />
      )}
      {source === 'new' && kind === 'words' && (size === 3 || size === 5) && (
        <Toggle
          label={t('Free centre')}
          value={free ?? size === 5}
          onChange={(isOn) => set({ free: isOn })}
        />
      )}
    </>
  );
}

function seriesLabel({ id, title, last, games, isReprint }: PrintedSeries): string {
  const parsed = parseCardId(id);
  if (!parsed.ok) return id;
  const { kind } = parsed.value;
  const format = formatTitle(
    'balls' in kind ? { kind: kind.balls, rows: 0 } : { kind: 'words', rows: kind.size },
  );
  if (games && !isReprint) {
    return t('{title} ({format}, {count, plural, one {# book} other {# books}}), {id}', {
      title,
      format,
      count: last,
      id,
    });
  }
  return isReprint
    ? t('{title} ({format}), {id}', { title, format, id })
    : t('{title} ({format}, {count, plural, one {# card} other {# cards}}), {id}', {
        title,
        format,
        count: last,
        id,
      });
}
