import { allPuzzles } from '../../coach/all-puzzles.ts';
import type { CoachedId } from '../../coach/solver.ts';
import type { Puzzle } from '../../core/game.ts';
import { t } from '../../i18n/messages.ts';
import { DETAIL_FIELDS } from '../../words/entry.ts';
import { BadInput, unwrap } from '../failure.ts';

const NOT_WITH_ALL = ['word', ...DETAIL_FIELDS, 'secret', 'at', 'variant'];

/** What `--all` plays. */
export function everyPuzzle(game: CoachedId, options: Record<string, unknown>): Puzzle[] {
  const flag = NOT_WITH_ALL.find((name) => name in options);
  if (flag === undefined) return unwrap(allPuzzles(game, options));
  throw new BadInput(
    t('--all plays every secret, so it cannot be used with --{flag}. Leave one of them out.', { flag }),
  );
}
