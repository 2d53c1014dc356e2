import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import { address } from '../address.ts';
import { Button, IconButton } from './button.tsx';
import { createStore, useValue } from './subscriptions.ts';

interface NoticeOptions {
  /** Stays when another page opens. */
  readonly lasting?: boolean;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const notices = createStore<readonly (NoticeOptions & { text: string })[]>([]);
address.subscribe(clearNotices);

function dismiss(text: string): void {
  notices.set(notices.get().filter((notice) => notice.text !== text));
}

/** Shows `text` above the page until it is dismissed or the page is left. */
export function notify(text: string, options?: NoticeOptions): void {
  if (!notices.get().some((notice) => notice.text === text))
    notices.set([...notices.get(), { ...options, text }]);
}

/** Shows `text`, if there is any, for as long as the component is rendered with it. */
export function useNotice(text: string | undefined): void {
  useLayoutEffect(() => {
    if (!text) return;
    notify(text);
    return () => dismiss(text);
  }, [text]);
}

/** Dismisses this page's notices, for when a new game or round starts at the same address. */
export function clearNotices(): void {
  notices.set(notices.get().filter(({ lasting }) => lasting));
}

export function Notices() {
  const shown = useValue(notices);
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A stage gives up this much height, so that no notice covers the board.
    document.body.style.setProperty('--notices-height', `${element.current?.offsetHeight}px`);
  }, [shown]);
  return (
    <aside class="notices" ref={element} aria-label={t('Notices')} aria-live="polite">
      {shown.map(({ text, action }) => (
        <div key={text}>
          <p>{text}</p>
          {action && <Button onClick={action.run}>{action.label}</Button>}
          <IconButton icon="close" label={t('Dismiss')} onClick={() => dismiss(text)} />
        </div>
      ))}
    </aside>
  );
}
