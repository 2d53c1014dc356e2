import { useState } from 'preact/hooks';
import type { BingoView } from '../../../games/bingo/view.ts';
import { callText, describeLatestCall } from '../../../games/bingo/wording.ts';
import { t } from '../../../i18n/messages.ts';
import { Ball } from '../../boards/bingo/ball.tsx';
import { PrizeAim } from '../../boards/bingo/prize-aim.tsx';
import { Picture } from '../../media/picture.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/loaded.tsx';

const CallsDialog = lazy(() => import('./calls-dialog.tsx'));

/** With `showsAnswers`, the list of calls has each clue's word. */
export function LatestCall({ view, showsAnswers }: { view: BingoView; showsAnswers: boolean }) {
  const { format, called, lang } = view;
  const [isOpen, setOpen] = useState(false);
  const count = called.length;
  const picture = view.pictures?.[count - 1];
  return (
    <div class={view.pictures ? 'room-call pictured' : 'room-call'} data-kind={format.kind}>
      <div class="room-latest" key={count} aria-hidden="true">
        {format.kind === 'words' ? (
          <p dir="auto" lang={count > 0 ? lang : undefined}>
            {picture && <Picture id={picture}>{view.byPicture && callText(view)}</Picture>}
            {count > 0 ? !(picture && view.byPicture) && callText(view) : t('Eyes down')}
          </p>
        ) : (
          <Ball format={format} ball={called.at(-1)} />
        )}
      </div>
      <p class="visually-hidden" role="status">
        {count > 0 && describeLatestCall(view)}
      </p>
      <p class="room-aim">
        <PrizeAim view={view} />
      </p>
      <Button onClick={() => setOpen(true)}>{t('{count, number} called', { count })}</Button>
      {isOpen && <CallsDialog {...{ view, showsAnswers }} onClose={() => setOpen(false)} />}
    </div>
  );
}
