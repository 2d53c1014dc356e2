import { useState } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import { Button } from '../ui/button.tsx';
import { LineDrawing } from '../ui/icon.tsx';
import { lazy } from '../ui/loaded.tsx';

const GLOBE = 'M12 3a9 9 0 1 0 .01 0c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18';

const LanguageDialog = lazy(() => import('./language-dialog.tsx'));

/** The globe finds it for someone who cannot read the page. In a bar, a narrow screen shows only that. */
export function LanguageButton({ inBar }: { inBar?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...(inBar && { look: 'quiet' })} onClick={() => setOpen(true)}>
        <LineDrawing path={GLOBE} />
        <span class={inBar ? 'wide-only' : undefined}>{t('Language')}</span>
      </Button>
      {isOpen && <LanguageDialog onClose={() => setOpen(false)} />}
    </>
  );
}
