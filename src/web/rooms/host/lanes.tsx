import type { ComponentChildren } from 'preact';
import type { Status } from '../../../core/game.ts';
import type { PlayerRow } from '../../../rooms/protocol.ts';
import { Icon } from '../../ui/icon.tsx';
import { TeamDot } from '../teams.tsx';
import { laneColumns } from './player-rows.ts';
import './lanes.css';

/** In a low window, more lanes than this are drawn smaller and without their scores. */
const MAX_LARGE_LANES = 12;

interface LanesProps {
  readonly count: number;
  readonly maxColumns?: number | undefined;
  readonly children: ComponentChildren;
}

/** The players' progress bars, in a race or a self-paced room. */
export function Lanes({ count, maxColumns = Infinity, children }: LanesProps) {
  return (
    <ul
      class={count > MAX_LARGE_LANES ? 'room-lanes compact' : 'room-lanes'}
      style={{ '--columns': Math.min(laneColumns(count), maxColumns) }}
    >
      {children}
    </ul>
  );
}

interface LaneProps {
  readonly row: PlayerRow;
  readonly status: Status;
  /** From 0 to 1. */
  readonly progress: number;
  /** What follows the name. */
  readonly children: ComponentChildren;
}

export function Lane({ row: { name, team }, status, progress, children }: LaneProps) {
  return (
    <li class={status} style={{ '--progress': `${Math.round(progress * 100)}%` }}>
      <TeamDot team={team} />
      {status === 'won' && <Icon name="tick" />}
      <bdi>{name}</bdi> {children}
    </li>
  );
}
