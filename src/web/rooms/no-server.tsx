import { localize, type Message, t } from '../../i18n/messages.ts';
import { IS_SINGLE_FILE } from '../address.ts';
import { Button } from '../ui/button.tsx';

interface NoServerProps {
  /** Set where a server answers but cannot run rooms. */
  readonly problem: Message | undefined;
  readonly retry: 'running' | 'failed' | undefined;
  readonly onRetry: () => void;
}

export default function NoServer({ problem, retry, onRetry }: NoServerProps) {
  return (
    <>
      <h2>{problem ? t('This server cannot run rooms') : t('Rooms need a server')}</h2>
      {problem ? <p>{localize(problem)}</p> : <Advice />}
      <div class="row">
        {!IS_SINGLE_FILE && (
          <Button look="primary" onClick={onRetry}>
            {t('Try again')}
          </Button>
        )}
        <a class="button" href="#/">
          {t('See all the games')}
        </a>
        <span role="status">{retry && (retry === 'failed' ? t('Still no rooms here.') : t('Trying…'))}</span>
      </div>
    </>
  );
}

function Advice() {
  return (
    <>
      <p>
        {IS_SINGLE_FILE
          ? t('This file does not include the Parlour server. Everything else works without one.')
          : t(
              'No Parlour server answers here. Either this device is offline, or this copy of Parlour is on a site that only serves pages. Everything else works without one.',
            )}
      </p>
      <p>{t('To join a room, scan the host’s QR code, or open the address on their screen.')}</p>
      <p>
        {t(
          'To host one, start Parlour from its folder for Windows, macOS or Linux, on a computer that is on the players’ network.',
        )}
      </p>
    </>
  );
}
