import { useLayoutEffect } from 'preact/hooks';
import type { Member } from '../../client/member.ts';
import { useLoaded } from '../ui/loaded.tsx';

/** Has pictures and recordings that this device lacks fetched from the room. It loads nothing until `isNeeded`. */
export function useRoomMedia(member: Member, isNeeded: boolean): void {
  const media = useLoaded(
    async () => (isNeeded ? import('../media/load-media.ts') : undefined),
    [isNeeded],
  ).value;
  useLayoutEffect(() => media?.addMediaSource((id) => member.media(id)), [media, member]);
}
