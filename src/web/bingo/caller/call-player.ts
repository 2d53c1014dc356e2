import { useLayoutEffect } from 'preact/hooks';
import type { Ball } from '../../../games/bingo/format.ts';
import { createStore } from '../../ui/subscriptions.ts';

/** Plays each call in place of the voice. The screens then hide the call until the caller reveals it. */
export interface CallPlayer {
  play(ball: Ball): void;
  stop(): void;
  /** Timers wait while it is true. */
  isPlaying(): boolean;
}

export const callPlayer = createStore<CallPlayer | undefined>(undefined);

/** Uses `player` for as long as the component is mounted. */
export function useCallPlayer(player: CallPlayer | undefined): void {
  useLayoutEffect(() => {
    if (!player) return;
    callPlayer.set(player);
    return () => {
      player.stop();
      callPlayer.set(undefined);
    };
  }, [player]);
}
