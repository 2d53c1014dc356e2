// i18n-ignore-file: the strings are drawings.
import type { Paint } from '../display/display.ts';

/** A drawing, and under it the order in which it appears: scenery by letter, and then parts 1 to 6. */
interface Picture {
  readonly ink: readonly string[];
  readonly order: readonly string[];
}

const PARTS = 6;

// Each picture has at least 20 marks of scenery, so that each of 26 misses adds something.
const GALLOWS: Picture = {
  ink: [
    '   +-----+ ',
    '   |/    | ',
    '   |     O ',
    '   |    /|\\',
    '   |    / \\',
    '   |       ',
    '=======    ',
  ],
  order: [
    '   ghhhhhh ',
    '   fi    j ',
    '   e     1 ',
    '   d    324',
    '   c    5 6',
    '   b       ',
    'aaaaaaa    ',
  ],
};

const SNOWMAN: Picture = {
  ink: [
    ' *    _    * ',
    '    _|_|_    ',
    '*   (o.o)   *',
    '  \\(  :  )/  ',
    '* (   :   ) *',
    '  (_______)* ',
    '~~~~~~~~~~~~~',
  ],
  order: [
    ' b    6    c ',
    '    66666    ',
    'd   33333   e',
    '  42  2  25  ',
    'f 1   1   1 g',
    '  111111111h ',
    'aaaaaaaaaaaaa',
  ],
};

/**
 * With six lives or fewer the scenery stands from the start. With more it starts as a dotted outline,
 * and the first misses build it.
 */
export function hangmanPicture(misses: number, lives: number, gentle: boolean, paint: Paint): string[] {
  const { ink, order } = gentle ? SNOWMAN : GALLOWS;
  const marks = order.map((line) => [...line].map((step) => ({ step })));
  const scenery = marks
    .flat()
    .filter(({ step }) => step >= 'a')
    .sort((a, b) => a.step.charCodeAt(0) - b.step.charCodeAt(0));
  const building = Math.max(0, lives - PARTS);
  const built = misses >= building ? scenery.length : Math.floor((scenery.length * misses) / building);
  const unbuilt = scenery.slice(built);
  const parts = Math.floor((PARTS * (misses - building)) / (lives - building));
  return marks.map((line, row) =>
    line
      .map((mark, column) => {
        const drawn = ink[row]?.[column] ?? ' ';
        if (unbuilt.includes(mark)) return paint.dim('.');
        if (scenery.includes(mark)) return paint.cyan(drawn);
        return mark.step !== ' ' && Number(mark.step) <= parts ? paint.bold(drawn) : ' ';
      })
      .join(''),
  );
}
