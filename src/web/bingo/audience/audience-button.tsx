import { t } from '../../../i18n/messages.ts';
import { hashFor } from '../../address.ts';
import { notify } from '../../ui/notices.tsx';
import { BarButton } from '../caller/bar-buttons.tsx';
import './stage.css';

function openAudienceScreen(): void {
  // i18n-ignore: window features
  if (open(hashFor('audience'), 'parlour-audience', 'popup,width=1280,height=720')) return;
  notify(t('The browser blocked the new window. Allow pop-ups for this page, and try again.'));
}

export function AudienceButton() {
  return (
    <span class="audience-button">
      <BarButton
        label={t('Audience screen')}
        path="M3 5h18v11H3zM12 16v4m-4 0h8"
        onClick={openAudienceScreen}
      />
    </span>
  );
}
