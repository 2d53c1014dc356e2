import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Message, t } from '../../i18n/messages.ts';
import { IS_SINGLE_FILE } from '../address.ts';
import { lazy, useLoaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';

const TIMEOUT_MS = 10_000;
const NoServer = lazy(() => import('./no-server.tsx'));

/** Rooms are on the server that sent this page, under the same path. */
export const SERVER = new URL('.', location.href).href;

interface Health {
  readonly name?: string;
  readonly problem?: Message & { readonly code: string };
}

export async function checkServer(): Promise<{ hasRooms: boolean; problem?: Message | undefined }> {
  if (IS_SINGLE_FILE) return { hasRooms: false };
  try {
    const response = await fetch(`${SERVER}healthz`, {
      cache: 'no-store',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { name, problem }: Health = await response.json();
    // Other problems may pass, and the room's own refusal explains them.
    if (problem?.code === 'no-storage') return { hasRooms: false, problem };
    // A static host may answer any path with a page of its own.
    return { hasRooms: name === 'parlour' };
  } catch {
    return { hasRooms: false };
  }
}

/** Draws its children where a Parlour server has rooms, and otherwise explains why there are none. */
export function WithServer({ title, children }: { title: string; children: ComponentChildren }) {
  const [retries, setRetries] = useState(0);
  const { value } = useLoaded(async () => ({ ...(await checkServer()), retries }), [retries]);
  if (value?.hasRooms) return children;
  return (
    <Page title={title}>
      {value ? (
        <NoServer
          problem={value.problem}
          retry={value.retries < retries ? 'running' : retries > 0 ? 'failed' : undefined}
          onRetry={() => setRetries(retries + 1)}
        />
      ) : (
        <p class="soft">{t('Looking for the server…')}</p>
      )}
    </Page>
  );
}
