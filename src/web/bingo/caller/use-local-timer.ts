import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { freshSeed } from '../../../core/random.ts';
import { msg } from '../../../i18n/messages.ts';
import { stored } from '../../storage/stored.ts';
import { useValue } from '../../ui/subscriptions.ts';
import type { CallTimer } from './caller-table.ts';
import { callerSettings, setCaller } from './settings.ts';
import { isTalking } from './speech.ts';

const THIS_WINDOW = freshSeed();
/** How often to look whether the voice has finished. */
const SPEECH_POLL_MS = 500;
/** Another window takes over a call that is this late, as after a reload. */
const TAKEOVER_MS = 2000;
/** A timer that is this late was left when the browser closed, and does not start again. */
const ABANDONED_MS = 10_000;

/** One timer for all windows: any of them can stop it, and only its owner calls. */
const sharedTimer = stored({
  name: 'caller-timer',
  title: msg("Caller's timer"),
  format: 1,
  schema: v.nullable(v.object({ owner: v.string(), due: v.number() })),
  fallback: null,
});

const schedule = (ms: number) => sharedTimer.set({ owner: THIS_WINDOW, due: Date.now() + ms });
const stop = () => sharedTimer.set(null);

export function useLocalTimer(canCall: boolean, draw: () => void): CallTimer & { isOwner: boolean } {
  const { pace } = useValue(callerSettings);
  const run = useValue(sharedTimer);
  const isOwner = run?.owner === THIS_WINDOW;
  const isRunning =
    !!run && typeof pace === 'number' && canCall && (isOwner || Date.now() < run.due + ABANDONED_MS);

  function start() {
    schedule(Number(pace) * 1000);
    draw();
  }

  useLayoutEffect(() => {
    if (!run) return;
    if (!isRunning) return stop();
    const timer = setTimeout(
      () => {
        if (sharedTimer.get()?.due !== run.due) return;
        if (isTalking()) schedule(SPEECH_POLL_MS);
        else start();
      },
      run.due - Date.now() + (isOwner ? 0 : TAKEOVER_MS),
    );
    return () => clearTimeout(timer);
  }, [isRunning, run?.due, pace]);
  useLayoutEffect(() => () => void (sharedTimer.get()?.owner === THIS_WINDOW && stop()), []);

  return {
    pace,
    state: isRunning ? 'running' : 'stopped',
    isOwner,
    start,
    stop,
    setPace(chosen) {
      setCaller({ pace: chosen });
      if (isRunning && typeof chosen === 'number') schedule(chosen * 1000);
    },
  };
}
