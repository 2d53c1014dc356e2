import { useRef } from 'preact/hooks';
import { COST_UNITS } from '../../../games/cost.ts';
import type { Tile } from '../../../games/ghosts/board.ts';
import { t } from '../../../i18n/messages.ts';
import { useKeys } from '../../ui/keys.ts';
import type { BoardProps } from '../game-ui.ts';
import { Candy, Ghost } from './art.tsx';
import { type TileFace, Tiles } from './tiles.tsx';
import './ghosts.css';

const FACES = {
  ghost: () => ({ label: t('ghost'), content: <Ghost /> }),
  treat: () => ({ label: t('candy'), content: <Candy /> }),
  empty: () => ({ label: t('empty', {}, 'tile') }),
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
  extras,
}: BoardProps<'ghosts'>) {
  const { tiles, found, ghosts, flips, limit, flipped } = view;
  const scene = useRef<HTMLDivElement>(null);
  useKeys((key) => {
    const tile = scene.current?.querySelector<HTMLElement>('[tabindex="0"]');
    const entersBoard = /^Arrow/.test(key) && !scene.current?.contains(document.activeElement);
    if (entersBoard) tile?.focus();
    return entersBoard;
  });

  function face(name: string, { row, column }: Tile): TileFace {
    const kind = tiles[row]?.[column];
    if (kind)
      return {
        ...FACES[kind](),
        // i18n-ignore: class names
        look: `flipped ${kind} ${name === flipped.at(-1) ? 'latest' : ''}`,
        isLocked: true,
      };
    return answer?.split(',').includes(name)
      ? { label: t('a ghost that got away'), look: 'unflipped', content: <Ghost isFaint />, isLocked: true }
      : (advice?.shade?.({ row, column }) ?? {
          label: t('not flipped'),
          look: 'unflipped',
          isLocked: locked,
        });
  }

  return (
    <div class="board ghosts">
      <div class="scene" ref={scene}>
        <Tiles size={tiles.length} face={face} pending={pending} onPress={play} />
      </div>
      <div class="side">
        <div class="ghost-status">
          <span
            class="found-ghosts"
            role="img"
            aria-label={t('{found} of {ghosts, plural, one {# ghost} other {# ghosts}} found', {
              found,
              ghosts,
            })}
            style={{ '--ghosts': ghosts }}
          >
            {Array.from({ length: ghosts }, (_, index) => (
              <Ghost key={index} isFaint={index >= found} />
            ))}
          </span>
          <b>
            {limit === null
              ? COST_UNITS.ghosts.amount(flips)
              : t('{flips} of {limit, plural, one {# flip} other {# flips}}', { flips, limit })}
          </b>
        </div>
        {message}
        {ending || extras.controls}
      </div>
    </div>
  );
}
