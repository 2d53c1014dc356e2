import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps {
  readonly look?: 'primary' | 'quiet' | 'large' | 'primary large';
  readonly disabled?: boolean | undefined;
  /** Takes quick repeated presses, as a pager does. Others ignore the second half of a double tap. */
  readonly repeatable?: boolean;
  /** The icon that comes before the text for an early reader. */
  readonly cue?: 'hint' | 'give-up' | 'review' | 'share' | 'clue';
  /** With none, the button submits its form. */
  readonly onClick?: (event: MouseEvent) => void;
  readonly children: ComponentChildren;
}

export function Button({ look, disabled, repeatable, cue, onClick, children }: ButtonProps) {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={`button ${look ?? ''}`}
      data-repeatable={repeatable || undefined}
      data-cue={cue}
      {...{ disabled, onClick }}
    >
      {children}
    </button>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** Shows the label too, where the screen is wide enough. */
  readonly labelled?: boolean;
  readonly onClick: () => void;
}

export function IconButton({ icon, label, labelled, onClick }: IconButtonProps) {
  return (
    <Button look="quiet" onClick={onClick}>
      <Icon name={icon} />
      <span class={labelled ? 'wide-only' : 'visually-hidden'}>{label}</span>
    </Button>
  );
}
