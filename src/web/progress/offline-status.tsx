import { useLoaded } from '../ui/loaded.tsx';

export function OfflineStatus() {
  const { value: worker } = useLoaded(async () => navigator.serviceWorker?.ready);
  if (!navigator.serviceWorker) {
    return (
      <p>
        At this address Parlour needs its server. Browsers keep an app for offline use only on HTTPS or
        localhost.
      </p>
    );
  }
  if (!worker) return <p>Parlour is being stored for offline use…</p>;
  return (
    <p>
      Ready for offline use: everything but rooms works with no network. For an icon of its own, choose
      “Install” or “Add to Home Screen” in your browser’s menu.
      {worker.waiting && ' An update is ready, and starts once every Parlour tab has been closed.'}
    </p>
  );
}
