import type { ComponentChildren } from 'preact';
import type { Host } from '../../../client/host.ts';
import type { Outcome } from '../../../core/result.ts';
import { t } from '../../../i18n/messages.ts';
import { MODES } from '../../../rooms/modes/catalogue.ts';
import type { Mode, RoomState } from '../../../rooms/protocol.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { ActionButton } from '../action-button.tsx';
import { showRefusal } from '../actions.ts';
import { Clock } from '../clock.tsx';
import { isMatchOver } from '../round.ts';
import { MarkBookButton } from './mark-book-button.tsx';
import { nextDeal } from './match-text.ts';
import type { ScreenProps } from './screen.ts';

const PUZZLE_TEXT = {
  endQuestion: () => ({ title: t('End this round?'), detail: t('Everyone stops, and sees the answer.') }),
  next: (room: RoomState) => (isMatchOver(room) ? t('Play again') : t('Next round')),
};

const ROUND_TEXT: Readonly<Record<Mode, typeof PUZZLE_TEXT>> = {
  race: PUZZLE_TEXT,
  turns: PUZZLE_TEXT,
  paced: {
    ...PUZZLE_TEXT,
    endQuestion: () => ({
      title: t('End it for everyone?'),
      detail: t('Nobody can play on, and the results are final.'),
    }),
  },
  hall: {
    endQuestion: () => ({ title: t('End this game?'), detail: t('No more can be called or claimed.') }),
    next: () => t('Next game'),
  },
};

export async function askToEnd(host: Host): Promise<undefined> {
  const { round, mode } = host.room;
  const isSure = await askToConfirm({
    ...ROUND_TEXT[mode].endQuestion(),
    yes: t('End it'),
    no: t('Keep playing'),
  });
  // It may have ended by itself while the question was open.
  if (isSure && host.room.round === round && host.room.phase !== 'ended') await showRefusal(host.end());
}

async function askToFinish(host: Host): Promise<Outcome | undefined> {
  const isSure = await askToConfirm({
    title: t('Finish the match?'),
    detail: t('No more rounds are played, and the podium is shown.'),
    yes: t('Finish'),
    no: t('Keep playing'),
  });
  return isSure && !isMatchOver(host.room) ? host.finish() : undefined;
}

async function startNext(host: Host): Promise<Outcome | undefined> {
  const { room } = host;
  const isWanted =
    nextDeal(room) !== 'repeat' ||
    (await askToConfirm({
      title: t('Play the words again?'),
      detail: t('Every word in the list has been played, so the players have seen the answers.'),
      yes: t('Play them again'),
      no: t('Cancel'),
    }));
  // Another tab may have started the round while the question was open.
  return isWanted && host.room.round === room.round ? host.start() : undefined;
}

export function RunningControls({ host, children }: { host: Host; children?: ComponentChildren }) {
  const isPaused = host.room.phase === 'paused';
  return (
    <div class="room-controls">
      <ActionButton
        look={isPaused ? 'primary large' : 'large'}
        send={() => (isPaused ? host.resume() : host.pause())}
      >
        {isPaused ? t('Resume') : t('Pause')}
      </ActionButton>
      {children}
      <ActionButton send={() => askToEnd(host)}>
        {host.room.paced ? t('End for everyone') : t('End the round')}
      </ActionButton>
    </div>
  );
}

/** `onNext` replaces the usual start of the next round. */
export function EndedControls({
  host,
  open,
  onNext,
}: ScreenProps & { onNext?: (() => Promise<Outcome>) | undefined }) {
  const { room } = host;
  const needsSecret = nextDeal(room) === 'own-secret';
  const { hasLeaders, hasCards } = MODES[room.mode];
  const isOver = isMatchOver(room);
  return (
    <div class="room-controls">
      {needsSecret ? (
        <Button look="primary large" onClick={() => open('secret')}>
          {t('Next secret')}
        </Button>
      ) : (
        <ActionButton look="primary large" send={onNext ?? (() => startNext(host))}>
          {ROUND_TEXT[room.mode].next(room)}
        </ActionButton>
      )}
      {room.clock && (
        <ActionButton send={() => host.autoAdvance(null)}>
          {t('Stop the countdown')} <Clock member={host} />
        </ActionButton>
      )}
      {hasLeaders && !hasCards && !isOver && (
        <ActionButton send={() => askToFinish(host)}>{t('Finish the match')}</ActionButton>
      )}
      {isOver && !hasCards && <MarkBookButton host={host} />}
      <Button onClick={() => open('results')}>{t('Results')}</Button>
      {!needsSecret && !room.clock && <Button onClick={() => open('change')}>{t('Another game')}</Button>}
    </div>
  );
}
