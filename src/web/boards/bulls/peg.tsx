import type { Peg as PegLook } from '../../../games/bulls/presets.ts';
import './peg.css';

const SHAPES: Readonly<Record<PegLook['shape'], string>> = {
  circle: 'M16 2a14 14 0 1 0 .01 0z',
  triangle: 'M16 1l15 27H1z',
  square: 'M3 3h26v26H3z',
  star: 'M16 1l5 9 10 2.5-6.5 8 .8 10.5-9.3-4-9.3 4 .8-10.5L1 12.5 11 10z',
  diamond: 'M16 1l15 15-15 15L1 16z',
  cross: 'M10 2h12v8h8v12h-8v8H10v-8H2V10h8z',
};

/** A peg has its own colour and shape, and carries the letter that types it. */
export function Peg({ symbol, peg }: { symbol: string; peg: PegLook }) {
  const isLow = peg.shape === 'triangle' || peg.shape === 'star';
  return (
    <svg class="peg" viewBox="0 0 32 32" role="img" aria-label={peg.name()} data-colour={peg.colour}>
      <path d={SHAPES[peg.shape]} />
      <text x="16" y={isLow ? 23 : 20.5}>
        {symbol}
      </text>
    </svg>
  );
}
