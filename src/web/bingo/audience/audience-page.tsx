import { useLayoutEffect, useState } from 'preact/hooks';
import { hasOpenClaim } from '../../../games/bingo/view.ts';
import { t } from '../../../i18n/messages.ts';
import { APP_NAME } from '../../ui/page.tsx';
import { useWakeLock } from '../../ui/wake-lock.ts';
import { toggleFullScreen } from '../caller/bar-buttons.tsx';
import { useScene } from './channel.ts';
import { Stage } from './stage.tsx';

const HINT_MS = 8000;

/** The window for the projector. It has no controls, and draws what the caller's window sends. */
export default function AudiencePage() {
  const scene = useScene();
  const [showsHint, setShowsHint] = useState(true);
  useWakeLock();
  useLayoutEffect(() => {
    document.title = `${t('Audience screen')} · ${APP_NAME}`;
    const timer = setTimeout(() => setShowsHint(false), HINT_MS);
    addEventListener('dblclick', toggleFullScreen);
    return () => {
      clearTimeout(timer);
      removeEventListener('dblclick', toggleFullScreen);
    };
  }, []);
  return (
    <main class="audience-page" data-accent="bingo">
      <h1 class="visually-hidden">{t('Audience screen')}</h1>
      {scene ? (
        <Stage scene={scene} news={scene.game && hasOpenClaim(scene.game.view) && t('Bingo!')} />
      ) : (
        <p class="audience-waiting">
          {t('Start an evening in another window of this browser, and it appears here.')}
        </p>
      )}
      {showsHint && (
        <p class="audience-hint">
          {t('Drag this window to the projector, and double-click it for full screen.')}
        </p>
      )}
    </main>
  );
}
