import type { ComponentChildren, ComponentProps } from 'preact';
import { useState } from 'preact/hooks';
import type { Result } from '../../../core/result.ts';
import type { Card } from '../../../games/bingo/card.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, Problem, TextField } from '../../ui/fields.tsx';
import { Verdict } from './verdict.tsx';

interface CardCheckerProps extends Omit<ComponentProps<typeof Verdict>, 'card'> {
  readonly label: string;
  readonly lookUp: (typed: string) => Result<Card>;
  readonly onClose: () => void;
  /** Shown below the verdict. */
  readonly children: ComponentChildren;
}

/** The dialog in which a card is looked up and judged, for the caller and for a hall. */
export function CardChecker({ label, lookUp, table, play, onClose, children }: CardCheckerProps) {
  const [typed, setTyped] = useState('');
  const [found, setFound] = useState<Result<Card>>();

  function check() {
    const card = lookUp(typed);
    setFound(card);
    if (card.ok) setTyped('');
  }

  return (
    <Dialog title="Check a card" onClose={onClose}>
      <div class={found?.ok ? 'checking with-card' : 'checking'}>
        <Form onSubmit={check}>
          <div class="field-and-button">
            <TextField label={label} autofocus value={typed} onChange={setTyped} />
            <Button look="primary">Check</Button>
          </div>
          <Problem message={found?.ok === false ? found.message : undefined} />
        </Form>
        <Verdict table={table} play={play} card={found?.ok ? found.value : undefined} />
        {children}
      </div>
    </Dialog>
  );
}
