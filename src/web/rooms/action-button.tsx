import type { ComponentProps } from 'preact';
import type { Outcome } from '../../core/result.ts';
import { Button } from '../ui/button.tsx';
import { useAction } from './actions.ts';

interface ActionButtonProps extends Omit<ComponentProps<typeof Button>, 'onClick'> {
  /** Gives undefined if nothing was sent, as when the user cancels. */
  readonly send: () => Promise<Outcome | undefined>;
}

/** Sends a request to the room, and shows it as pending until it is answered. */
export function ActionButton({ send, ...button }: ActionButtonProps) {
  const [run, isPending] = useAction(send);
  return (
    <span class="room-action" aria-busy={isPending}>
      <Button {...button} onClick={() => run()} />
    </span>
  );
}
