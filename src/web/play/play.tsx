import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Status } from '../../core/game.ts';
import type { GameId } from '../../games/catalogue.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { BoardDraft, BoardProps } from '../boards/game-ui.ts';
import { preferences as devicePreferences } from '../preferences.ts';
import { focusGame } from '../ui/game-focus.ts';
import { keepFocus } from '../ui/grid.ts';
import { LineDrawing } from '../ui/icon.tsx';
import { useResultHold } from '../ui/input-guard.ts';
import { createStore, useValue } from '../ui/subscriptions.ts';
import { Confetti } from './confetti.tsx';
import type { PlayProps } from './play-props.ts';
import { sound } from './sounds.ts';
import { useExtras } from './use-extras.ts';
import { useMoves } from './use-moves.ts';
import './play.css';

/** One puzzle on a stage. Give it a new `key` for each puzzle. */
export function Play<Id extends GameId>(props: PlayProps<Id>) {
  const { ui, playable, advice } = props;
  const { view, status, answer } = playable;
  const [unsavedDraft] = useState(() => createStore<BoardDraft>({}));
  const draft = props.draft ?? unsavedDraft;
  const preferences = { ...useValue(devicePreferences), ...props.overrides };
  const { pencil } = useValue(draft);
  const { extras, isWaiting } = useExtras(playable, preferences, pencil !== undefined);
  const { play, pending, refused: lastRefused, clearRefusal } = useMoves(playable);
  const before = usePrevious(view, status);
  const isOver = status !== 'playing';
  const justEnded = isOver && before?.status === 'playing';

  useLayoutEffect(() => {
    if (before) sound(isOver ? status : ui.tone(view, before.view));
  }, [before]);
  useResultHold(justEnded);
  // The controls that held the focus have gone. No button takes it, or an extra key would press it.
  useLayoutEffect(focusGame, [isOver]);
  useLayoutEffect(() => {
    if (!advice) return;
    clearRefusal();
    // Left on the Hint button, the focus would take the Enter that is meant for the next guess.
    focusGame();
  }, [advice]);
  if (isWaiting) return null;

  const wording = extras?.wordingOf(ui, view, preferences) ?? ui.wording;
  const refused = isOver || pending !== undefined ? undefined : lastRefused;
  const latest = (before && wording.move(view, before.view)) || wording.opening(view);
  const announcement = isOver
    ? wording.ending(view, status, answer)
    : [latest, props.turnNotice].filter(Boolean).join(' ');
  const message = (
    <p class={`message ${refused ? 'problem' : status}`} role="status">
      <span key={refused?.count}>{refused ? localize(refused.refusal) : (advice?.text ?? announcement)}</span>
      {pending !== undefined && <small class="sending">{t('Sending your move…')}</small>}
    </p>
  );
  const plain: BoardProps<Id> = {
    ...{ view, status, answer, play, pending, message, advice, draft, preferences },
    hand: (seat) => playable.hand?.(seat),
    locked: isOver || !!props.locked,
    ending: isOver && (
      <div class="ending">
        {extras?.answerSpeaker(props)}
        {props.ending}
      </div>
    ),
    extras: {},
  };
  const isPencilOn = extras?.isPencilOn(plain, props) ?? !!pencil;
  return (
    <div class="play" data-early-reader={preferences.earlyReader}>
      <div class="strip">
        {props.statusBar}
        {props.hasPencil && ui.hasPencil && !isOver && (
          <button
            type="button"
            class={isPencilOn ? 'button pencil primary' : 'button pencil quiet'}
            aria-pressed={isPencilOn}
            onMouseDown={keepFocus}
            onClick={() => draft.set({ ...draft.get(), pencil: !isPencilOn })}
          >
            <LineDrawing path="M4 20l1-5L16 4l4 4L9 19zM13 7l4 4" />
            <span class="wide-only">{t('Pencil')}</span>
          </button>
        )}
      </div>
      <div class="table" aria-busy={pending !== undefined}>
        <ui.Board {...(extras?.extendBoard(plain, props) ?? plain)} />
      </div>
      {justEnded && status === 'won' && <Confetti />}
    </div>
  );
}

/** The view and status before the latest change, or undefined until there has been one. */
function usePrevious<View>(view: View, status: Status) {
  type Snapshot = { view: View; status: Status };
  const snapshots = useRef<{ now: Snapshot; before?: Snapshot }>({ now: { view, status } });
  const { now } = snapshots.current;
  // A room may send the same view again, which is no move.
  const isSame =
    now.status === status && (now.view === view || JSON.stringify(now.view) === JSON.stringify(view));
  if (!isSame) snapshots.current = { now: { view, status }, before: now };
  return snapshots.current.before;
}
