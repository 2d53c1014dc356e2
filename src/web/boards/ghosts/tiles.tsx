import type { ComponentChildren } from 'preact';
import { columnName, type Tile, tileName } from '../../../games/ghosts/board.ts';
import { t } from '../../../i18n/messages.ts';
import { useGrid } from '../../ui/grid.ts';
import './tiles.css';

export interface TileFace {
  /** Follows the tile's name for a screen reader. */
  readonly label: string;
  readonly look: string;
  readonly content?: ComponentChildren;
  readonly isLocked?: boolean;
}

interface TilesProps {
  readonly size: number;
  readonly face: (name: string, tile: Tile) => TileFace;
  /** The name of the tile whose flip is not yet answered. */
  readonly pending?: string | undefined;
  readonly onPress: (name: string) => void;
}

/** A square of tiles with its columns lettered and its rows numbered. */
export function Tiles({ size, face, pending, onPress }: TilesProps) {
  const grid = useGrid(t('Tiles'));
  const lanes = Array.from({ length: size }, (_, index) => index);
  const heading = (text: string | number) => (
    <span key={text} aria-hidden="true">
      {text}
    </span>
  );
  return (
    <div {...grid.group} class="tiles" dir="ltr" style={{ '--size': size }}>
      {['', ...lanes.map(columnName)].map(heading)}
      {lanes.flatMap((row) => [
        heading(row + 1),
        ...lanes.map((column) => {
          const name = tileName({ row, column });
          const { label, look, content, isLocked } = face(name, { row, column });
          return (
            <button
              {...grid.button(row * size + column)}
              key={name}
              class={`tile ${look}`}
              aria-label={`${name}, ${label}`}
              aria-disabled={!!isLocked}
              data-pending={name === pending || undefined}
              onClick={() => isLocked || onPress(name)}
            >
              {content}
            </button>
          );
        }),
      ])}
    </div>
  );
}
