import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import type { Card } from '../../../games/bingo/card.ts';
import { localize, t } from '../../../i18n/messages.ts';
import type { CardLookup, Remedy } from '../../../play/bingo/card-lookup.ts';
import { gameTitle } from '../../../play/bingo/programme/labels.ts';
import { currentGame } from '../../../play/bingo/programme/schedule.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, Problem, TextField } from '../../ui/fields.tsx';
import type { CallerTable } from './caller-table.ts';
import { PrizeActions } from './prize-actions.tsx';
import { checkCard, VerdictCard, VerdictText } from './verdict.tsx';

interface CheckDialogProps {
  readonly table: CallerTable;
  /** Called with the card that is on show, and with none when it goes. */
  readonly onShow: (card: Card | undefined) => void;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function CheckDialog({ table, onShow, onClose, children }: CheckDialogProps) {
  const { view } = table;
  const [typed, setTyped] = useState('');
  const [found, setFound] = useState<CardLookup>();
  const frame = useRef<HTMLDivElement>(null);
  const focusInput = () => frame.current?.querySelector('input')?.focus();

  function check() {
    const lookup = table.findCard(typed);
    setFound(lookup);
    if (lookup.ok) setTyped('');
  }

  async function apply(remedy: Remedy) {
    const outcome: Outcome | undefined =
      'players' in remedy ? await table.play(`:players ${remedy.players}`) : table.useSeries?.(remedy.series);
    if (outcome?.ok === false) setFound(outcome);
    else check();
    focusInput();
  }

  const card = found?.ok ? found.value : undefined;
  const checked = card && checkCard(table, card);
  useLayoutEffect(() => {
    onShow(card);
    return () => onShow(undefined);
  }, [card]);
  const colour = currentGame(table.progress.schedule)?.colour;
  const remedy = found?.ok === false ? found.remedy : undefined;
  return (
    <Dialog title={t('Check a card')} class={checked && 'with-card'} onClose={onClose}>
      <div class="checking" ref={frame}>
        <Form onSubmit={check}>
          <div class="field-and-button">
            <TextField
              label={colour ? t('Book number or card ID') : t('Card number or ID')}
              autofocus
              value={typed}
              onChange={(text) => {
                setTyped(text);
                if (remedy) setFound(undefined);
              }}
            />
            <Button look="primary">{t('Check', {}, 'verb')}</Button>
          </div>
          {colour && (
            <p class="note">
              {t('The card must be marked “{game}”.', { game: gameTitle(table.progress.game, colour) })}
            </p>
          )}
          <Problem message={found?.ok === false ? localize(found) : undefined} />
          {remedy && (
            <p>
              <Button onClick={() => apply(remedy)}>
                {'players' in remedy
                  ? describeMoreCards(remedy.players, colour !== undefined)
                  : t("Use this card's series instead")}
              </Button>
            </p>
          )}
          {found?.ok && found.isNewSeries && (
            <p class="note">
              {t("This card's series is now taken as the one in play. Cards from any other will be flagged.")}
            </p>
          )}
        </Form>
        <VerdictText {...{ view, checked }} />
        <div class="stack">
          <PrizeActions {...{ table, checked }} onAccepted={focusInput} onGiven={onClose} />
        </div>
        {checked && <VerdictCard {...{ view, checked }} />}
        <div>{children}</div>
      </div>
    </Dialog>
  );
}

function describeMoreCards(count: number, areBooks: boolean): string {
  return areBooks
    ? t('Put books 1 to {count, number} in play', { count })
    : t('Put cards 1 to {count, number} in play', { count });
}
