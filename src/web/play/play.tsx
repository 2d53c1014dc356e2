import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Status } from '../../core/game.ts';
import type { Playable } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { HandOf, ViewOf } from '../../games/games.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { BoardHint, GameUi } from '../boards/game-ui.ts';
import { Confetti } from './confetti.tsx';
import { sound } from './sounds.ts';
import { useMoves } from './use-moves.ts';
import './play.css';

interface PlayProps<Id extends GameId> {
  readonly kit: GameUi<Id>;
  /** A game on this device or in a room. The caller draws `Play` again when it changes. */
  readonly table: Playable<ViewOf<Id>> & { hand?(seat: number): HandOf<Id> | undefined };
  readonly locked?: boolean;
  /** Added to each move's announcement: whose turn it is, say. */
  readonly afterword?: string | undefined;
  /** The row above the board. */
  readonly strip?: ComponentChildren;
  /** What to offer once the game is over. */
  readonly ending?: ComponentChildren;
  /** Takes the place of the announcement. */
  readonly advice?: BoardHint | undefined;
}

/** One puzzle on a stage. Give it a new `key` for each puzzle. */
export function Play<Id extends GameId>({
  kit,
  table,
  locked,
  afterword,
  strip,
  ending,
  advice,
}: PlayProps<Id>) {
  const { view, status, answer } = table;
  const frame = useRef<HTMLDivElement>(null);
  const { play, pending, refused: lastRefused, clearRefusal } = useMoves(table);
  const before = useBefore(view, status);
  const isOver = status !== 'playing';
  const justEnded = isOver && before?.status === 'playing';

  useLayoutEffect(() => {
    if (before) sound(isOver ? status : kit.tone(view, before.view));
  }, [before]);
  useLayoutEffect(() => {
    // The controls that held the focus have gone. No button takes it, or one key too many would press it.
    if (!document.querySelector('dialog[open]')) frame.current?.focus({ preventScroll: true });
  }, [isOver]);
  useLayoutEffect(() => {
    if (!advice) return;
    clearRefusal();
    // Left on the Hint button, the focus would take the Enter that is meant for the next guess.
    frame.current?.focus({ preventScroll: true });
  }, [advice]);

  const { wording, Board } = kit;
  const refused = isOver || pending !== undefined ? undefined : lastRefused;
  const news = (before && wording.move(view, before.view)) || wording.opening(view);
  const said = isOver ? wording.ending(view, status, answer) : [news, afterword].filter(Boolean).join(' ');
  const message = (
    <p class={`message ${refused ? 'problem' : status}`} role="status">
      <span key={refused?.count}>{refused ? localize(refused.refusal) : (advice?.text ?? said)}</span>
      {pending !== undefined && <small class="sending">{t('Sending your move…')}</small>}
    </p>
  );
  return (
    <div class="play" ref={frame} tabIndex={-1}>
      <div class="strip">{strip}</div>
      <div class="table" aria-busy={pending !== undefined}>
        <Board
          {...{ view, status, answer, play, pending, message, advice }}
          hand={(seat) => table.hand?.(seat)}
          locked={isOver || !!locked}
          ending={isOver && <div class="ending">{ending}</div>}
        />
      </div>
      {justEnded && status === 'won' && <Confetti />}
    </div>
  );
}

/** How things stood before the latest change, or undefined until there has been one. */
function useBefore<View>(view: View, status: Status) {
  type Moment = { view: View; status: Status };
  const moments = useRef<{ now: Moment; before?: Moment }>({ now: { view, status } });
  const { now } = moments.current;
  // A room may send the same view again, which is no move.
  const isSame =
    now.status === status && (now.view === view || JSON.stringify(now.view) === JSON.stringify(view));
  if (!isSame) moments.current = { now: { view, status }, before: now };
  return moments.current.before;
}
