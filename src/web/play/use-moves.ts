import { useRef, useState } from 'preact/hooks';
import type { Refusal } from '../../core/result.ts';
import type { Playable } from '../../core/session.ts';

interface RefusedMove<View> {
  /** The view that the move was refused on. The refusal is out of date once the view changes. */
  readonly view: View;
  readonly refusal: Refusal;
  readonly count: number;
}

/** Sends moves one at a time: while one waits for a room's answer, others are dropped and not queued. */
export function useMoves<View>(playable: Playable<View>) {
  const [refused, setRefused] = useState<RefusedMove<View>>();
  const [pending, setPending] = useState<string>();
  // Two keys can arrive between two renders, so the state alone would let the second through.
  const isWaiting = useRef(false);

  async function play(move: string): Promise<boolean> {
    if (isWaiting.current) return false;
    let outcome = playable.play(move);
    if (outcome instanceof Promise) {
      isWaiting.current = true;
      setPending(move);
      outcome = await outcome.finally(() => {
        isWaiting.current = false;
        setPending(undefined);
      });
    }
    const refusal = outcome.ok ? undefined : outcome;
    if (refusal) setRefused((last) => ({ view: playable.view, refusal, count: (last?.count ?? 0) + 1 }));
    return !refusal;
  }

  return {
    play,
    pending,
    refused: refused?.view === playable.view ? refused : undefined,
    clearRefusal: () => setRefused(undefined),
  };
}
