import { moveLabel } from '../../coach/wording.ts';
import { symbolsOf } from '../../games/bulls/peg-names.ts';
import { CodeText } from '../boards/bulls/peg.tsx';

/** A move as its board shows it. */
export function MoveText({ move, view }: { move: string; view: object }) {
  return <CodeText text={moveLabel(move, view)} symbols={symbolsOf(view)} />;
}
