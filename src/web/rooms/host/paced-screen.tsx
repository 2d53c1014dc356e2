import type { Host } from '../../../client/host.ts';
import { t } from '../../../i18n/messages.ts';
import type { PlayerRow } from '../../../rooms/protocol.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useResultHold } from '../../ui/input-guard.ts';
import { scrolling } from '../../ui/scrolling.ts';
import { Deadline } from '../deadline.tsx';
import { MODE_TEXT } from '../modes.ts';
import { TeamDot } from '../teams.tsx';
import { Invitation } from './invitation.tsx';
import { chooseLanes, laneColumns } from './player-rows.ts';
import { PodiumScreen } from './podium.tsx';
import { RunningControls } from './round-controls.tsx';
import type { ScreenProps } from './screen.ts';
import { TeamScores } from './team-lists.tsx';

/** It shows how far each pupil has come, and never their marks. */
export function PacedScreen(props: ScreenProps) {
  const { host, open } = props;
  const { room } = host;
  const isEnded = room.phase === 'ended';
  useResultHold(isEnded);
  if (isEnded) return <PodiumScreen {...props} />;
  const controls = (
    <RunningControls host={host}>
      <Button onClick={() => open('results')}>{t('Results')}</Button>
    </RunningControls>
  );
  // Over days, pupils keep arriving, so the way in stays on the screen.
  if (room.paced?.days || room.players === 0) {
    return (
      <div class="room-screen room-lobby">
        <Invitation {...props} />
        <section class="room-arrivals" {...scrolling(t('Progress'))}>
          <Heading host={host} />
          <TeamScores host={host} />
          <Lanes host={host} maxColumns={2} />
        </section>
        {controls}
      </div>
    );
  }
  return (
    <div class="room-screen room-paced">
      <Heading host={host} />
      <TeamScores host={host} />
      <section {...scrolling(t('Progress'))}>
        <Lanes host={host} maxColumns={Infinity} />
      </section>
      {controls}
    </div>
  );
}

function Heading({ host }: { host: Host }) {
  const { display, tally, participants } = host.room;
  return (
    <div class="room-heading">
      <h2 dir="auto">{display?.title ?? MODE_TEXT.paced.title()}</h2>
      <p>
        {t('{finished, number} of {players, number} finished', {
          finished: tally?.finished ?? 0,
          players: participants,
        })}
      </p>
      <Deadline member={host} />
    </div>
  );
}

function Lanes({ host, maxColumns }: { host: Host; maxColumns: number }) {
  const lanes = chooseLanes(host.players);
  const hidden = host.players.length - lanes.length;
  return (
    <ul class="room-lanes" style={{ '--columns': Math.min(laneColumns(lanes.length), maxColumns) }}>
      {lanes.map((row) => (
        <Lane key={row.seat} row={row} words={host.room.paced?.words ?? 1} />
      ))}
      {hidden > 0 && <li class="lost">{t('and {count, number} more', { count: hidden })}</li>}
    </ul>
  );
}

function Lane({ row: { name, team, paced }, words }: { row: PlayerRow; words: number }) {
  const { done = 0, isFinished } = paced ?? {};
  return (
    <li
      class={isFinished ? 'won' : 'playing'}
      style={{ '--progress': `${Math.round((done / words) * 100)}%` }}
    >
      <TeamDot team={team} />
      {isFinished && <Icon name="tick" />}
      <bdi>{name}</bdi>{' '}
      <small>
        {isFinished ? t('done', {}, 'player') : t('{done, number} of {words, number}', { done, words })}
      </small>
    </li>
  );
}
