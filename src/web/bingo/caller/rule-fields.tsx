import { defaultPrizes } from '../../../games/bingo/patterns.ts';
import { t } from '../../../i18n/messages.ts';
import { CardFaceField } from '../../boards/bingo/format-fields.tsx';
import { Toggle } from '../../ui/fields.tsx';
import type { ChosenCards } from '../cards/card-choice.ts';
import { SkipField } from '../patterns/skip-field.tsx';
import { type GameForm, hasClues, hasPictures } from './game-form.ts';
import { LastBallField } from './last-ball-field.tsx';
import { PrizeFields } from './prize-fields.tsx';

interface RuleFieldsProps {
  readonly form: GameForm;
  readonly cards: ChosenCards | undefined;
  readonly onChange: (change: Partial<GameForm>) => void;
}

/** The prizes and rules of a game, for the caller and for a hall. */
export function RuleFields({ form, cards, onChange }: RuleFieldsProps) {
  const format = cards?.series.format;
  return (
    <>
      {format && (
        <PrizeFields
          format={format}
          value={form.prizes ?? defaultPrizes(format)}
          onChange={(prizes) => onChange({ prizes })}
        />
      )}
      {cards && hasPictures(cards) && (
        <CardFaceField value={form.show} onChange={(show) => onChange({ show })} />
      )}
      <div>
        {cards && hasClues(cards) && (
          <Toggle
            label={t('Call by clue')}
            value={!!form.byClue}
            onChange={(byClue) => onChange({ byClue, byPicture: false })}
          />
        )}
        {cards && hasPictures(cards) && (
          <Toggle
            label={t('Call by picture')}
            note={t('The word is not shown or spoken.')}
            value={!!form.byPicture}
            onChange={(byPicture) => onChange({ byPicture, byClue: false })}
          />
        )}
        {format && (
          <SkipField
            format={format}
            prizes={form.prizes ?? defaultPrizes(format)}
            value={form.skipUnused}
            onChange={(skipUnused) => onChange({ skipUnused })}
          />
        )}
        <LastBallField value={!!form.lastBall} onChange={(lastBall) => onChange({ lastBall })} />
      </div>
    </>
  );
}
