import type { BingoView } from '../../../games/bingo/view.ts';
import { callText } from '../../../games/bingo/wording.ts';
import { t } from '../../../i18n/messages.ts';
import { Picture } from '../../media/picture.ts';
import { Dialog } from '../../ui/dialog.tsx';

interface CallsDialogProps {
  readonly view: BingoView;
  /** Gives each clue's word too. */
  readonly showsAnswers: boolean;
  readonly onClose: () => void;
}

export default function CallsDialog({ view, showsAnswers, onClose }: CallsDialogProps) {
  const { called, clues, lang, pictures } = view;
  const calls = called.map((ball, index) => {
    const picture = pictures?.[index];
    return (
      <li key={index} dir="auto">
        {picture && <Picture id={picture} class="room-call-picture" />} {callText(view, index)}
        {clues && showsAnswers && ` · ${ball}`}
      </li>
    );
  });
  return (
    <Dialog title={t('Called so far')} onClose={onClose}>
      <p>{calls.length > 0 ? t('The latest comes first.') : t('Nothing has been called yet.')}</p>
      <ol class="room-names" lang={lang}>
        {calls.reverse()}
      </ol>
    </Dialog>
  );
}
