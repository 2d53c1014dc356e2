import { createStore, type ReadableStore } from '../ui/subscriptions.ts';

/** A number that goes up when this tab or another announces a change. IndexedDB has no change event. */
export function createChangeCounter(channelName: string): ReadableStore<number> & { announce(): void } {
  const { get, set, subscribe } = createStore(0);
  const increment = () => set(get() + 1);
  const otherTabs = typeof BroadcastChannel === 'undefined' ? undefined : new BroadcastChannel(channelName);
  otherTabs?.addEventListener('message', increment);
  return {
    get,
    subscribe,
    announce() {
      increment();
      otherTabs?.postMessage(null);
    },
  };
}
