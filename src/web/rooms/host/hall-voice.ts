import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Host } from '../../../client/host.ts';
import type { BingoView } from '../../../games/bingo/rules.ts';
import type { RoomState } from '../../../rooms/protocol.ts';
import { hush, isTalking, say, sayChange, sayOpening } from '../../bingo/caller/speech.ts';
import { describeClaims, isClaimed } from '../hall-news.ts';
import { report } from '../status.tsx';

/** Time enough for a request to reach the server before it calls. */
const NOTICE_MS = 1000;

export function useSpeech({ round, hall }: RoomState, view: BingoView): void {
  const heard = useRef<{ view: BingoView; round: number }>(undefined);
  useLayoutEffect(() => hush, []);
  useLayoutEffect(() => {
    const before = heard.current?.round === round ? heard.current.view : undefined;
    heard.current = { view, round };
    if (before && isClaimed(view) && !isClaimed(before)) say('Bingo!', 'en');
    else if (before) sayChange(view, before, (prize) => describeClaims(prize, hall));
    else if (view.called.length === 0) sayOpening(view);
  }, [view, round]);
}

/**
 * Gives a function that sets the server's pace. Setting a pace starts its wait afresh, so the same pace
 * is also set again whenever the next call would cut the voice short.
 */
export function usePace(host: Host<'bingo'>): (seconds: number | null) => void {
  const { clock, seconds } = host.room;
  const due = clock && 'due' in clock ? clock.due : undefined;
  const unanswered = useRef(0);

  async function setPace(wanted: number | null) {
    unanswered.current++;
    await report(host.pace(wanted));
    unanswered.current--;
  }

  useLayoutEffect(() => {
    if (due === undefined || !seconds) return;
    const notice = Math.min(NOTICE_MS, seconds * 500);
    const timer = setTimeout(
      () => {
        // The old pace must not overtake one that the host has just chosen.
        if (isTalking() && host.online && unanswered.current === 0) setPace(seconds);
      },
      (host.msLeft ?? 0) - notice,
    );
    return () => clearTimeout(timer);
  }, [due, seconds]);
  return setPace;
}
