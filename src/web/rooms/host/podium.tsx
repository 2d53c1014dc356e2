import type { ComponentChildren } from 'preact';
import { formatList, formatNumber } from '../../../i18n/format.ts';
import { allOf, t } from '../../../i18n/messages.ts';
import { Confetti } from '../../play/confetti.tsx';
import { scrolling } from '../../ui/scrolling.ts';
import { teamPodium } from '../finish.ts';
import { teamColours, teamTitle } from '../teams.tsx';
import { EndedControls } from './round-controls.tsx';
import type { ScreenProps } from './screen.ts';
import { formatPoints } from './team-scores.tsx';
import './podium.css';

const MAX_NAMES_ON_STEP = 4;

interface Place {
  readonly rank: number;
  readonly name: string;
  readonly score: string;
  readonly team?: number;
}

/** The end of a match. `children` go above the podium: the last round's answer. */
export function PodiumScreen({ children, ...props }: ScreenProps & { children?: ComponentChildren }) {
  const { room } = props.host;
  const players = (room.podium ?? []).map(
    ({ rank, name, solved }): Place => ({ rank, name, score: t('{solved, number} solved', { solved }) }),
  );
  const teams = teamPodium(room.teams?.scores ?? []).map(
    ({ rank, team, points }): Place => ({
      rank,
      team,
      name: teamTitle(team),
      score: t('{points} solved each', { points: formatPoints(points) }),
    }),
  );
  const places = room.teams ? teams : players;
  return (
    <div class="room-screen room-finish">
      <h2 aria-live="polite">{describeWinners(places)}</h2>
      {children}
      <section {...scrolling(t('Podium'))}>
        <ol class="room-podium">
          {[...new Set(places.map(({ rank }) => rank))].map((rank) => (
            <Step key={rank} rank={rank} places={places.filter((place) => place.rank === rank)} />
          ))}
        </ol>
      </section>
      {room.teams && players.length > 0 && (
        <p>
          {t('Top players: {names}', {
            names: allOf(players.slice(0, MAX_NAMES_ON_STEP).map(({ name }) => name)),
          })}
        </p>
      )}
      <EndedControls {...props} />
      {places.length > 0 && <Confetti />}
    </div>
  );
}

function describeWinners(places: readonly Place[]): string {
  const [name, ...others] = places.filter(({ rank }) => rank === 1).map((place) => place.name);
  if (name === undefined) return t('Well played, everyone!');
  return others.length > 0 ? t('It’s a tie!') : t('{name} wins!', { name });
}

function Step({ rank, places }: { rank: number; places: readonly Place[] }) {
  const names = places.slice(0, MAX_NAMES_ON_STEP).map(({ name }) => name);
  const more = places.length - names.length;
  const [first] = places;
  return (
    <li data-rank={rank} style={places.length === 1 && first?.team ? teamColours(first.team) : undefined}>
      <b class={places.length > 1 ? 'shared' : ''} dir="auto">
        {formatList(more > 0 ? [...names, t('{count, number} more', { count: more })] : names)}
      </b>
      <div>
        <strong>{formatNumber(rank)}</strong> <span>{first?.score}</span>
      </div>
    </li>
  );
}
