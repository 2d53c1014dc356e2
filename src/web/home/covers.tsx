import type { ComponentChildren } from 'preact';
import { NUMBER_FORMATS } from '../../games/bingo/format.ts';
import type { GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { Ball } from '../boards/bingo/ball.tsx';
import { Code, Mark } from '../boards/bulls/marks.tsx';
import { Candy, Ghost } from '../boards/ghosts/art.tsx';
import { HangmanPicture } from './hangman-picture.tsx';

/** The picture on each game's tile, made from the game's own pieces. */
export const COVERS: Readonly<Record<GameId, () => ComponentChildren>> = {
  hangman: () => (
    <>
      <HangmanPicture />
      <b class="blanks">{t('P_AY', {}, 'a short word with one letter missing')}</b>
    </>
  ),
  bulls: () => (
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
  ghosts: () => (
    <>
      <Candy />
      <Ghost />
      <Candy />
    </>
  ),
  bingo: () => [7, 42, 68].map((ball) => <Ball key={ball} format={NUMBER_FORMATS[75]} ball={ball} />),
};
