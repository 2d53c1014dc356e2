import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Member } from '../../client/member.ts';
import { CATALOGUE } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { clearNotices } from '../ui/notices.tsx';
import { Page } from '../ui/page.tsx';
import { useWakeLock } from '../ui/wake-lock.ts';

interface RoomPageProps {
  readonly member: Member;
  readonly class: string;
  readonly actions: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The page around a host's or a player's screen. Its status covers the title, so the board does not move. */
export function RoomPage({ member, class: className, actions, children }: RoomPageProps) {
  const { room, online } = member;
  useWakeLock();
  useLayoutEffect(clearNotices, [room.round]);
  const status = online ? room.phase === 'paused' && t('Paused') : t('Reconnecting…');
  return (
    <Page
      title={CATALOGUE[room.game].title()}
      accent={room.game}
      layout="stage"
      class={`room-page ${className} ${status ? 'interrupted' : ''}`}
      actions={actions}
    >
      {children}
      <p class={online ? 'room-status' : 'room-status offline'} role="status">
        {status}
      </p>
    </Page>
  );
}
