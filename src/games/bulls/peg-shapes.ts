import type { Peg } from './presets.ts';

/** Pegs are drawn in a square of this side, on screen and on paper. */
export const PEG_SIZE = 32;
const CIRCLE_CORNERS = 36;

type Corner = readonly [x: number, y: number];

interface PegShape {
  readonly corners: readonly Corner[];
  /** The height of the middle of the peg's letter. */
  readonly letterY: number;
}

const circle = Array.from({ length: CIRCLE_CORNERS }, (_, index): Corner => {
  const angle = (2 * Math.PI * index) / CIRCLE_CORNERS;
  return [16 + 14 * Math.cos(angle), 16 + 14 * Math.sin(angle)];
});

// biome-ignore format: a shape reads best as one line
export const PEG_SHAPES: Readonly<Record<Peg['shape'], PegShape>> = {
  circle: { letterY: 16, corners: circle },
  triangle: { letterY: 19, corners: [[16, 1], [31, 28], [1, 28]] },
  square: { letterY: 16, corners: [[3, 3], [29, 3], [29, 29], [3, 29]] },
  star: { letterY: 18, corners: [[16, 1], [21, 10], [31, 12.5], [24.5, 20.5], [25.3, 31], [16, 27], [6.7, 31], [7.5, 20.5], [1, 12.5], [11, 10]] },
  diamond: { letterY: 16, corners: [[16, 1], [31, 16], [16, 31], [1, 16]] },
  cross: { letterY: 16, corners: [[10, 2], [22, 2], [22, 10], [30, 10], [30, 22], [22, 22], [22, 30], [10, 30], [10, 22], [2, 22], [2, 10], [10, 10]] },
};
