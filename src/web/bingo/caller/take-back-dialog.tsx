import { useState } from 'preact/hooks';
import type { BingoView } from '../../../games/bingo/rules.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, Select } from '../../ui/fields.tsx';

interface TakeBackDialogProps {
  readonly view: BingoView;
  readonly play: (move: string) => void;
  readonly onClose: () => void;
}

export function TakeBackDialog({ view: { called }, play, onClose }: TakeBackDialogProps) {
  const [ball, setBall] = useState(called.at(-1));
  const options = called.map((each, index) => [each, `${each} (call ${index + 1})`] as const).toReversed();
  function takeBack() {
    play(`:undo ${ball}`);
    onClose();
  }
  return (
    <Dialog title="Take back a call" onClose={onClose}>
      <Form onSubmit={takeBack}>
        <Select
          label="The mistaken call"
          note="It can be called again. A win that depended on it is undone."
          {...{ options, value: ball, onChange: setBall }}
        />
        <p>
          <Button look="primary">Take back {ball}</Button>
        </p>
      </Form>
    </Dialog>
  );
}
