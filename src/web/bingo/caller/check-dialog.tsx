import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import { localize, t } from '../../../i18n/messages.ts';
import type { CardLookup, Remedy } from '../../../play/bingo/evening.ts';
import { judgeCard } from '../../../play/bingo/verdict.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, Problem, TextField } from '../../ui/fields.tsx';
import type { CallerTable } from './caller-table.ts';
import { PrizeActions } from './prize-actions.tsx';
import { type CheckedCard, VerdictCard, VerdictText } from './verdict.tsx';

interface CheckDialogProps {
  readonly table: CallerTable;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

export function CheckDialog({ table, onClose, children }: CheckDialogProps) {
  const { view } = table;
  const [typed, setTyped] = useState('');
  const [found, setFound] = useState<CardLookup>();
  const frame = useRef<HTMLDivElement>(null);
  const focusInput = () => frame.current?.querySelector('input')?.focus();

  function check() {
    const card = table.findCard(typed);
    setFound(card);
    if (card.ok) setTyped('');
  }

  async function apply(remedy: Remedy) {
    const outcome: Outcome | undefined =
      'players' in remedy ? await table.play(`:players ${remedy.players}`) : table.useSeries?.(remedy.series);
    if (outcome?.ok === false) setFound(outcome);
    else check();
    focusInput();
  }

  let checked: CheckedCard | undefined;
  if (found?.ok) {
    const missedCalls = table.missedCalls?.(found.value.number) ?? 0;
    checked = { card: found.value, missedCalls, verdict: judgeCard(view, found.value, missedCalls) };
  }
  const remedy = found?.ok === false ? found.remedy : undefined;
  return (
    <Dialog title={t('Check a card')} class={checked && 'with-card'} onClose={onClose}>
      <div class="checking" ref={frame}>
        <Form onSubmit={check}>
          <div class="field-and-button">
            <TextField
              label={t('Card number or ID')}
              autofocus
              value={typed}
              onChange={(text) => {
                setTyped(text);
                if (remedy) setFound(undefined);
              }}
            />
            <Button look="primary">{t('Check', {}, 'verb')}</Button>
          </div>
          <Problem message={found?.ok === false ? localize(found) : undefined} />
          {remedy && (
            <p>
              <Button onClick={() => apply(remedy)}>
                {'players' in remedy
                  ? t('Put cards 1 to {count, number} in play', { count: remedy.players })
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
