import { useRef } from 'preact/hooks';
import { counted } from '../../../core/text.ts';
import type { Tile } from '../../../games/ghosts/board.ts';
import { useKeys } from '../../ui/keys.ts';
import type { BoardProps } from '../game-ui.ts';
import { Candy, Ghost } from './art.tsx';
import { type TileFace, Tiles } from './tiles.tsx';
import './ghosts.css';

const FACES = {
  ghost: { label: 'ghost', content: <Ghost /> },
  treat: { label: 'candy', content: <Candy /> },
  empty: { label: 'empty' },
};

export function GhostsBoard({
  view,
  answer,
  play,
  pending,
  locked,
  message,
  ending,
  advice,
}: BoardProps<'ghosts'>) {
  const { tiles, found, ghosts, flips, limit, flipped } = view;
  const scene = useRef<HTMLDivElement>(null);
  useKeys((key) => {
    const tile = scene.current?.querySelector<HTMLElement>('[tabindex="0"]');
    const entersBoard = key.startsWith('Arrow') && !scene.current?.contains(document.activeElement);
    if (entersBoard) tile?.focus();
    return entersBoard;
  });

  function face(name: string, { row, column }: Tile): TileFace {
    const kind = tiles[row]?.[column];
    if (kind)
      return {
        ...FACES[kind],
        look: `flipped ${kind} ${name === flipped.at(-1) ? 'latest' : ''}`,
        isLocked: true,
      };
    return answer?.split(',').includes(name)
      ? { label: 'a ghost that got away', look: 'unflipped', content: <Ghost isFaint />, isLocked: true }
      : (advice?.shade?.({ row, column }) ?? { label: 'not flipped', look: 'unflipped', isLocked: locked });
  }

  return (
    <div class="board ghosts">
      <div class="scene" ref={scene}>
        <Tiles size={tiles.length} face={face} pending={pending} onPress={play} />
      </div>
      <div class="side">
        <div class="hunt">
          <span
            class="caught"
            role="img"
            aria-label={`${found} of ${counted(ghosts, 'ghost')} found`}
            style={{ '--ghosts': ghosts }}
          >
            {Array.from({ length: ghosts }, (_, index) => (
              <Ghost key={index} isFaint={index >= found} />
            ))}
          </span>
          <b>{limit === null ? counted(flips, 'flip') : `${flips} of ${counted(limit, 'flip')}`}</b>
        </div>
        {message}
        {ending}
      </div>
    </div>
  );
}
