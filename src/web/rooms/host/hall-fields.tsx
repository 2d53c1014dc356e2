import type { Result } from '../../../core/result.ts';
import { defaultPrizes } from '../../../games/bingo/patterns.ts';
import { MAX_PLAYER_CARDS } from '../../../rooms/protocol.ts';
import { PrizeFields } from '../../bingo/caller/prize-fields.tsx';
import type { CardChoice, ChosenCards } from '../../bingo/cards/card-choice.ts';
import { CardChoiceFields } from '../../bingo/cards/card-choice-fields.tsx';
import { printedAs } from '../../bingo/cards/printed.ts';
import { NumberField, Select, Toggle } from '../../ui/fields.tsx';
import type { HallForm } from './room-form.ts';

const CARD_COUNTS = [
  [undefined, `Players choose, up to ${MAX_PLAYER_CARDS}`] as const,
  ...Array.from({ length: MAX_PLAYER_CARDS }, (_, index) => [index + 1, String(index + 1)] as const),
];

interface HallFieldsProps {
  readonly hall: HallForm;
  readonly chosen: Result<ChosenCards> | undefined;
  readonly onChange: (hall: HallForm) => void;
}

export function HallFields({ hall, chosen, onChange }: HallFieldsProps) {
  const series = chosen?.ok ? chosen.value.series : undefined;
  const set = (change: Partial<HallForm>) => onChange({ ...hall, ...change });
  const choose = (choice: CardChoice) => set({ choice, prizes: undefined, paper: undefined });
  return (
    <>
      <CardChoiceFields value={hall.choice} onChange={choose} newLabel="On phones only" />
      {hall.choice.source === 'new' ? (
        <p class="note">
          To have some play on paper, <a href="#/cards">print their cards</a> first, then choose them here.
        </p>
      ) : (
        <NumberField
          label="Paper cards in play"
          note="Cards 1 to this number. Phones get the cards after them."
          placeholder={printedAs(hall.choice.id)?.last ?? ''}
          value={hall.paper}
          onChange={(paper) => set({ paper })}
        />
      )}
      <Select
        label="Cards on each phone"
        value={hall.cards}
        options={CARD_COUNTS}
        onChange={(cards) => set({ cards })}
      />
      {series && (
        <PrizeFields
          format={series.format}
          value={hall.prizes ?? defaultPrizes(series.format)}
          onChange={(prizes) => set({ prizes })}
        />
      )}
      <div>
        {series?.entries.some(({ clue }) => clue) && (
          <Toggle label="Call by clue" value={!!hall.byClue} onChange={(byClue) => set({ byClue })} />
        )}
        <Toggle
          label="A win must include the last ball"
          note="The strict rule of the halls. Without it, a late claim still holds."
          value={!!hall.lastBall}
          onChange={(lastBall) => set({ lastBall })}
        />
      </div>
    </>
  );
}
