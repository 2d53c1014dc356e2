import type { Result } from '../../../core/result.ts';
import { t, tParts } from '../../../i18n/messages.ts';
import { MAX_PLAYER_CARDS } from '../../../rooms/protocol.ts';
import { RuleFields } from '../../bingo/caller/rule-fields.tsx';
import type { CardChoice, ChosenCards } from '../../bingo/cards/card-choice.ts';
import { CardChoiceFields } from '../../bingo/cards/card-choice-fields.tsx';
import { printedCount } from '../../bingo/cards/printed.ts';
import { NumberField, Select } from '../../ui/fields.tsx';
import type { HallForm } from './hall-form.ts';

interface HallFieldsProps {
  readonly hall: HallForm;
  readonly chosen: Result<ChosenCards> | undefined;
  readonly onChange: (hall: HallForm) => void;
}

export function HallFields({ hall, chosen, onChange }: HallFieldsProps) {
  const set = (change: Partial<HallForm>) => onChange({ ...hall, ...change });
  const choose = (choice: CardChoice) => set({ choice, prizes: undefined, paper: undefined });
  const printLink = <a href="#/cards">{t('Print bingo cards')}</a>;
  return (
    <>
      <CardChoiceFields value={hall.choice} onChange={choose} newLabel={t('On phones only')} />
      {hall.choice.source === 'new' ? (
        <p class="note">
          {tParts('To have some play on paper, go to {printLink} first, then choose the cards here.', {
            printLink,
          })}
        </p>
      ) : (
        <NumberField
          label={t('Paper cards in play')}
          note={t('Cards 1 to this number. Phones get the cards after them.')}
          placeholder={printedCount(hall.choice.id) ?? ''}
          value={hall.paper}
          onChange={(paper) => set({ paper })}
        />
      )}
      <PhoneCardsField value={hall.cards} onChange={(cards) => set({ cards })} />
      <RuleFields form={hall} cards={chosen?.ok ? chosen.value : undefined} onChange={set} />
    </>
  );
}

export function PhoneCardsField(props: {
  value: number | undefined;
  onChange: (cards: number | undefined) => void;
}) {
  const counts = Array.from(
    { length: MAX_PLAYER_CARDS },
    (_, index) => [index + 1, String(index + 1)] as const,
  );
  return (
    <Select<number | undefined>
      {...props}
      label={t('Cards on each phone')}
      options={[[undefined, t('Players choose, up to {max}', { max: MAX_PLAYER_CARDS })], ...counts]}
    />
  );
}
