import { useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/fields.tsx';

export default function WholeWordDialog({
  play,
  onClose,
}: {
  play: (move: string) => void;
  onClose: () => void;
}) {
  const [word, setWord] = useState('');
  function guess() {
    onClose();
    play(`:word ${word}`);
  }
  return (
    <Dialog title="Guess the whole word" onClose={onClose}>
      <Form onSubmit={guess}>
        <TextField
          label="Your guess"
          note="A wrong guess costs a life."
          value={word}
          onChange={setWord}
          autofocus
        />
        <Button look="primary">Guess</Button>
      </Form>
    </Dialog>
  );
}
