import type { ComponentChildren } from 'preact';
import { t } from '../../../i18n/messages.ts';
import { stageOf } from '../../../play/bingo/programme/schedule.ts';
import { Button } from '../../ui/button.tsx';
import { useAudience } from '../audience/channel.ts';
import type { Scene } from '../audience/scene.ts';
import { Stage } from '../audience/stage.tsx';
import './caller.css';

const EXTRA_MINUTES = 5;

interface BetweenScreenProps {
  readonly scene: Scene;
  /** The button that moves the programme on. */
  readonly next: ComponentChildren;
  readonly onExtend: (minutes: number) => void;
  readonly onRecord: () => void;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** The caller's screen before, between and after a programme's games, on this device and in a room. */
export function BetweenScreen({ scene, next, onExtend, onRecord, children }: BetweenScreenProps) {
  const stage = stageOf(scene.progress.schedule);
  useAudience(scene);
  return (
    <div class="calling">
      <Stage scene={scene} />
      <div class="caller-controls">
        {stage === 'closing' ? (
          <Button look="primary large" onClick={onRecord}>
            {t('Winners and record')}
          </Button>
        ) : (
          next
        )}
        {stage === 'interval' && (
          <Button onClick={() => onExtend(EXTRA_MINUTES)}>
            {t('Add {minutes, plural, one {# minute} other {# minutes}}', { minutes: EXTRA_MINUTES })}
          </Button>
        )}
        {children}
      </div>
    </div>
  );
}
