import { type Tile, tileName } from '../../../games/ghosts/board.ts';
import { t } from '../../../i18n/messages.ts';
import type { BoardProps } from '../../boards/game-ui.ts';
import type { TileFace } from '../../boards/ghosts/tiles.tsx';
import { Button } from '../../ui/button.tsx';
import type { PlayProps } from '../play-props.ts';
import { isPencilOn, toggleMark } from './pencil.ts';

const DRAWINGS = { out: 'M7 7l10 10M17 7L7 17', in: 'M8 21V4l11 4.5L8 13' };

export function extendGhosts(board: BoardProps<'ghosts'>, play: PlayProps<'ghosts'>): BoardProps<'ghosts'> {
  const { view, status, draft, advice, locked } = board;
  const marks = (status === 'playing' && draft.get().marks) || {};
  const flagged = view.tiles
    .flatMap((kinds, row) => kinds.flatMap((kind, column) => (kind ? [] : tileName({ row, column }))))
    .filter((name) => marks[name] === 'in');

  function shade(tile: Tile): TileFace {
    const mark = marks[tileName(tile)];
    // A hint's figures cover the marks until the next move.
    if (advice?.shade) return advice.shade(tile);
    const plain = { label: t('not flipped'), look: 'unflipped', isLocked: locked };
    if (!mark) return plain;
    return {
      ...plain,
      label: mark === 'out' ? t('not flipped, crossed out') : t('not flipped, flagged'),
      content: (
        <svg class="tile-mark" data-mark={mark} viewBox="0 0 24 24" aria-hidden="true">
          <path d={DRAWINGS[mark]} />
        </svg>
      ),
    };
  }
  async function mark(name: string) {
    toggleMark(draft, name);
    return true;
  }
  async function flipFlagged() {
    // A flip may end the game or the turn, and the next is then refused.
    for (const name of flagged) if (!(await board.play(name))) return;
  }

  const isMarking = isPencilOn(board, play);
  return {
    ...board,
    play: isMarking ? mark : board.play,
    advice: { view, text: advice?.text, shade },
    extras: {
      controls: isMarking && (
        <div class="pencil-help">
          {flagged.length > 0 ? (
            <Button look="primary" disabled={locked} onClick={flipFlagged}>
              {t('{count, plural, one {Flip the flagged tile} other {Flip the # flagged tiles}}', {
                count: flagged.length,
              })}
            </Button>
          ) : (
            <p class="note">{t('Pencil: press a tile to cross it out, and again to flag it.')}</p>
          )}
        </div>
      ),
    },
  };
}
