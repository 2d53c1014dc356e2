import { useState } from 'preact/hooks';
import type { Outcome, Refusal } from '../../../core/result.ts';
import { patternTitle } from '../../../games/bingo/patterns.ts';
import { currentPrize, hasOpenClaim } from '../../../games/bingo/view.ts';
import { describeWinners } from '../../../games/bingo/wording.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { givePrize } from '../../../play/bingo/table.ts';
import { isWinning, judgeCard } from '../../../play/bingo/verdict.ts';
import { Button } from '../../ui/button.tsx';
import { Form, Problem, TextField } from '../../ui/fields.tsx';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import type { CallerTable } from './caller-table.ts';
import type { CheckedCard } from './verdict.tsx';

/** A hall's phones may claim by the thousand. */
const MAX_WITHDRAW_BUTTONS = 6;

interface PrizeActionsProps {
  readonly table: CallerTable;
  readonly checked: CheckedCard | undefined;
  readonly onAccepted: () => void;
  readonly onGiven: () => void;
}

/** What the caller can do with a checked card, and with the claims accepted so far. */
export function PrizeActions({ table, checked, onAccepted, onGiven }: PrizeActionsProps) {
  const { view, status } = table;
  const prize = currentPrize(view);
  const isPlaying = status === 'playing';
  const claimant =
    isPlaying && checked && isWinning(checked.verdict) && checked.verdict.kind !== 'accepted'
      ? checked.card.number
      : undefined;
  // A typed name belongs to the cards that it was typed for.
  const subject = JSON.stringify([view.prize, claimant, prize.winners]);
  const [typed, setTyped] = useState<{ subject: string; name: string }>();
  const [refused, setRefused] = useState<{ subject: string; refusal: Refusal }>();
  const savedName = checked?.verdict.kind === 'wins' ? '' : (table.winnerName ?? '');
  const name = typed?.subject === subject ? typed.name : savedName;

  const run = useSingleFlight(async (action: () => Outcome | Promise<Outcome>, onDone?: () => void) => {
    const outcome = await action();
    setRefused(outcome.ok ? undefined : { subject, refusal: outcome });
    if (outcome.ok) onDone?.();
  });
  const saveName = () => table.nameWinner?.(name);
  const accept = () =>
    run(
      () => table.play(`:claim ${claimant}`),
      () => {
        saveName();
        onAccepted();
      },
    );
  const give = () => run(() => givePrize(table, claimant, saveName), onGiven);

  const nameField = table.nameWinner && (
    <TextField
      label={
        prize.winners.length + Number(checked?.verdict.kind === 'shares') > 1
          ? t("Winners' names")
          : t("Winner's name")
      }
      placeholder={t('Optional')}
      value={name}
      onChange={(text) => setTyped({ subject, name: text })}
    />
  );
  const form = (
    <Form onSubmit={give}>
      <div class="field-and-button">
        {nameField}
        <Button look="primary">{t('Give the prize')}</Button>
      </div>
      {claimant !== undefined && (
        <p>
          <Button onClick={accept}>{t('Accept, and check for a tie')}</Button>
        </p>
      )}
    </Form>
  );
  const isClaimed = hasOpenClaim(view);
  const withdrawable = prize.winners.filter(
    ({ card }, index) => index < MAX_WITHDRAW_BUTTONS || card === checked?.card.number,
  );
  return (
    <>
      {(isClaimed || claimant !== undefined) && form}
      {isClaimed && (
        <section class="panel stack">
          <p>
            <b>{describeWinners(prize)}</b> {t('Check any other claims first: a tie is shared.')}
          </p>
          <div class="row">
            {withdrawable.map(({ card }) => (
              <Button key={card} onClick={() => run(() => table.play(`:withdraw ${card}`))}>
                {t('Withdraw card {card}', { card })}
              </Button>
            ))}
          </div>
        </section>
      )}
      <Problem message={refused?.subject === subject ? localize(refused.refusal) : undefined} />
      {!isClaimed && (
        <ReopenOffer {...{ table, checked }} onReopen={() => run(() => table.play(':reopen'))} />
      )}
      {isPlaying && table.uncheckedPrize && !isClaimed && claimant === undefined && (
        <details class="folded">
          <summary>{t('The card has no ID')}</summary>
          <div class="stack">
            <p class="note">
              {t('Check it against the board yourself, then give the prize for {pattern}.', {
                pattern: patternTitle(prize.pattern),
              })}
            </p>
            {form}
          </div>
        </details>
      )}
    </>
  );
}

/** For a slip, or a tie that is claimed after the prize was given. */
function ReopenOffer({
  table,
  checked,
  onReopen,
}: Pick<PrizeActionsProps, 'table' | 'checked'> & { onReopen: () => void }) {
  const { view } = table;
  const index = view.prizes.findLastIndex(({ closed }) => closed);
  const given = view.prizes[index];
  if (!given) return null;
  const kind = checked && judgeCard({ ...view, prize: index }, checked.card, checked.missedCalls).kind;
  const hadClaim = given.winners.length > 0 && (kind === 'wins' || kind === 'shares');
  return (
    <details class="folded" open={hadClaim}>
      <summary>{t('The last prize')}</summary>
      {hadClaim && (
        <p class="note">
          {t('This card had {pattern} no later than the card that won it.', {
            pattern: patternTitle(given.pattern),
          })}
        </p>
      )}
      <Button onClick={onReopen}>{t('Reopen the last prize')}</Button>
    </details>
  );
}
