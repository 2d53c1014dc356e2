import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { joinRoom } from '../../../client/player.ts';
import type { Refusal } from '../../../core/result.ts';
import { localize, t, tParts } from '../../../i18n/messages.ts';
import { MAX_NAME_LENGTH } from '../../../play/name-length.ts';
import { CODE_LENGTH } from '../../../rooms/room-code.ts';
import { LanguageButton } from '../../language/language-button.tsx';
import { Button } from '../../ui/button.tsx';
import { Form, Labelled, Problem } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import { openSeatPage, updateIfOutdated } from '../connected.tsx';
import { toResult } from '../entering.ts';
import { SERVER } from '../server.tsx';
import { findRoomCode, seatsToOffer } from './join-input.ts';
import { savedSeats, saveSeat, seatHash } from './saved-seats.ts';

function explain(refusal: Refusal): string {
  const advice =
    refusal.code === 'bad-name' && t('If it is your real name, the host can allow it under Players.');
  return [localize(refusal), advice].filter(Boolean).join(' ');
}

/** `linked` is what the address has in the place of a room's code. */
export function JoinForm({ linked }: { linked: string }) {
  const linkedCode = findRoomCode(linked);
  const [typedCode, setTypedCode] = useState(linkedCode ?? '');
  const [name, setName] = useState('');
  // Offered only for the room and name that were taken.
  const [transfer, setTransfer] = useState<{ code: string; name: string; seatCode: string }>();
  const [problem, setProblem] = useState(
    linked && !linkedCode
      ? t('That link is incomplete or mistyped. Type the room code from the host’s screen.')
      : undefined,
  );
  const [isJoining, setJoining] = useState(false);
  const firstField = useRef<HTMLInputElement>(null);
  const code = findRoomCode(typedCode);
  const offered = seatsToOffer(useValue(savedSeats), typedCode, Date.now());
  const canTransfer = transfer !== undefined && transfer.code === code && transfer.name === name;
  useLayoutEffect(() => {
    if (offered.length === 0) firstField.current?.focus();
  }, []);

  const join = useSingleFlight(async () => {
    if (!code) {
      return setProblem(
        t(
          'A room code is {length, number} letters, with no vowels or digits. Look at the host’s screen again.',
          {
            length: CODE_LENGTH,
          },
        ),
      );
    }
    const own = offered.find((seat) => seat.name.toLowerCase() === name.trim().toLowerCase());
    if (own) return location.replace(seatHash(own));
    setProblem(undefined);
    setJoining(true);
    const seatCode = (canTransfer && transfer.seatCode.trim()) || undefined;
    const joined = await toResult(joinRoom(SERVER, code, { name, seatCode }));
    setJoining(false);
    if (!joined.ok) {
      updateIfOutdated(joined);
      if (['name-taken', 'locked'].includes(joined.code)) setTransfer({ code, name, seatCode: '' });
      return setProblem(explain(joined));
    }
    const { token, seat } = joined.value;
    const saved = { code, token, seat: seat.seat, name: seat.name, at: Date.now() };
    saveSeat(saved);
    openSeatPage(joined.value, seatHash(saved));
  });

  return (
    <Page title={t('Join a room')} actions={<LanguageButton inBar />}>
      <div class="room-join stack">
        {offered.map((seat) => (
          <a key={seat.token} class="button primary large" href={seatHash(seat)}>
            <span>
              {typedCode === ''
                ? tParts('Back to room {code} as {name}', {
                    code: <bdi>{seat.code}</bdi>,
                    name: <bdi>{seat.name}</bdi>,
                  })
                : tParts('Continue as {name}', { name: <bdi>{seat.name}</bdi> })}
            </span>
          </a>
        ))}
        <Form onSubmit={join}>
          <Labelled label={t('Room code')}>
            {(control) => (
              <input
                {...control}
                class="input room-code"
                ref={linkedCode ? null : firstField}
                value={typedCode}
                dir="ltr"
                autocomplete="off"
                autocapitalize="characters"
                spellcheck={false}
                onInput={(event) => setTypedCode(event.currentTarget.value)}
              />
            )}
          </Labelled>
          <Labelled label={t('Your name')} note={t('Everyone in the room will see it.')}>
            {(control) => (
              <input
                {...control}
                ref={linkedCode ? firstField : null}
                value={name}
                dir="auto"
                maxLength={MAX_NAME_LENGTH}
                autocomplete="nickname"
                autocapitalize="words"
                enterKeyHint="go"
                spellcheck={false}
                onInput={(event) => setName(event.currentTarget.value)}
              />
            )}
          </Labelled>
          <Problem message={problem} />
          {canTransfer && (
            <Labelled
              label={t('Already in this room? Type your seat code')}
              note={t('It is under Settings on your other device, or the host can give it to you.')}
            >
              {(control) => (
                <input
                  {...control}
                  value={transfer.seatCode}
                  dir="ltr"
                  inputMode="numeric"
                  autocomplete="off"
                  onInput={(event) => setTransfer({ ...transfer, seatCode: event.currentTarget.value })}
                />
              )}
            </Labelled>
          )}
          <Button look={offered.length > 0 ? 'large' : 'primary large'}>
            {isJoining ? t('Joining…') : t('Join')}
          </Button>
        </Form>
      </div>
    </Page>
  );
}
