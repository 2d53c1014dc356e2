import type { ComponentChildren } from 'preact';
import { NUMBER_FORMATS } from '../../games/bingo/format.ts';
import type { GameId } from '../../games/catalogue.ts';
import { Ball } from '../boards/bingo/ball.tsx';
import { Code, Mark } from '../boards/bulls/marks.tsx';
import { Candy, Ghost } from '../boards/ghosts/art.tsx';
import { Balloons } from '../boards/hangman/balloons.tsx';

/** The picture on each game's lid, put together from the game's own pieces. */
export const COVERS: Readonly<Record<GameId, ComponentChildren>> = {
  hangman: (
    <>
      <Balloons lives={6} maxLives={6} />
      <b class="blanks">P_AY</b>
    </>
  ),
  bulls: (
    <>
      <span class="herd">
        <Mark kind="bull" />
        <Mark kind="cow" />
      </span>
      <span class="code">
        <Code symbols={[...'3762']} />
      </span>
    </>
  ),
  ghosts: (
    <>
      <Candy />
      <Ghost />
      <Candy />
    </>
  ),
  bingo: [7, 42, 68].map((ball) => <Ball key={ball} format={NUMBER_FORMATS[75]} ball={ball} />),
};
