import { symbolsOf } from '../../../games/bulls/peg-names.ts';
import type { GameId } from '../../../games/catalogue.ts';
import type { VariantView } from '../../../games/variants.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { t, tParts } from '../../../i18n/messages.ts';
import type { PlayerRow } from '../../../rooms/protocol.ts';
import { CodeText } from '../../boards/bulls/peg.tsx';
import { Confetti } from '../../play/confetti.tsx';
import { viewWording } from '../../play/view-wording.ts';
import { Speaker } from '../../speech/speaker.tsx';
import { useResultHold } from '../../ui/input-guard.ts';
import { scrolling } from '../../ui/scrolling.ts';
import { Clock } from '../clock.tsx';
import { Leaderboard } from '../leaderboard.tsx';
import { hasTotals, roundTitle, showsPodium } from '../round.ts';
import { useGameUi } from '../use-game-ui.ts';
import { Lane, Lanes } from './lanes.tsx';
import { chooseLanes, describeLane, describeOutcome } from './player-rows.ts';
import { PodiumScreen } from './podium.tsx';
import { PuzzlePreview } from './puzzle-preview.tsx';
import { gameSettings } from './room-form.ts';
import { EndedControls, RunningControls } from './round-controls.tsx';
import type { ScreenProps } from './screen.ts';
import { TeamScores } from './team-scores.tsx';

/** With more lanes than this, the puzzle is drawn smaller. */
const CROWDED_LANES = 30;

// i18n-ignore: CSS classes
const puzzleClass = (view: object) => ('picture' in view ? 'room-puzzle pictured' : 'room-puzzle');
const variantOf = (view: object) => (view as VariantView).variant;

export function RaceScreen(props: ScreenProps) {
  const isEnded = props.host.room.phase === 'ended';
  useResultHold(isEnded);
  return isEnded ? <RaceOutcome {...props} /> : <RaceProgress {...props} />;
}

function RaceProgress({ host, form }: ScreenProps) {
  const { room, view, players } = host;
  const ui = useGameUi(room.game);
  const lanes = chooseLanes(players);
  const { finished = 0, solved = 0 } = room.tally ?? {};
  if (!view) return null;
  return (
    <div
      class={`room-screen room-race ${lanes.length > CROWDED_LANES ? 'crowded' : ''}`}
      data-game={room.game}
      data-variant={variantOf(view)}
    >
      <div class="room-heading">
        <h2>{roundTitle(room)}</h2>
        <p>
          {t('{finished, number} of {players, number} done, {solved, number} solved', {
            finished,
            players: room.participants,
            solved,
          })}
        </p>
        <Clock member={host} />
      </div>
      <section class={puzzleClass(view)} {...scrolling(t('The puzzle'))}>
        <PuzzlePreview game={room.game} view={view} answer={undefined} clue={room.display?.clue} />
        {room.spoken && <Speaker key={room.round} {...room.spoken} isClue words={gameSettings(form).words} />}
        {!room.spoken && <p class="soft">{ui && viewWording(ui.id, ui.wording, view).opening(view)}</p>}
      </section>
      <section
        {...scrolling(
          lanes.length < players.length
            ? t('The {count, number} who are ahead', { count: lanes.length })
            : t('Progress'),
        )}
      >
        {hasTotals(room) && <TeamScores host={host} />}
        <Lanes count={lanes.length}>
          {lanes.map((row) => (
            <RaceLane key={row.seat} row={row} game={room.game} />
          ))}
        </Lanes>
      </section>
      <RunningControls host={host} />
    </div>
  );
}

function RaceLane({ row, game }: { row: PlayerRow; game: GameId }) {
  const { status = 'playing', progress = 0 } = row.race ?? {};
  return (
    <Lane {...{ row, status, progress }}>
      <span class="visually-hidden">
        {status === 'won' ? t('Solved.') : formatNumber(progress, { style: 'percent' })}
      </span>{' '}
      <small>{describeLane(row, game)}</small>
    </Lane>
  );
}

function RaceOutcome(props: ScreenProps) {
  const { room, view, answer, players } = props.host;
  const leaders = room.leaders.total.filter(({ solved }) => solved > 0);
  const [winner, tied] = room.podium ? leaders.filter(({ rank }) => rank === 1) : [];
  const isSoleWinner = winner && !tied;
  if (!view) return null;
  if (showsPodium(room)) {
    return (
      <PodiumScreen {...props}>
        {answer && (
          <p>
            {tParts('The last answer: {answer}', {
              answer: (
                <b>
                  <CodeText text={answer} symbols={symbolsOf(view)} />
                </b>
              ),
            })}
          </p>
        )}
      </PodiumScreen>
    );
  }
  return (
    <div class="room-screen room-outcome" data-game={room.game} data-variant={variantOf(view)}>
      <div class={isSoleWinner ? 'room-heading centred' : 'room-heading'}>
        <h2>{roundTitle(room)}</h2>
        {isSoleWinner && <b class="room-badge winner">{t('{name} wins!', { name: winner.name })}</b>}
        <p role="status">{describeOutcome(players)}</p>
      </div>
      <section class={puzzleClass(view)} {...scrolling(t('The puzzle'))}>
        <PuzzlePreview game={room.game} view={view} answer={answer} clue={room.display?.clue} />
        {!answer && variantOf(view) === 'adversary' && (
          <p>{t('The adversary ended on different secrets. Each player’s screen shows their own.')}</p>
        )}
      </section>
      <section
        class={hasTotals(room) ? 'room-leaderboards pair' : 'room-leaderboards'}
        style={{ '--rows': leaders.length + (room.teams ? 2 : 0) }}
        {...scrolling(t('Leaderboards'))}
      >
        <TeamScores host={props.host} />
        <Leaderboard room={room} scope="round" title={t('This round')} />
        {hasTotals(room) && <Leaderboard room={room} scope="total" title={t('So far')} />}
      </section>
      <EndedControls {...props} />
      {winner && <Confetti />}
    </div>
  );
}
