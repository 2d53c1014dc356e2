import type { Host } from '../../../client/host.ts';
import type { Outcome } from '../../../core/result.ts';
import { gameNumber } from '../../../play/bingo/programme/programme.ts';
import { currentGame, extendInterval, gameToCome, stageOf } from '../../../play/bingo/programme/schedule.ts';
import { gameTitle } from '../../../play/bingo/programme/wording.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { askToMoveOn } from '../../bingo/caller/moving-on.ts';
import { gameSetup, type HallEvening, isInPlay, leaveGame } from './hall-evening.ts';
import { hallEvening, saveHallEvening } from './hall-evening-store.ts';
import { uploadMedia } from './upload-media.ts';

type HallHost = Host<'bingo'>;

const DONE: Outcome = { ok: true };

async function changeGame(host: HallHost, setup: Setup): Promise<Outcome> {
  const changed = await host.change({ ...setup, seconds: host.room.seconds ?? undefined });
  if (changed.ok) await uploadMedia(host, setup);
  return changed;
}

/** The pace is kept. A timer starts paused, so that players can find their next card. */
export async function startGame(host: HallHost, setup: Setup): Promise<Outcome> {
  const changed = await changeGame(host, setup);
  const started = changed.ok ? await host.start() : changed;
  return started.ok && host.room.seconds ? host.pause() : started;
}

/** Goes to the programme's next item. If the current game failed to start, it starts that instead. */
export async function moveHallOn(host: HallHost): Promise<Outcome> {
  const before = hallEvening(host);
  const isPlaying = isInPlay(before, host.room);
  if (!(await askToMoveOn(isPlaying && host.room.phase !== 'ended' ? (host.view ?? undefined) : undefined)))
    return DONE;
  const latest = hallEvening(host);
  // Another tab may have moved on while the question was open.
  if (latest.progress.schedule?.current?.id !== before.progress.schedule?.current?.id) return DONE;
  const isUnstarted = stageOf(latest.progress.schedule) === 'game' && !latest.current;
  // Saving first means that a reload or a lost connection leaves a step that can be repeated.
  const evening = { ...(isUnstarted ? latest : leaveGame(latest, Date.now())), round: host.room.round + 1 };
  saveHallEvening(evening);
  return showInRoom(host, evening);
}

async function showInRoom(host: HallHost, evening: HallEvening): Promise<Outcome> {
  const { schedule } = evening.progress;
  if (!schedule) return DONE;
  const [game, next] = [currentGame(schedule), gameToCome(schedule)];
  if (game) return startGame(host, gameSetup(schedule.programme, game, evening));
  const isRunning = host.room.phase === 'playing' || host.room.phase === 'paused';
  const stopped = next
    ? await changeGame(host, gameSetup(schedule.programme, next, evening))
    : isRunning
      ? await host.end()
      : DONE;
  return stopped.ok ? sendInterval(host, evening) : stopped;
}

function sendInterval(host: HallHost, { progress: { schedule } }: HallEvening): Promise<Outcome> | Outcome {
  if (schedule?.intervalEnd === undefined) return host.room.interval ? host.interval(null) : DONE;
  const next = gameToCome(schedule);
  return host.interval({
    seconds: Math.max(1, Math.round((schedule.intervalEnd - Date.now()) / 1000)),
    next: next && gameTitle(gameNumber(schedule.programme, next), next.colour),
  });
}

export async function extendHallInterval(host: HallHost, minutes: number): Promise<Outcome> {
  const { progress, ...saved } = hallEvening(host);
  const schedule = progress.schedule && extendInterval(progress.schedule, minutes, Date.now());
  const evening = { ...saved, progress: { ...progress, schedule } };
  saveHallEvening(evening);
  return sendInterval(host, evening);
}
