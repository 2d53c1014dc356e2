import { useState } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { gamesOf, type Programme } from '../../../play/bingo/programme/programme.ts';
import { BackToProgramme } from '../../bingo/programme/back-link.tsx';
import { Button } from '../../ui/button.tsx';
import { Form, Problem } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import { WithServer } from '../server.tsx';
import { gameSetup, startHallEvening } from './hall-evening.ts';
import { saveHallEvening } from './hall-evening-store.ts';
import { PhoneCardsField } from './hall-fields.tsx';
import { withLogo } from './hall-logo.ts';
import { lastForm, withCards } from './room-form.ts';
import { useOpenRoom } from './use-open-room.tsx';

/** Opens a room that plays a programme. */
export default function HallOpening({ programme }: { programme: Programme }) {
  const [cards, setCards] = useState<number>();
  const { openRoom, keyField } = useOpenRoom();
  const [refusal, setRefusal] = useState<Refusal>();
  const { books } = programme;

  const open = useSingleFlight(async () => {
    const [first] = gamesOf(programme);
    if (!first) return;
    const setup = await withLogo(gameSetup(programme, first, { books, cards }), programme.logo);
    const outcome = await openRoom(setup, withCards(lastForm.get(), ''), ({ code }) =>
      saveHallEvening({ ...startHallEvening(code, programme), cards }),
    );
    if (!outcome.ok) setRefusal(outcome);
  });

  return (
    <WithServer title={t('Start with phones')}>
      <Page title={t('Start with phones')} accent="bingo">
        <BackToProgramme programme={programme} />
        <Form onSubmit={open}>
          <p>
            {books
              ? t('Books 1 to {books, number} play on paper, and phones get other cards.', { books })
              : t('No books have been printed, so everyone plays on a phone.')}
          </p>
          <PhoneCardsField value={cards} onChange={setCards} />
          {keyField}
          <Problem message={refusal && localize(refusal)} />
          <p>
            <Button look="primary large">{t('Open the room')}</Button>
          </p>
        </Form>
      </Page>
    </WithServer>
  );
}
