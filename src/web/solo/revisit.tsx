import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { Button } from '../ui/button.tsx';
import { notify } from '../ui/notices.tsx';
import { GamePage } from './game-page.tsx';
import { playAfresh } from './play-afresh.ts';
import type { SoloProps } from './solo-props.ts';

/** A link that someone else may have played on this device. It shows `children` unless they hold the answer. */
export default function Revisit<Id extends GameId>(props: SoloProps<Id> & { children: ComponentChildren }) {
  const { id, session } = props.game;
  const [wasFinished, setFinished] = useState(session.status !== 'playing');
  const isAnswerHidden = wasFinished && session.status !== 'playing';

  useLayoutEffect(() => {
    if (isAnswerHidden) return;
    history.replaceState({ seen: true }, '');
    setFinished(false);
    if (session.status !== 'playing' || session.moves.length === 0) return;
    const action = { label: t('Start again'), run: () => playAfresh(props) };
    notify(t('This puzzle has already been started on this device.'), { action });
  }, [isAnswerHidden]);

  if (!isAnswerHidden) return props.children;
  return (
    <GamePage id={id}>
      <div class="solo-panel">
        <h2>{t('This puzzle has already been played on this device.')}</h2>
        <Button look="primary large" onClick={() => playAfresh(props)}>
          {t('Play it from the start')}
        </Button>
        <Button onClick={() => setFinished(false)}>{t('See the finished game')}</Button>
      </div>
    </GamePage>
  );
}
