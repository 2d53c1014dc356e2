import { t } from '../../../i18n/messages.ts';
import { Button } from '../../ui/button.tsx';
import { LineDrawing } from '../../ui/icon.tsx';

export function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(console.warn);
}

export function FullScreenButton() {
  if (!document.fullscreenEnabled) return null;
  return (
    <BarButton
      label={t('Full screen')}
      path="M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5"
      onClick={toggleFullScreen}
    />
  );
}

export const TROPHY_DRAWING = 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5m8-5h4c0 3-1 5-4 5m-4 3v6m-4 0h8';
export const VOICE_DRAWING = 'M4 10v4h4l6 5V5l-6 5zM18 9a4 4 0 0 1 0 6';

export function BarButton({ label, path, onClick }: { label: string; path: string; onClick: () => void }) {
  return (
    <Button look="quiet" onClick={onClick}>
      <LineDrawing path={path} />
      <span class="wide-only">{label}</span>
    </Button>
  );
}
