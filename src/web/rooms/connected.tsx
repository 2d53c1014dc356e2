import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Member } from '../../client/member.ts';
import type { Refusal } from '../../core/result.ts';
import { localize, t } from '../../i18n/messages.ts';
import { Page } from '../ui/page.tsx';
import { enterWithRetries, isSeatGone, isTransient } from './entering.ts';
import './rooms.css';

let handedOver: Member | undefined;

/** Opens the page of a seat that has just been taken, which then uses the same connection. */
export function openSeatPage(member: Member, hash: string): void {
  handedOver = member;
  location.replace(hash);
}

/** Reloads into the server's release, if that is why this page was refused. */
export function updateIfOutdated({ code }: Refusal): void {
  if (code === 'other-version')
    import('../update.ts').then(({ takeUpdate }) => takeUpdate()).catch(console.warn);
}

interface ConnectedProps<M extends Member> {
  readonly code: string;
  readonly token: string;
  readonly enter: () => Promise<M>;
  readonly onGone: () => void;
  /** The link to offer once the seat is gone. */
  readonly exit: { readonly href: string; readonly label: string };
  readonly children: (member: M) => ComponentChildren;
}

/** Reconnects to a saved seat, however long the server is away, and disconnects when it unmounts. */
export function Connected<M extends Member>({
  code,
  token,
  enter,
  onGone,
  exit,
  children,
}: ConnectedProps<M>) {
  const [member, setMember] = useState(handedOver?.token === token ? (handedOver as M) : undefined);
  const [refusal, setRefusal] = useState<Refusal>();

  function onRefusal(reason: Refusal) {
    if (isSeatGone(reason)) onGone();
    updateIfOutdated(reason);
    setRefusal(reason);
  }

  useLayoutEffect(() => {
    handedOver = undefined;
    return member ? undefined : enterWithRetries(enter, setMember, onRefusal);
  }, []);

  useLayoutEffect(() => {
    if (!member) return;
    const check = () => member.closed && onRefusal(member.closed);
    const unsubscribe = member.subscribe(check);
    check();
    return () => {
      unsubscribe();
      member.close();
    };
  }, [member]);

  if (member && !member.closed) return children(member);
  const isFinal = refusal && !isTransient(refusal);
  return (
    <Page title={t('Room {code}', { code })}>
      <div class="room-notice stack">
        <div role="status">
          <h2>{isFinal ? localize(refusal) : refusal ? t('Reconnecting…') : t('Opening the room…')}</h2>
        </div>
        {refusal && (
          <p>
            {isFinal ? (
              <a class="button primary" href={exit.href}>
                {exit.label}
              </a>
            ) : (
              t(
                'The server is not answering. Your place is saved, and this page continues as soon as it can.',
              )
            )}
          </p>
        )}
      </div>
    </Page>
  );
}
