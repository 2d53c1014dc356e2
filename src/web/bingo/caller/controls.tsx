import type { ComponentChildren } from 'preact';
import type { Outcome } from '../../../core/result.ts';
import { t } from '../../../i18n/messages.ts';
import { enterCall, nextStep } from '../../../play/bingo/table.ts';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { useKeys } from '../../ui/keys.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { callPlayer } from './call-player.ts';
import type { CallerTable } from './caller-table.ts';
import { HandEntry } from './hand-entry.tsx';
import type { Pace } from './settings.ts';
import { sayCall, voiceSettings } from './speech.ts';

/** A presenter's remote sends the last two. */
const DRAW_KEYS = [' ', 'Enter', 'ArrowRight', 'PageDown'];
const TIMER_SECONDS = [3, 5, 8, 12, 20, 30];

export type Panel = 'check' | 'take-back';

interface ControlsProps {
  readonly table: CallerTable;
  /** Shows the reason if a move is refused. */
  readonly report: (acting: Outcome | Promise<Outcome>) => void;
  readonly open: (panel: Panel) => void;
  readonly moreControls?: ComponentChildren;
  readonly nextGame: ComponentChildren;
}

export function Controls({ table, report, open, moreControls, nextGame }: ControlsProps) {
  const { view, timer } = table;
  const { speak } = useValue(voiceSettings);
  const hasPlayer = useValue(callPlayer) !== undefined;
  const step = nextStep(table);
  const isTimed = typeof timer.pace === 'number';
  const isTyping = timer.pace === 'hand' && timer.state !== 'paused';

  function advance() {
    if (timer.state === 'running') timer.stop();
    else if (isTimed || timer.state === 'paused') timer.start();
    else report(table.play(''));
  }

  useKeys((key) => {
    const advances = step === 'call' && !isTyping && DRAW_KEYS.includes(key);
    if (advances) advance();
    return advances;
  });

  function label() {
    if (timer.state === 'running') return t('Pause');
    if (timer.state === 'paused') return t('Resume');
    if (isTimed) return t('Start the timer');
    if (hasPlayer) return t('Draw a song');
    if (view.byPicture) return t('Draw a picture');
    return view.format.kind === 'words' ? t('Draw a word') : t('Draw a ball');
  }

  function mainControl() {
    if (step === 'next-game') return nextGame;
    if (step === 'call' && isTyping) {
      return <HandEntry view={view} onEnter={(typed) => report(enterCall(table, typed))} />;
    }
    // "Give the prize" is on the banner, where a tap that was meant to draw cannot land on it.
    return (
      <Button
        look="primary large"
        disabled={step === 'give-prize'}
        onClick={step === 'check-claims' ? () => open('check') : advance}
      >
        {step === 'check-claims' ? t('Check the claims') : label()}
      </Button>
    );
  }

  const hasCalls = view.called.length > 0;
  return (
    <div class="caller-controls">
      <div class="caller-main">{mainControl()}</div>
      <Select
        label={t('Pace')}
        value={timer.pace}
        options={paceOptions(timer.pace)}
        onChange={timer.setPace}
      />
      <div class="caller-others">
        <Button onClick={() => open('check')}>{t('Check a card')}</Button>
        <Button disabled={!hasCalls} onClick={() => open('take-back')}>
          {t('Take back')}
        </Button>
        {speak && !hasPlayer && (
          <Button disabled={!hasCalls} onClick={() => sayCall(view)}>
            {t('Say again')}
          </Button>
        )}
        {moreControls}
      </div>
    </div>
  );
}

/** A program may have set a room to a pace that is not among the usual ones. */
function paceOptions(current: Pace): (readonly [Pace, string])[] {
  const timed = [...new Set([...TIMER_SECONDS, current])].filter((pace) => typeof pace === 'number');
  return [
    ['tap', t('Draw by tap')],
    ['hand', t('Enter by hand')],
    ...timed.map(
      (seconds) =>
        [seconds, t('{seconds, plural, one {Every # second} other {Every # seconds}}', { seconds })] as const,
    ),
  ];
}
