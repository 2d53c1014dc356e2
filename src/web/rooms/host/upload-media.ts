import type { Host } from '../../../client/host.ts';
import { localize, t } from '../../../i18n/messages.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import type { Entry } from '../../../words/entry.ts';
import { ownMediaIds } from '../../../words/media.ts';
import { notify } from '../../ui/notices.tsx';
import { createStore } from '../../ui/subscriptions.ts';
import { showRefusal } from '../actions.ts';

/** Set while files are being sent. Start waits for it. */
export const uploadProgress = createStore<{ done: number; total: number } | undefined>(undefined);

/**
 * Sends the room the host's own pictures and recordings for this set-up. A failure gives a notice, and the
 * game goes on with its text.
 */
export async function uploadMedia(host: Host, { options, display }: Setup): Promise<void> {
  const { words = [] } = (options ?? {}) as { words?: readonly (string | Entry)[] };
  const ids = ownMediaIds([{ picture: display?.logo }, ...words.filter((word) => typeof word !== 'string')]);
  if (ids.length === 0) return;
  uploadProgress.set({ done: 0, total: ids.length });
  try {
    const { loadOwnMedia } = await import('../../media/media-store.ts');
    for (const [done, id] of ids.entries()) {
      uploadProgress.set({ done, total: ids.length });
      const media = await loadOwnMedia(id);
      const outcome = media && (await host.addMedia(id, media.bytes));
      if (outcome?.ok === false) {
        const summary = t('Not all of your pictures and recordings reached the room.');
        return notify(`${summary} ${localize(outcome)}`, { lasting: true });
      }
    }
  } finally {
    uploadProgress.set(undefined);
  }
}

/** What follows a new set-up. A room that runs for days has no class waiting in its lobby, so it starts at once. */
export async function prepareRoom(host: Host, setup: Setup): Promise<void> {
  await uploadMedia(host, setup);
  if (setup.days && host.room.phase === 'lobby') await showRefusal(host.start());
}
