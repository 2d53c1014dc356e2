import type { Host } from '../../../client/host.ts';
import { t, tParts } from '../../../i18n/messages.ts';
import { joinLink } from '../../../rooms/room-code.ts';
import { QrCode } from '../../homework/qr-code.tsx';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { CopyField } from '../../ui/copy-field.tsx';
import { Select } from '../../ui/fields.tsx';
import { createStore, useValue } from '../../ui/subscriptions.ts';
import { SERVER } from '../server.tsx';
import { linksForPhones, shortAddress } from './addresses.ts';
import { type NetworkAccess, setNetworkAccess, useNetworkAccess } from './network-access.ts';
import type { ScreenProps } from './screen.ts';

const chosenAddress = createStore('');

export function useLinks(host: Host) {
  const access = useNetworkAccess(host);
  const chosen = useValue(chosenAddress);
  // The server's links were sent on connecting, so they miss a later change of access.
  const serverLinks =
    typeof access === 'object' ? access.addresses.map((address) => joinLink(address, host.code)) : host.links;
  const links = linksForPhones(serverLinks, SERVER, host.code);
  return { access, links, link: links.find((link) => shortAddress(link) === chosen) ?? links[0] };
}

export function Invitation({ host, open }: ScreenProps) {
  const { access, link } = useLinks(host);
  return (
    <div class="room-invitation">
      {link ? (
        <QrCode class="room-qr" text={link} label={t('QR code for {link}', { link })} />
      ) : (
        access !== 'loading' && <NotReachable {...{ host, access }} />
      )}
      <div class="room-directions">
        {link && (
          <p>
            {tParts('Scan the square, or go to {address} and choose {button}.', {
              address: (
                <b class="room-address" dir="ltr">
                  {shortAddress(link)}
                </b>
              ),
              button: <i>{t('Join a room')}</i>,
            })}
          </p>
        )}
        <p>
          {tParts('Room code {code}', {
            code: (
              <b class="room-code" dir="ltr">
                {host.code}
              </b>
            ),
          })}
        </p>
        {host.room.locked && <p class="problem">{t('The room is locked.')}</p>}
        <div class="row">
          <Button look="quiet" onClick={() => open('help')}>
            <u>{t('Phones cannot join?')}</u>
          </Button>
          {typeof access === 'object' && access.open && <CloseAccess host={host} />}
        </div>
      </div>
    </div>
  );
}

function NotReachable({ host, access }: { host: Host; access: NetworkAccess | 'denied' }) {
  return (
    <div class="panel stack room-only-here">
      <h2>{t('Phones cannot reach this room yet')}</h2>
      {access === 'denied' ? (
        <p>
          {t('Open this room on the computer that runs Parlour, or ask whoever runs it for its address.')}
        </p>
      ) : access.open ? (
        <p role="status">
          {t('This computer is on no network. Connect it to the same Wi-Fi as the phones.')}
        </p>
      ) : (
        <>
          <p>{t('Parlour is open to this computer only. If a firewall asks, allow Node.js.')}</p>
          <OpenAccess />
        </>
      )}
      <a href={joinLink(SERVER, host.code)} target="_blank" rel="noopener">
        {t('Try it as a player, in a new tab')}
      </a>
    </div>
  );
}

function OpenAccess() {
  return (
    <Button look="primary" onClick={() => setNetworkAccess(true)}>
      {t('Let phones join')}
    </Button>
  );
}

function CloseAccess({ host }: { host: Host }) {
  async function close() {
    const question = {
      title: t('Close to phones?'),
      detail: t(
        'Every phone is disconnected, in all rooms. Players keep their seats until you let phones join again.',
      ),
      yes: t('Disconnect phones'),
      no: t('Cancel'),
    };
    if (!host.players.some(({ here }) => here) || (await askToConfirm(question)))
      await setNetworkAccess(false);
  }
  return (
    <Button look="quiet" onClick={close}>
      <u>{t('Close to phones')}</u>
    </Button>
  );
}

export function Help({ host }: ScreenProps) {
  const { access, links, link } = useLinks(host);
  return (
    <>
      {typeof access === 'object' && !access.open && <OpenAccess />}
      <ol class="room-steps">
        <li>
          <b>{t('Share a network.')}</b>{' '}
          {t('Phones need the same Wi-Fi as the server, not mobile data or a VPN.')}
        </li>
        <li>
          <b>{t('Open the firewall.')}</b>{' '}
          {location.port
            ? t('Allow Node.js to take incoming connections on port {port}.', { port: location.port })
            : t('Allow Node.js to take incoming connections.')}{' '}
          {t('On Windows, also mark the network as private.')}
        </li>
        <li>
          <b>{t('Avoid guest Wi-Fi.')}</b>{' '}
          {t(
            'Guest, hotel and many school networks keep devices apart. Put everyone on a phone’s hotspot or a spare router, or run Parlour on a public server.',
          )}
        </li>
      </ol>
      {link && links.length > 1 && (
        <Select
          label={t('Address in the QR code')}
          note={t('The server has several. If one fails, try the next.')}
          value={shortAddress(link)}
          options={links.map((each) => [shortAddress(each), shortAddress(each)])}
          onChange={chosenAddress.set}
        />
      )}
      {link && <CopyField label={t('Link')} copyLabel={t('Copy link')} text={link} />}
    </>
  );
}
