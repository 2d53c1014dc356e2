import type { GameId } from '../../../games/catalogue.ts';
import type { VariantView } from '../../../games/variants.ts';
import type { BoardDraft, BoardProps } from '../../boards/game-ui.ts';
import { cycleMark } from '../../boards/pencil-marks.ts';
import type { Store } from '../../ui/subscriptions.ts';
import type { PlayProps } from '../play-props.ts';
import './pencil.css';

/** A wrong flip loses a logic puzzle, so there the pencil is on until it is put down. */
export function isPencilOn<Id extends GameId>(
  { view, draft }: BoardProps<Id>,
  { ui, hasPencil }: PlayProps<Id>,
): boolean {
  const isOnAtFirst = ui.id === 'ghosts' && (view as VariantView).variant === 'logic';
  return !!hasPencil && (draft.get().pencil ?? isOnAtFirst);
}

export function toggleMark(draft: Store<BoardDraft>, name: string): void {
  const latest = draft.get();
  draft.set({ ...latest, marks: cycleMark(latest.marks ?? {}, name) });
}
