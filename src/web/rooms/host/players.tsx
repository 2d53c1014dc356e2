import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Host } from '../../../client/host.ts';
import type { Outcome } from '../../../core/result.ts';
import { localize, t } from '../../../i18n/messages.ts';
import type { PlayerRow } from '../../../rooms/protocol.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Form, Problem, TextField } from '../../ui/fields.tsx';
import { useSingleFlight } from '../../ui/use-single-flight.ts';
import { showRefusal } from '../actions.ts';
import { SeatCode } from '../seat-code.tsx';
import { teamTitle } from '../teams.tsx';
import { describePlayer } from './player-rows.ts';
import type { ScreenProps } from './screen.ts';
import { teamNumbers } from './team-lists.tsx';

const MAX_LISTED = 50;
const MIN_PLAYERS_FOR_SEARCH = 10;

export function Players({ host }: ScreenProps) {
  const [search, setSearch] = useState('');
  const [allowed, setAllowed] = useState<string>();
  const { players } = host;
  const query = search.trim().toLowerCase();
  const found = query ? players.filter(({ name }) => name.toLowerCase().includes(query)) : players;
  const count = players.length;
  const away = players.filter(({ here }) => !here).length;
  return (
    <>
      <p>
        {away > 0
          ? t('{count, plural, one {# player} other {# players}}, {away, number} away.', { count, away })
          : t('{count, plural, one {# player} other {# players}}.', { count })}
      </p>
      <details class="room-folded">
        <summary>{t('Allow a name that was refused')}</summary>
        <NameForm
          label={t('Name to allow')}
          action={t('Allow')}
          send={(name) => host.allowName(name)}
          onDone={setAllowed}
        />
        <p class="note" role="status">
          {allowed
            ? t('{name} can join now.', { name: allowed })
            : t('The filter for rude names sometimes refuses a real one.')}
        </p>
      </details>
      {(count >= MIN_PLAYERS_FOR_SEARCH || search) && (
        <TextField label={t('Find a name')} value={search} onChange={setSearch} />
      )}
      <ul class="room-players" tabIndex={-1}>
        {found.slice(0, MAX_LISTED).map((row) => (
          <PlayerItem key={row.seat} {...{ host, row }} />
        ))}
      </ul>
      {found.length > MAX_LISTED && (
        <p class="note">
          {t('And {count, number} more. Type part of a name to find them.', {
            count: found.length - MAX_LISTED,
          })}
        </p>
      )}
    </>
  );
}

interface NameFormProps {
  readonly label: string;
  readonly action: string;
  readonly initial?: string;
  readonly send: (name: string) => Promise<Outcome>;
  readonly onDone: (name: string) => void;
}

function NameForm({ label, action, initial = '', send, onDone }: NameFormProps) {
  const [name, setName] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const submit = useSingleFlight(async () => {
    const outcome = await send(name);
    setProblem(outcome.ok ? undefined : localize(outcome));
    if (outcome.ok) onDone(name.trim());
  });
  return (
    <Form onSubmit={submit}>
      <div class="field-and-button">
        <TextField label={label} value={name} onChange={setName} />
        <Button look="primary">{action}</Button>
      </div>
      <Problem message={problem} />
    </Form>
  );
}

function PlayerItem({ host, row }: { host: Host; row: PlayerRow }) {
  const { seat, name } = row;
  const [task, setTask] = useState<'rename' | 'move' | 'done'>();
  const item = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (task === 'rename' || task === 'done')
      item.current?.querySelector<HTMLElement>('input, button')?.focus();
  }, [task]);

  async function remove() {
    const isSure = await askToConfirm({
      title: t('Remove {name}?', { name }),
      detail: t('Their results go too. Lock the room to keep them from joining again.'),
      yes: t('Remove'),
      no: t('Cancel'),
    });
    if (!isSure) return;
    const list = item.current?.parentElement;
    await showRefusal(host.remove(seat));
    list?.focus();
  }

  const rowButton = (text: string, label: string, onClick: () => void) => (
    <button type="button" class="button quiet" aria-label={label} onClick={onClick}>
      {text}
    </button>
  );
  return (
    <li ref={item}>
      {task === 'rename' ? (
        <NameForm
          label={t('New name for {name}', { name })}
          action={t('Save')}
          initial={name}
          send={(newName) => host.rename(seat, newName)}
          onDone={() => setTask('done')}
        />
      ) : (
        <>
          <p>
            <b dir="auto">{name}</b> <span class="note">{describePlayer(row, host.room.mode)}</span>
          </p>
          <span>
            {host.room.teams && (
              <select
                class="input room-team-choice"
                aria-label={t('Team of {name}', { name })}
                value={row.team}
                onChange={(event) => showRefusal(host.setTeam(seat, Number(event.currentTarget.value)))}
              >
                {teamNumbers(host.room.teams.count).map((team) => (
                  <option key={team} value={team}>
                    {teamTitle(team)}
                  </option>
                ))}
              </select>
            )}
            {rowButton(t('Rename'), t('Rename {name}', { name }), () => setTask('rename'))}
            {rowButton(t('Seat code'), t('Seat code for {name}', { name }), () =>
              setTask(task === 'move' ? undefined : 'move'),
            )}
            {rowButton(t('Remove'), t('Remove {name}', { name }), remove)}
          </span>
          {task === 'move' && <SeatCode room={host.code} name={name} request={() => host.seatCode(seat)} />}
        </>
      )}
    </li>
  );
}
