import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { joinRoom } from '../../../client/player.ts';
import { MAX_NAME_LENGTH } from '../../../rooms/protocol.ts';
import { CODE_LENGTH, readRoomCode } from '../../../rooms/room-code.ts';
import { Button } from '../../ui/button.tsx';
import { Form, Labelled, Problem } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import { attempt, moveIn } from '../connected.tsx';
import { SERVER } from '../server.tsx';
import { keepSeat, keptSeats, seatHash } from './kept-seats.ts';

export const JOIN_TITLE = 'Join a room';
/** Yesterday's room has most likely expired. Its code still brings the seat back if not. */
const OFFERED_MS = 12 * 3_600_000;
const NOT_A_CODE = `A room code is ${CODE_LENGTH} letters, with no vowels or digits. Look at the host’s screen again.`;

export function JoinForm({ code: given }: { code: string | undefined }) {
  const [typed, setTyped] = useState(given ?? '');
  const [name, setName] = useState('');
  const [problem, setProblem] = useState<string>();
  const [isJoining, setJoining] = useState(false);
  const first = useRef<HTMLInputElement>(null);
  const code = readRoomCode(typed);
  const kept = useValue(keptSeats);
  const offered =
    typed === ''
      ? kept.filter(({ at }) => at > Date.now() - OFFERED_MS).slice(0, 1)
      : kept.filter((seat) => seat.code === code);
  useLayoutEffect(() => {
    if (offered.length === 0) first.current?.focus();
  }, []);

  const join = useSingleFlight(async () => {
    if (!code) return setProblem(NOT_A_CODE);
    const own = offered.find((seat) => seat.name.toLowerCase() === name.trim().toLowerCase());
    if (own) return location.replace(seatHash(own));
    setProblem(undefined);
    setJoining(true);
    const joined = await attempt(joinRoom(SERVER, code, { name }));
    setJoining(false);
    if (!joined.ok) return setProblem(joined.message);
    const { token, seat } = joined.value;
    const taken = { code, token, seat: seat.seat, name: seat.name, at: Date.now() };
    keepSeat(taken);
    moveIn(joined.value, seatHash(taken));
  });

  return (
    <Page title={JOIN_TITLE}>
      <div class="room-door stack">
        {offered.map((seat) => (
          <a key={seat.token} class="button primary large" href={seatHash(seat)}>
            <span>
              {typed === '' ? `Back to room ${seat.code}` : 'Carry on'} as <bdi>{seat.name}</bdi>
            </span>
          </a>
        ))}
        <Form onSubmit={join}>
          <Labelled label="Room code">
            {(control) => (
              <input
                {...control}
                class="input room-code"
                ref={given ? null : first}
                value={typed}
                autocomplete="off"
                autocapitalize="characters"
                spellcheck={false}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            )}
          </Labelled>
          <Labelled label="Your name" note="Everyone in the room will see it.">
            {(control) => (
              <input
                {...control}
                ref={given ? first : null}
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
          <Button look={offered.length > 0 ? 'large' : 'primary large'}>
            {isJoining ? 'Joining…' : 'Join'}
          </Button>
        </Form>
      </div>
    </Page>
  );
}
