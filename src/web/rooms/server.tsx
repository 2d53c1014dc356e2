import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { useLoaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';

const ANSWER_MS = 10_000;

/** Rooms live on the server that sent this page, under the same path. */
export const SERVER = new URL('.', location.href).href;

async function serverAnswers(): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(ANSWER_MS);
    // A static host may answer any path with a page of its own.
    return (await (await fetch(`${SERVER}healthz`, { cache: 'no-store', signal })).json()).name === 'parlour';
  } catch {
    return false;
  }
}

/** A page that is of use only where a Parlour server answers. */
export function WithServer({ title, children }: { title: string; children: ComponentChildren }) {
  const [tries, setTries] = useState(0);
  const { value } = useLoaded(async () => ({ answers: await serverAnswers(), tries }), [tries]);
  if (value?.answers) return children;
  return (
    <Page title={title}>
      {value ? (
        <>
          <h2>Rooms need a server</h2>
          <p>
            No Parlour server answers here. Either this device is offline, or this copy of Parlour is on a
            site that only serves pages. Everything else works without one.
          </p>
          <p>
            <b>To join a room,</b> scan the host’s QR code, or open the address on their screen.
          </p>
          <p>
            <b>To host one,</b> run <code class="room-command">parlour serve --lan</code> on a computer that
            is on the players’ network, and open the address that it prints.
          </p>
          <div class="row">
            <Button look="primary" onClick={() => setTries(tries + 1)}>
              Try again
            </Button>
            <a class="button" href="#/">
              See all the games
            </a>
            <span role="status">{tries > 0 && (value.tries === tries ? 'Still no answer.' : 'Trying…')}</span>
          </div>
        </>
      ) : (
        <p class="soft">Looking for the server…</p>
      )}
    </Page>
  );
}
