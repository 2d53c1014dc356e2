import type { Subscribable } from '../../../core/notifier.ts';

const ROWS_DELAY_MS = 100;

/** Passes on a change to the room at once, and batches changes to players' rows: a crowd makes thousands a second. */
export function throttleRows(
  host: Subscribable & { readonly room: unknown; readonly online: boolean },
): Subscribable {
  return {
    subscribe(listener) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      let { room, online } = host;
      const flush = () => {
        clearTimeout(timer);
        timer = undefined;
        ({ room, online } = host);
        listener();
      };
      const unsubscribe = host.subscribe(() => {
        if (host.room === room && host.online === online) timer ??= setTimeout(flush, ROWS_DELAY_MS);
        else flush();
      });
      return () => {
        clearTimeout(timer);
        unsubscribe();
      };
    },
  };
}
