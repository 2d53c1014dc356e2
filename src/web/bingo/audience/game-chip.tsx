import { COLOUR_TABLE, type Colour } from '../../../games/bingo/colours.ts';
import { gameTitle } from '../../../play/bingo/programme/labels.ts';
import './stage.css';

/** A game's number and colour, on that colour. */
export function GameChip({ number, colour }: { number: number; colour: Colour }) {
  return (
    <b class="game-chip" style={{ background: COLOUR_TABLE[colour].tint }}>
      {gameTitle(number, colour)}
    </b>
  );
}
