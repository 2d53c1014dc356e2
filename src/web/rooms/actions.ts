import { useState } from 'preact/hooks';
import type { Outcome } from '../../core/result.ts';
import { localize } from '../../i18n/messages.ts';
import { notify } from '../ui/notices.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';

/** The action was a second press, or the page already says that the seat is gone. */
const UNREPORTED_CODES = ['too-late', 'closed', 'left', 'moved', 'removed', 'room-gone'];

/** Shows a notice if the room refuses the request. */
export async function showRefusal(request: Promise<Outcome | undefined>): Promise<void> {
  const outcome = await request;
  if (outcome?.ok === false && !UNREPORTED_CODES.includes(outcome.code)) notify(localize(outcome));
}

/** Ignores presses while the request is unanswered. Otherwise they would all arrive after a stall. */
export function useAction<Inputs extends unknown[]>(
  send: (...inputs: Inputs) => Promise<Outcome | undefined>,
) {
  const [isPending, setPending] = useState(false);
  const run = useSingleFlight(async (...inputs: Inputs) => {
    setPending(true);
    await showRefusal(send(...inputs)).finally(() => setPending(false));
  });
  return [run, isPending] as const;
}
