import type { Host } from '../../../client/host.ts';
import type { Outcome } from '../../../core/result.ts';
import { t } from '../../../i18n/messages.ts';
import type { PlannedGame } from '../../../play/bingo/programme/programme.ts';
import { currentGame, extendInterval, gameToCome, stageOf } from '../../../play/bingo/programme/schedule.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { askToLeaveGame } from '../../bingo/caller/next-item.ts';
import { gameSetup, type HallEvening, isInPlay, leaveGame } from './hall-evening.ts';
import { hallEvening, saveHallEvening } from './hall-evening-store.ts';
import { withLogo } from './hall-logo.ts';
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
  const isPlaying = isInPlay(before, host.room) && host.room.phase !== 'ended';
  const isSure = await askToLeaveGame((isPlaying && host.view) || undefined, {
    detail: t('It is not finished, and you cannot come back to it. Its calls and winners so far are kept.'),
    yes: t('Move on'),
  });
  if (!isSure) return DONE;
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
  const { programme } = schedule;
  const setupOf = (planned: PlannedGame) => withLogo(gameSetup(programme, planned, evening), programme.logo);
  if (game) return startGame(host, await setupOf(game));
  const isRunning = host.room.phase === 'playing' || host.room.phase === 'paused';
  const stopped = next ? await changeGame(host, await setupOf(next)) : isRunning ? await host.end() : DONE;
  return stopped.ok ? sendInterval(host, evening) : stopped;
}

function sendInterval(host: HallHost, { progress: { schedule } }: HallEvening): Promise<Outcome> | Outcome {
  if (schedule?.intervalEnd === undefined) return host.room.interval ? host.interval(null) : DONE;
  // Each phone names the next game in its own language, from the room's set-up.
  return host.interval({ seconds: Math.max(1, Math.round((schedule.intervalEnd - Date.now()) / 1000)) });
}

export async function extendHallInterval(host: HallHost, minutes: number): Promise<Outcome> {
  const { progress, ...saved } = hallEvening(host);
  const schedule = progress.schedule && extendInterval(progress.schedule, minutes, Date.now());
  const evening = { ...saved, progress: { ...progress, schedule } };
  saveHallEvening(evening);
  return sendInterval(host, evening);
}
