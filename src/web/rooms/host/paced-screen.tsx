import type { Host } from '../../../client/host.ts';
import { t } from '../../../i18n/messages.ts';
import type { PlayerRow } from '../../../rooms/protocol.ts';
import { Button } from '../../ui/button.tsx';
import { useResultHold } from '../../ui/input-guard.ts';
import { scrolling } from '../../ui/scrolling.ts';
import { Deadline } from '../deadline.tsx';
import { MODE_TEXT } from '../modes.ts';
import { Invitation } from './invitation.tsx';
import { Lane, Lanes } from './lanes.tsx';
import { chooseLanes } from './player-rows.ts';
import { PodiumScreen } from './podium.tsx';
import { RunningControls } from './round-controls.tsx';
import type { ScreenProps } from './screen.ts';
import { TeamScores } from './team-scores.tsx';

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
          <PacedLanes host={host} maxColumns={2} />
        </section>
        {controls}
      </div>
    );
  }
  return (
    <div class="room-screen">
      <Heading host={host} />
      <TeamScores host={host} />
      <section {...scrolling(t('Progress'))}>
        <PacedLanes host={host} />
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

function PacedLanes({ host, maxColumns }: { host: Host; maxColumns?: number }) {
  const lanes = chooseLanes(host.players);
  const hidden = host.players.length - lanes.length;
  return (
    <Lanes count={lanes.length} maxColumns={maxColumns}>
      {lanes.map((row) => (
        <PacedLane key={row.seat} row={row} words={host.room.paced?.words ?? 1} />
      ))}
      {hidden > 0 && <li class="lost">{t('and {count, number} more', { count: hidden })}</li>}
    </Lanes>
  );
}

function PacedLane({ row, words }: { row: PlayerRow; words: number }) {
  const { done = 0, isFinished } = row.paced ?? {};
  return (
    <Lane row={row} status={isFinished ? 'won' : 'playing'} progress={done / words}>
      <small>
        {isFinished ? t('done', {}, 'player') : t('{done, number} of {words, number}', { done, words })}
      </small>
    </Lane>
  );
}
