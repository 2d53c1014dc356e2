import { nameCode } from '../../../games/bulls/peg-names.ts';
import { PEG_SHAPES } from '../../../games/bulls/peg-shapes.ts';
import { type Peg as PegLook, pegsOf } from '../../../games/bulls/presets.ts';
import './peg.css';

/** From the middle of a capital down to its baseline. */
const BASELINE_DROP = 4.5;

/** A peg has its own colour and shape, and carries the letter that types it. */
export function Peg({ symbol, peg }: { symbol: string; peg: PegLook }) {
  const { corners, letterY } = PEG_SHAPES[peg.shape];
  return (
    <svg class="peg" viewBox="0 0 32 32" role="img" aria-label={peg.name()} data-colour={peg.colour}>
      <polygon points={corners.join(' ')} />
      <text x="16" y={letterY + BASELINE_DROP}>
        {symbol}
      </text>
    </svg>
  );
}

/** A move or an answer among other text: a row of pegs if the game's `symbols` are pegs, and otherwise the text. */
export function CodeText({
  text,
  symbols = [],
}: {
  text: string;
  symbols?: string | readonly string[] | undefined;
}) {
  const pegs = pegsOf(symbols);
  if (!pegs) return <bdi>{text}</bdi>;
  return (
    <span class="pegs" role="img" aria-label={nameCode(text, symbols)} dir="ltr">
      {[...text].map((symbol, place) => {
        const peg = pegs[symbol];
        return peg ? <Peg key={place} {...{ symbol, peg }} /> : symbol;
      })}
    </span>
  );
}
