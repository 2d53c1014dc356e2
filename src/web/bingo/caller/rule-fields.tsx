import { defaultPrizes } from '../../../games/bingo/patterns.ts';
import { t } from '../../../i18n/messages.ts';
import { Toggle } from '../../ui/fields.tsx';
import type { ChosenCards } from '../cards/card-choice.ts';
import { type GameForm, hasClues } from './game-form.ts';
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
      <div>
        {cards && hasClues(cards) && (
          <Toggle
            label={t('Call by clue')}
            value={!!form.byClue}
            onChange={(byClue) => onChange({ byClue })}
          />
        )}
        <Toggle
          label={t('A win must include the last ball')}
          note={t('The strict rule of the halls. Without it, a late claim still holds.')}
          value={!!form.lastBall}
          onChange={(lastBall) => onChange({ lastBall })}
        />
      </div>
    </>
  );
}
