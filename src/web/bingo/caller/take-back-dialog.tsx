import { useState } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import { patternTitle } from '../../../games/bingo/patterns.ts';
import type { BingoView } from '../../../games/bingo/view.ts';
import { callText } from '../../../games/bingo/wording.ts';
import { localize, type Message, msg, t } from '../../../i18n/messages.ts';
import { amendCall } from '../../../play/bingo/table.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, Problem, Select, TextField, Toggle } from '../../ui/fields.tsx';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import type { CallerTable } from './caller-table.ts';

/** The rules' refusals cite the word, which a game by clue must keep off the screen. */
export function describeCallRefusal({ clues }: BingoView, refusal: Refusal): Message {
  if (clues && refusal.code === 'already-tried') return msg('That word has already been called.');
  return clues && refusal.code === 'not-a-ball' ? msg('That word is not in the list.') : refusal;
}

interface TakeBackDialogProps {
  readonly table: CallerTable;
  /** The calls are listed as the room may see them. */
  readonly shownView: BingoView;
  readonly onClose: () => void;
}

export function TakeBackDialog({ table, shownView, onClose }: TakeBackDialogProps) {
  const { view } = table;
  const shown = shownView.clues?.map((_, index) => callText(shownView, index)) ?? view.called;
  const [call, setCall] = useState(shown.length);
  const [typed, setTyped] = useState('');
  const [reopenChoice, setReopenChoice] = useState<boolean>();
  const [refusal, setRefusal] = useState<Refusal>();
  const ball = typed.trim();
  const unchecked = table.uncheckedPrize?.(call);
  const reopens = reopenChoice ?? unchecked?.isWinningCall ?? false;

  const amend = useSingleFlight(async () => {
    const outcome = await amendCall(table, { call, ball, reopen: reopens ? unchecked?.index : undefined });
    if (outcome.ok) onClose();
    else setRefusal(outcome);
  });

  const options = shown.map(
    (text, index) => [index + 1, t('{ball} (call {call})', { ball: text, call: index + 1 })] as const,
  );
  const takeBack = shownView.clues
    ? t('Take back call {call}', { call })
    : t('Take back {ball}', { ball: shown[call - 1] ?? '' });
  return (
    <Dialog title={t('Take back or correct a call')} onClose={onClose}>
      <Form onSubmit={amend}>
        <Select
          label={t('The mistaken call')}
          note={t('It can be called again. A win that depended on it is undone.')}
          options={options.toReversed()}
          value={call}
          onChange={setCall}
        />
        <TextField
          label={t('What it should have been')}
          note={t('The call keeps its place in the order.')}
          placeholder={t('Optional')}
          isMasked={view.clues !== null}
          value={typed}
          onChange={setTyped}
        />
        {unchecked && (
          <Toggle
            label={t('Also undo the prize for {pattern}', {
              pattern: patternTitle(view.prizes[unchecked.index]?.pattern ?? ''),
            })}
            note={t('You checked that card yourself, so Parlour cannot tell whether it still wins.')}
            value={reopens}
            onChange={setReopenChoice}
          />
        )}
        <Problem message={refusal && localize(describeCallRefusal(view, refusal))} />
        <p>
          <Button look="primary">{ball ? t('Correct call {call}', { call }) : takeBack}</Button>
        </p>
      </Form>
    </Dialog>
  );
}
