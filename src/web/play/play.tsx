import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Status } from '../../core/game.ts';
import type { Playable } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { HandOf, ViewOf } from '../../games/games.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { BoardDraft, BoardHint, BoardUi } from '../boards/game-ui.ts';
import { focusGame } from '../ui/game-focus.ts';
import { useResultHold } from '../ui/input-guard.ts';
import { createStore, type Store } from '../ui/subscriptions.ts';
import { Confetti } from './confetti.tsx';
import { sound } from './sounds.ts';
import { useMoves } from './use-moves.ts';
import './play.css';

interface PlayProps<Id extends GameId> {
  readonly ui: BoardUi<Id>;
  /** A game on this device or in a room. The caller draws `Play` again when it changes. */
  readonly playable: Playable<ViewOf<Id>> & { hand?(seat: number): HandOf<Id> | undefined };
  readonly locked?: boolean;
  /** Added to each move's announcement: for example, whose turn it is. */
  readonly turnNotice?: string | undefined;
  /** The row above the board. */
  readonly statusBar?: ComponentChildren;
  /** What to offer once the game is over. */
  readonly ending?: ComponentChildren;
  /** Takes the place of the announcement. */
  readonly advice?: BoardHint | undefined;
  /** Where to save a half-typed guess. Without it, one lasts as long as the component. */
  readonly draft?: Store<BoardDraft>;
}

/** One puzzle on a stage. Give it a new `key` for each puzzle. */
export function Play<Id extends GameId>({
  ui: kit,
  playable: table,
  locked,
  turnNotice: afterword,
  statusBar: strip,
  ending,
  advice,
  draft,
}: PlayProps<Id>) {
  const { view, status, answer } = table;
  const [unsavedDraft] = useState(() => createStore<BoardDraft>({}));
  const { play, pending, refused: lastRefused, clearRefusal } = useMoves(table);
  const before = usePrevious(view, status);
  const isOver = status !== 'playing';
  const justEnded = isOver && before?.status === 'playing';

  useLayoutEffect(() => {
    if (before) sound(isOver ? status : kit.tone(view, before.view));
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

  const { wording, Board } = kit;
  const refused = isOver || pending !== undefined ? undefined : lastRefused;
  const latest = (before && wording.move(view, before.view)) || wording.opening(view);
  const announcement = isOver
    ? wording.ending(view, status, answer)
    : [latest, afterword].filter(Boolean).join(' ');
  const message = (
    <p class={`message ${refused ? 'problem' : status}`} role="status">
      <span key={refused?.count}>{refused ? localize(refused.refusal) : (advice?.text ?? announcement)}</span>
      {pending !== undefined && <small class="sending">{t('Sending your move…')}</small>}
    </p>
  );
  return (
    <div class="play">
      <div class="strip">{strip}</div>
      <div class="table" aria-busy={pending !== undefined}>
        <Board
          {...{ view, status, answer, play, pending, message, advice }}
          draft={draft ?? unsavedDraft}
          hand={(seat) => table.hand?.(seat)}
          locked={isOver || !!locked}
          ending={isOver && <div class="ending">{ending}</div>}
        />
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
