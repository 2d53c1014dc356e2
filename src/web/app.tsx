import { useErrorBoundary } from 'preact/hooks';
import { localize, t } from '../i18n/messages.ts';
import { type Address, address } from './address.ts';
import { loadPage } from './load-page.ts';
import { Button } from './ui/button.tsx';
import { LOAD_FAILED, useLoaded } from './ui/loaded.tsx';
import { Notices } from './ui/notices.tsx';
import { overlay } from './ui/overlay.ts';
import { ProblemPage } from './ui/page.tsx';
import { useValue } from './ui/subscriptions.ts';

export function App() {
  const current = useValue(address);
  return (
    <>
      <Notices />
      <CurrentPage key={`${current.page}/${current.rest}?${current.query}`} address={current} />
      <Overlay />
    </>
  );
}

function Overlay() {
  return useValue(overlay);
}

function CurrentPage({ address }: { address: Address }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const page = useLoaded(() => loadPage(address.page));
  if (page.value === null) return <ProblemPage message={t('There is no page at this address.')} />;
  if (crash || page.failed) {
    return (
      <ProblemPage
        message={
          crash ? t('Something went wrong. Your games are saved: reload to carry on.') : localize(LOAD_FAILED)
        }
      >
        {!crash && (
          <Button look="primary" onClick={page.retry}>
            {t('Try again')}
          </Button>
        )}
        <Button onClick={() => location.reload()}>{t('Reload')}</Button>
      </ProblemPage>
    );
  }
  return page.value ? <page.value.default address={address} /> : null;
}
