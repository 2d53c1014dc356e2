import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RoomError } from '../../client/connection.ts';
import type { Member } from '../../client/member.ts';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { Page } from '../ui/page.tsx';
import './rooms.css';

const RETRY_MS = 2000;
/** Nothing brings the seat back after these. */
const GONE = ['no-seat', 'room-gone', 'removed'];
const WORTH_WAITING = ['unreachable', 'unavailable', 'slow-down'];

let handedOver: Member | undefined;

/** Goes to the address of a seat that has just been taken, and keeps its connection. */
export function moveIn(member: Member, hash: string): void {
  handedOver = member;
  location.replace(hash);
}

export async function attempt<M>(entering: Promise<M>): Promise<Result<M>> {
  try {
    return ok(await entering);
  } catch (error) {
    if (error instanceof RoomError) return refuse(error.code, error.message);
    throw error;
  }
}

interface ConnectedProps<M extends Member> {
  readonly title: string;
  readonly token: string;
  readonly enter: () => Promise<M>;
  readonly onGone: () => void;
  /** A link to offer once the seat is gone. */
  readonly afresh: ComponentChildren;
  readonly children: (member: M) => ComponentChildren;
}

/** Takes a seat back, however long the server is away, and holds it while it is drawn. */
export function Connected<M extends Member>(props: ConnectedProps<M>) {
  const { title, token, enter, onGone, afresh, children } = props;
  const [member, setMember] = useState(handedOver?.token === token ? (handedOver as M) : undefined);
  const [refusal, setRefusal] = useState<Refusal>();

  function refused(reason: Refusal) {
    if (GONE.includes(reason.code)) onGone();
    setRefusal(reason);
  }

  useLayoutEffect(() => {
    handedOver = undefined;
    if (member) return;
    let isWanted = true;
    (async () => {
      while (isWanted) {
        const entered = await attempt(enter());
        if (entered.ok) return isWanted ? setMember(entered.value) : entered.value.close();
        refused(entered);
        if (!WORTH_WAITING.includes(entered.code)) return;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    })();
    return () => {
      isWanted = false;
    };
  }, []);

  useLayoutEffect(() => {
    if (!member) return;
    const check = () => member.closed && refused(member.closed);
    const stop = member.subscribe(check);
    check();
    return () => {
      stop();
      member.close();
    };
  }, [member]);

  if (member && !member.closed) return children(member);
  const isOver = refusal && !WORTH_WAITING.includes(refusal.code);
  return (
    <Page title={title}>
      <div class="room-notice stack">
        <div role="status">
          <h2>{isOver ? refusal.message : refusal ? 'Reconnecting…' : 'Opening the room…'}</h2>
        </div>
        {refusal && !isOver && (
          <p>The server is not answering. Your place is kept, and this page carries on as soon as it can.</p>
        )}
        {isOver && <p>{afresh}</p>}
      </div>
    </Page>
  );
}
