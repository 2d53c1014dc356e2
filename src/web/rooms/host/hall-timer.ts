import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Host } from '../../../client/host.ts';
import type { CallTimer } from '../../bingo/caller/caller-table.ts';
import { callerSettings, setCaller } from '../../bingo/caller/settings.ts';
import { isTalking } from '../../bingo/caller/speech.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { showRefusal } from '../actions.ts';

/** Time enough for a request to reach the server before it calls. */
const LEAD_TIME_MS = 1000;

export function stopHallTimer(host: Host<'bingo'>): void {
  if (host.room.seconds && host.room.phase === 'playing') showRefusal(host.pause());
}

/** In a room the server keeps the pace. Whether balls are entered by hand is this device's choice. */
export function useHallTimer(host: Host<'bingo'>): CallTimer {
  const { clock, seconds, phase } = host.room;
  const isByHand = useValue(callerSettings).pace === 'hand';
  const due = clock && 'due' in clock ? clock.due : undefined;
  const unanswered = useRef(0);

  async function sendPace(wanted: number | null) {
    unanswered.current++;
    await showRefusal(host.pace(wanted));
    unanswered.current--;
  }

  // Setting the pace restarts the wait, which holds back a call that would interrupt the voice.
  useLayoutEffect(() => {
    if (due === undefined || !seconds) return;
    const timer = setTimeout(
      () => {
        // The old pace must not replace one that the host has just chosen.
        if (isTalking() && host.online && unanswered.current === 0) sendPace(seconds);
      },
      (host.msLeft ?? 0) - Math.min(LEAD_TIME_MS, seconds * 500),
    );
    return () => clearTimeout(timer);
  }, [due, seconds]);

  return {
    pace: seconds ?? (isByHand ? 'hand' : 'tap'),
    state: phase === 'paused' ? 'paused' : seconds ? 'running' : 'stopped',
    start: () => showRefusal(host.resume()),
    stop: () => stopHallTimer(host),
    setPace(pace) {
      setCaller({ pace });
      sendPace(typeof pace === 'number' ? pace : null);
    },
  };
}
