import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { Host } from '../../../client/host.ts';
import { joinLink } from '../../../rooms/room-code.ts';
import { Button } from '../../ui/button.tsx';
import { LinkField } from '../../ui/copy-field.tsx';
import { Select } from '../../ui/fields.tsx';
import { createStore, useValue } from '../../ui/subscriptions.ts';
import { SERVER } from '../server.tsx';
import { linksForPhones, shortAddress } from './addresses.ts';
import type { ScreenProps } from './screen.ts';

const QUIET_ZONE = 3;
const chosenAddress = createStore('');

function useLinks(host: Host) {
  const links = linksForPhones(host.links, SERVER, host.code);
  const chosen = useValue(chosenAddress);
  return { links, link: links.find((link) => shortAddress(link) === chosen) ?? links[0] };
}

function QrCode({ text }: { text: string }) {
  const { size, path } = useMemo(() => {
    const code = encode(text, { ecc: 'M', border: QUIET_ZONE });
    const squares = code.data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size: code.size, path: squares.join('') };
  }, [text]);
  return (
    <svg class="room-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`QR code for ${text}`}>
      <path d={path} />
    </svg>
  );
}

export function Invitation({ host, open }: ScreenProps) {
  const { link } = useLinks(host);
  return (
    <div class="room-invitation">
      {link ? <QrCode text={link} /> : <OnlyHere host={host} />}
      <div class="room-directions">
        {link && (
          <p>
            Scan the square, or go to <b class="room-address">{shortAddress(link)}</b> and choose{' '}
            <i>Join a room</i>.
          </p>
        )}
        <p>
          Room code <b class="room-code">{host.code}</b>
        </p>
        {host.room.locked && <p class="problem">The room is locked.</p>}
        <Button look="quiet" onClick={() => open('help')}>
          <u>Phones cannot join?</u>
        </Button>
      </div>
    </div>
  );
}

function OnlyHere({ host }: { host: Host }) {
  return (
    <div class="panel stack room-only-here">
      <h2>Phones cannot reach this room yet</h2>
      <p>
        Parlour is open to this computer alone. Stop it, and start it again with{' '}
        <code class="room-command">parlour serve --lan</code> (or{' '}
        <code class="room-command">npm start -- --lan</code>). The room is kept, and its QR code appears here.
      </p>
      <a href={joinLink(SERVER, host.code)} target="_blank" rel="noopener">
        Try it as a player, in a new tab
      </a>
    </div>
  );
}

export function Help({ host }: ScreenProps) {
  const { links, link } = useLinks(host);
  return (
    <>
      <ol class="room-steps">
        <li>
          <b>Let them in.</b> Start Parlour with <code class="room-command">parlour serve --lan</code>. An
          address with “localhost” works only on the computer itself.
        </li>
        <li>
          <b>Share a network.</b> Phones need the same Wi-Fi as the server, not mobile data or a VPN.
        </li>
        <li>
          <b>Open the firewall.</b> Allow Node.js to take incoming connections
          {location.port && ` on port ${location.port}`}. On Windows, also mark the network as private.
        </li>
        <li>
          <b>Avoid guest Wi-Fi.</b> Guest, hotel and many school networks keep devices apart. Put everyone on
          a phone’s hotspot or a spare router, or run Parlour on a public server.
        </li>
      </ol>
      {link && links.length > 1 && (
        <Select
          label="Address in the QR code"
          note="The server has several. If one fails, try the next."
          value={shortAddress(link)}
          options={links.map((each) => [shortAddress(each), shortAddress(each)])}
          onChange={chosenAddress.set}
        />
      )}
      <LinkField link={link ?? joinLink(SERVER, host.code)} instead="Start with step 1." />
    </>
  );
}
