import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Host } from '../../../client/host.ts';
import { counted, listed } from '../../../core/text.ts';
import { formatNumber } from '../../../i18n/format.ts';
import type { PlayerRow } from '../../../rooms/protocol.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Form, Problem, TextField } from '../../ui/fields.tsx';
import { ordinal } from '../scores.tsx';
import { report } from '../status.tsx';
import type { ScreenProps } from './screen.ts';

const MOST_LISTED = 50;
const FEWEST_TO_SEARCH = 10;

export function Players({ host }: ScreenProps) {
  const [search, setSearch] = useState('');
  const { players } = host;
  const wanted = search.trim().toLowerCase();
  const found = wanted ? players.filter(({ name }) => name.toLowerCase().includes(wanted)) : players;
  const away = players.filter(({ here }) => !here).length;
  return (
    <>
      <p>
        {counted(players.length, 'player')}
        {away > 0 && `, ${formatNumber(away)} away`}.
      </p>
      {(players.length >= FEWEST_TO_SEARCH || search) && (
        <TextField label="Find a name" value={search} onChange={setSearch} />
      )}
      <ul class="room-players" tabIndex={-1}>
        {found.slice(0, MOST_LISTED).map((row) => (
          <PlayerLine key={row.seat} {...{ host, row }} />
        ))}
      </ul>
      {found.length > MOST_LISTED && (
        <p class="note">
          And {formatNumber(found.length - MOST_LISTED)} more. Type part of a name to find them.
        </p>
      )}
    </>
  );
}

function PlayerLine({ host, row }: { host: Host; row: PlayerRow }) {
  const { seat, name, here, total, cards } = row;
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const line = useRef<HTMLLIElement>(null);
  const isRenaming = draft !== undefined;
  const hasRenamed = useRef(false);
  useLayoutEffect(() => {
    hasRenamed.current ||= isRenaming;
    if (hasRenamed.current) line.current?.querySelector<HTMLElement>('input, button')?.focus();
  }, [isRenaming]);

  async function rename() {
    const outcome = await host.rename(seat, draft ?? name);
    setProblem(outcome.ok ? undefined : outcome.message);
    if (outcome.ok) setDraft(undefined);
  }

  async function remove() {
    const detail = 'Their results go too. Lock the room to keep them from joining again.';
    if (!(await askToConfirm({ title: `Remove ${name}?`, detail, yes: 'Remove', no: 'Let them stay' })))
      return;
    const list = line.current?.parentElement;
    await report(host.remove(seat));
    list?.focus();
  }

  const facts = [
    !here && 'away',
    cards.length > 0 && `${cards.length === 1 ? 'card' : 'cards'} ${listed(cards)}`,
    host.room.mode === 'race' && total?.solved && `${ordinal(total.rank)}, ${total.solved} solved`,
  ];
  return (
    <li ref={line}>
      {isRenaming ? (
        <Form onSubmit={rename}>
          <div class="field-and-button">
            <TextField label={`New name for ${name}`} value={draft} onChange={setDraft} />
            <Button look="primary">Save</Button>
          </div>
          <Problem message={problem} />
        </Form>
      ) : (
        <>
          <p>
            <b dir="auto">{name}</b> <span class="note">{facts.filter(Boolean).join('; ')}</span>
          </p>
          <Button look="quiet" onClick={() => setDraft(name)}>
            Rename<span class="unseen"> {name}</span>
          </Button>
          <Button look="quiet" onClick={remove}>
            Remove<span class="unseen"> {name}</span>
          </Button>
        </>
      )}
    </li>
  );
}
