import { countOf, isFilled } from '../table.ts';
import { type Line, partOf } from './lines.ts';
import { literalSeparator, type Separator } from './separators.ts';

export interface Cards {
  readonly cards: readonly Line[];
  readonly between: string;
  readonly separator: Separator;
}

const PUNCTUATION = /\t| - |[^\p{L}\p{N}\p{M}\s"'’().!?¿¡]{1,20}/gu;
const MAX_CANDIDATES = 8;

/**
 * Quizlet can put a whole set on one line, as in "gato,cat;perro,dog".
 * The separator between cards is the one whose every piece holds the other.
 */
export function cardsOnOneLine(line: Line, limit: number, chosen?: Separator): Cards | undefined {
  const runs = [...new Set(line.body.slice(0, 2000).match(PUNCTUATION))]
    .filter((run) => run !== '-')
    .slice(0, MAX_CANDIDATES);
  // Of a comma and anything else, the comma is the likelier to be part of a definition.
  const ranked = runs.toSorted((a, b) => Number(a === ',') - Number(b === ','));
  for (const between of ranked) {
    const pieces = line.body.split(between, limit).filter(isFilled);
    const allowedGaps = Math.floor(pieces.length / 5);
    const inner = (chosen ? [chosen.text] : ranked).find(
      (run) =>
        !between.includes(run) &&
        pieces[0]?.includes(run) &&
        countOf(pieces, (piece) => !piece.includes(run)) <= allowedGaps,
    );
    if (pieces.length > 1 && inner !== undefined) {
      const separator = { ...literalSeparator(inner), delimits: false };
      return { cards: pieces.map((piece) => partOf(line, piece)), between, separator };
    }
  }
  return undefined;
}

/** A separator between cards may also end each line, as in "gato - cat;". */
export function withoutCardEnds(lines: readonly Line[]): readonly Line[] {
  const ending = /[;,|#~*/\\@$^=]+$/.exec(lines[0]?.body.slice(-20) ?? '')?.[0];
  if (!ending || lines.length < 2 || !lines.slice(0, -1).every(({ body }) => body.endsWith(ending)))
    return lines;
  // Two lines are little evidence: "C#" may be a word.
  if (lines.length === 2 && !/[;,]/.test(ending) && !lines[1]?.body.endsWith(ending)) return lines;
  return lines.map((line) =>
    line.body.endsWith(ending) ? { ...line, body: line.body.slice(0, -ending.length) } : line,
  );
}
