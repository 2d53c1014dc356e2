import { useEffect, useRef } from 'preact/hooks';
import type { Host } from '../../../client/host.ts';
import { t } from '../../../i18n/messages.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { ActionButton } from '../action-button.tsx';
import { isForMarkBook, savedRooms } from './saved-rooms.ts';

/** A report reads the whole room, so a class that is playing is saved no more often than this. */
const UPDATE_MS = 15_000;

const load = () => import('./mark-book.ts');

function useSavedRoom(host: Host) {
  return useValue(savedRooms).find(({ code }) => code === host.code);
}

/** Once a room is in the mark book, its later results follow by themselves. */
export function useMarkBookUpdates(host: Host): void {
  const saved = useSavedRoom(host);
  const isWanted = !!saved && isForMarkBook(saved);
  const { round, phase } = host.room;
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const update = () => {
    clearTimeout(timer.current);
    timer.current = undefined;
    load()
      .then(({ updateMarks }) => updateMarks(host))
      .catch(console.warn);
  };
  const done = host.players.reduce((sum, { paced }) => sum + (paced?.done ?? 0), 0);
  useEffect(() => void (isWanted && round > 0 && update()), [isWanted, round, phase === 'ended']);
  useEffect(() => {
    if (isWanted && done > 0) timer.current ??= setTimeout(update, UPDATE_MS);
  }, [isWanted, done]);
  useEffect(() => () => clearTimeout(timer.current), []);
}

export function MarkBookButton({ host }: { host: Host }) {
  const sheet = useSavedRoom(host)?.sheet;
  async function save() {
    const saved = await (await load()).saveMarks(host);
    if (saved.ok && sheet) location.hash = saved.value;
    return saved;
  }
  return (
    <ActionButton send={save}>{sheet ? t('Open the mark book') : t('Save to the mark book')}</ActionButton>
  );
}
