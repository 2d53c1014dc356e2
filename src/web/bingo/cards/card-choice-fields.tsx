import { counted } from '../../../core/text.ts';
import { BALL_COUNTS, WORD_CARD_SIZES } from '../../../games/bingo/format.ts';
import { WordSourceField } from '../../lists/word-source-field.tsx';
import { Choice, Select, TextField, Toggle } from '../../ui/fields.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { type CardChoice, needsList } from './card-choice.ts';
import { printedSeries } from './printed.ts';
import './side-by-side.css';

const KINDS = [...BALL_COUNTS.map((balls) => [balls, String(balls)] as const), ['words', 'Words'] as const];
const SIZES = [
  [undefined, 'To suit the list'] as const,
  ...WORD_CARD_SIZES.map((size) => [size, `${size} × ${size}`] as const),
];

interface CardChoiceFieldsProps {
  readonly value: CardChoice;
  readonly onChange: (choice: CardChoice) => void;
  /** What to call cards that are not of a known series. */
  readonly newLabel: string;
}

export function CardChoiceFields({ value, onChange, newLabel }: CardChoiceFieldsProps) {
  const { source, id, kind, words, size, free } = value;
  const set = (change: Partial<CardChoice>) => onChange({ ...value, ...change });
  const printed = useValue(printedSeries).map(
    (series) =>
      [series.id, `${series.title} (${series.kind}, ${counted(series.last, 'card')}), ${series.id}`] as const,
  );
  return (
    <>
      <Select
        label="Which cards"
        value={source === 'printed' ? id : source}
        options={[['new', newLabel], ...printed, ['id', 'Parlour cards, by the ID on one of them']]}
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
          label="Card ID"
          note="From the foot of any card."
          value={id}
          onChange={(typed) => set({ id: typed })}
        />
      )}
      {source === 'new' && (
        <Choice<CardChoice['kind']>
          label="Balls"
          value={kind}
          options={KINDS}
          onChange={(chosen) => set({ kind: chosen })}
        />
      )}
      {needsList(value) && <WordSourceField value={words} onChange={(chosen) => set({ words: chosen })} />}
      {source === 'new' && kind === 'words' && (
        <Select
          label="Card size"
          value={size}
          options={SIZES}
          onChange={(chosen) => set({ size: chosen, free: undefined })}
        />
      )}
      {source === 'new' && kind === 'words' && (size === 3 || size === 5) && (
        <Toggle label="Free centre" value={free ?? size === 5} onChange={(isOn) => set({ free: isOn })} />
      )}
    </>
  );
}
