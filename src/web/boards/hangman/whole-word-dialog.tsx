import { t } from '../../../i18n/messages.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, TextField } from '../../ui/fields.tsx';

interface WholeWordProps {
  readonly word: string;
  /** Undefined closes the dialog. */
  readonly onChange: (word?: string) => void;
  readonly play: (move: string) => void;
}

export default function WholeWordDialog({ word, onChange, play }: WholeWordProps) {
  const onClose = () => onChange(undefined);
  function guess() {
    onClose();
    // i18n-ignore: a move
    play(`:word ${word}`);
  }
  return (
    <Dialog title={t('Guess the whole word')} onClose={onClose}>
      <Form onSubmit={guess}>
        <TextField
          label={t('Your guess')}
          note={t('A wrong guess costs a life.')}
          value={word}
          onChange={onChange}
          autofocus
        />
        <Button look="primary">{t('Guess', {}, 'verb')}</Button>
      </Form>
    </Dialog>
  );
}
