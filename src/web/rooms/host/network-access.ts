import { useEffect } from 'preact/hooks';
import type { Host } from '../../../client/host.ts';
import { type Result, refuse } from '../../../core/result.ts';
import { loadCatalogue } from '../../../i18n/locale.ts';
import { localize, msg, t } from '../../../i18n/messages.ts';
import { isOnlyOnThisComputer } from '../../address.ts';
import { notify } from '../../ui/notices.tsx';
import { createStore, useValue } from '../../ui/subscriptions.ts';
import { SERVER } from '../server.tsx';

/** Follows a change made in another tab, and the computer joining a network. */
const POLL_MS = 3000;
const NO_ANSWER = refuse('unreachable', msg('Parlour does not answer. Check that it is still running.'));

export interface NetworkAccess {
  readonly open: boolean;
  readonly addresses: readonly string[];
}

/** `denied` where this page may not change it, as on a phone or behind a proxy. */
type AccessState = NetworkAccess | 'loading' | 'denied';

const state = createStore<AccessState>(isOnlyOnThisComputer(SERVER) ? 'loading' : 'denied');
const watchedHosts = new WeakSet<Host>();

async function request(init?: RequestInit): Promise<Result<NetworkAccess>> {
  try {
    const result: Result<NetworkAccess> = await (await fetch(`${SERVER}api/network`, init)).json();
    state.set(result.ok ? result.value : result.code === 'not-local' ? 'denied' : state.get());
    return result;
  } catch {
    return NO_ANSWER;
  }
}

export async function setNetworkAccess(open: boolean): Promise<void> {
  const headers = { 'content-type': 'application/json' };
  const changed = await request({ method: 'PUT', headers, body: JSON.stringify({ open }) });
  if (changed.ok) return;
  await loadCatalogue();
  notify(localize(changed));
}

/** A server starts closed, and in mid-game nothing else would tell the host why the phones stay away. */
function warnIfClosedByRestart(host: Host): void {
  if (watchedHosts.has(host)) return;
  watchedHosts.add(host);
  let wasOnline = host.online;
  host.subscribe(async () => {
    const reconnected = host.online && !wasOnline;
    wasOnline = host.online;
    const before = state.get();
    if (!reconnected || typeof before !== 'object' || !before.open) return;
    const now = await request();
    if (now.ok && !now.value.open && host.room.phase !== 'lobby') {
      const action = { label: t('Let phones join'), run: () => void setNetworkAccess(true) };
      notify(t('Parlour was restarted, so phones cannot reach it.'), { action });
    }
  });
}

export function useNetworkAccess(host: Host): AccessState {
  useEffect(() => {
    const refresh = () => void (state.get() !== 'denied' && host.online && request());
    refresh();
    warnIfClosedByRestart(host);
    const timer = setInterval(refresh, POLL_MS);
    return () => clearInterval(timer);
  }, [host]);
  return useValue(state);
}
