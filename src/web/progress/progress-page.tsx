import { CATALOGUE, GAME_IDS } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { DeviceFields } from '../play/device-fields.tsx';
import { Page } from '../ui/page.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { BackupSection } from './backup-section.tsx';
import { OfflineStatus } from './offline-status.tsx';
import { results } from './results.ts';
import { GameStatistics } from './statistics.tsx';

export default function ProgressPage() {
  const saved = useValue(results);
  return (
    <Page title={t('Statistics and settings')}>
      <div class="panels">
        {GAME_IDS.map((id) => (
          <section key={id} class="panel stack" data-accent={id}>
            <h2>{CATALOGUE[id].title()}</h2>
            <GameStatistics game={id} results={saved} />
          </section>
        ))}
        <section class="panel stack">
          <h2>{t('This device')}</h2>
          <DeviceFields />
          <OfflineStatus />
        </section>
        <section class="panel stack">
          <h2>{t('Your data')}</h2>
          <BackupSection />
        </section>
      </div>
    </Page>
  );
}
