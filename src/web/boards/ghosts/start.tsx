import type { GhostsView } from '../../../games/ghosts/rules.ts';
import { ghostsWording } from '../../../games/ghosts/wording.ts';
import { t } from '../../../i18n/messages.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { Candy, Ghost } from './art.tsx';

export function GhostsStart({ view, onStart }: { view: GhostsView; onStart: () => void }) {
  useKeys((key) => {
    const starts = key === 'Enter' || key === ' ';
    if (starts) onStart();
    return starts;
  });
  return (
    <div class="ghosts-start">
      <div class="start-picture">
        <Candy />
        <Ghost />
        <Candy />
      </div>
      <h2>{ghostsWording.opening(view)}</h2>
      <p>{ghostsWording.rules().slice(2).join(' ')}</p>
      <Button look="primary large" onClick={onStart}>
        {t('Start the hunt')}
      </Button>
    </div>
  );
}
