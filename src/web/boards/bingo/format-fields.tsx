import type { CardFace } from '../../../games/bingo/card.ts';
import { BALL_COUNTS, type Format, WORD_CARD_SIZES, type WordCardSize } from '../../../games/bingo/format.ts';
import { t } from '../../../i18n/messages.ts';
import { Choice, Select } from '../../ui/fields.tsx';

interface FieldProps<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function BallsField(props: FieldProps<Format['kind']>) {
  const counts = BALL_COUNTS.map((balls) => [balls, String(balls)] as const);
  return (
    <Choice<Format['kind']> {...props} label={t('Balls')} options={[...counts, ['words', t('Words')]]} />
  );
}

export function CardSizeField(props: FieldProps<WordCardSize | undefined>) {
  const sizes = WORD_CARD_SIZES.map((size) => [size, `${size} × ${size}`] as const);
  return (
    <Select<WordCardSize | undefined>
      {...props}
      label={t('Card size')}
      options={[[undefined, t('To suit the list')], ...sizes]}
    />
  );
}

export function CardFaceField({ value = 'both', onChange }: FieldProps<CardFace | undefined>) {
  return (
    <Select<CardFace>
      {...{ value, onChange }}
      label={t('Cards show')}
      options={[
        ['both', t('Pictures and words')],
        ['pictures', t('Pictures only')],
        ['words', t('Words only')],
      ]}
    />
  );
}
