import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import { IconButton } from './button.tsx';
import { focusGame } from './game-focus.ts';

interface DialogProps {
  readonly title: string;
  /** Added to the dialog's own class, to change its size. */
  readonly class?: string | undefined;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. An element marked `autofocus` takes the focus. */
export function Dialog({ title, class: className = '', onClose, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, unlike removing, hands the focus back to where it was.
    return () => {
      dialog?.close();
      focusGame();
    };
  }, []);
  return (
    <dialog class={`dialog ${className}`} ref={element} aria-labelledby={titleId} onCancel={onClose}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t('Close')} onClick={onClose} />
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}
