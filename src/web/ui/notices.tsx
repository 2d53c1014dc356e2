import { IconButton } from './button.tsx';
import { createStore, useValue } from './subscriptions.ts';

const notices = createStore<readonly string[]>([]);

/** Shows a message above every page, until it is dismissed. */
export function notify(message: string): void {
  if (!notices.get().includes(message)) notices.set([...notices.get(), message]);
}

export function Notices() {
  const shown = useValue(notices);
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {shown.map((message) => (
        <div class="panel" key={message}>
          <p>{message}</p>
          <IconButton
            icon="close"
            label="Dismiss"
            onClick={() => notices.set(shown.filter((other) => other !== message))}
          />
        </div>
      ))}
    </aside>
  );
}
