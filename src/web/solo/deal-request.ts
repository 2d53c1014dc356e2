// Runs on the page or in a worker, so requests and replies are plain data.
import { ok, type Result } from '../../core/result.ts';
import type { GameRecord } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { OptionsOf } from '../../games/games.ts';
import type { FilteredEntries } from '../../games/word-options.ts';
import {
  type Dealer,
  dealFirst,
  dealNext,
  followList,
  type PuzzleOutcome,
  type RunStep,
} from '../../play/list-run/deal.ts';
import type { ListRun } from '../../play/list-run/list-run.ts';
import type { GameSettings } from '../boards/game-ui.ts';
import { loadWords } from '../lists/word-source.ts';

const MAX_UNUSABLE_EXAMPLES = 3;

export type DealAction =
  /** With `fitOptions`, options that were chosen for another list are dropped if they do not suit this one. */
  | { readonly type: 'start'; readonly seed?: string | undefined; readonly fitOptions?: true }
  | { readonly type: 'step'; readonly run: ListRun; readonly step: RunStep; readonly outcome: PuzzleOutcome }
  | { readonly type: 'follow'; readonly run: ListRun };

export interface DealReply<Id extends GameId> {
  readonly options: OptionsOf<Id>;
  readonly run: ListRun;
  /** Absent where no puzzle was dealt. */
  readonly record?: GameRecord | undefined;
  readonly unusable?: { readonly count: number; readonly examples: FilteredEntries['unusable'] };
}

export async function handleDeal<Id extends GameId>(
  dealer: Dealer<OptionsOf<Id>, object, unknown> & { readonly id: Id },
  settings: GameSettings<Id>,
  action: DealAction,
): Promise<Result<DealReply<Id>>> {
  const list = settings.words && (await loadWords(settings.words));
  if (list?.ok === false) return list;
  let { options } = settings;
  if (list && action.type === 'start' && action.fitOptions) {
    options = (await import('../../play/fit-options.ts')).fitOptions(dealer.id, options, list.value.words);
  }
  const input = { ...options, ...list?.value };
  if (action.type === 'follow') return ok({ options, run: followList(dealer, input, action.run) });
  const dealt =
    action.type === 'start'
      ? dealFirst(dealer, input, action.seed)
      : dealNext(dealer, input, action.run, action.step, action.outcome);
  if (!dealt.ok) return dealt;
  const { run, session, unusable } = dealt.value;
  const examples = unusable.slice(0, MAX_UNUSABLE_EXAMPLES);
  return ok({ options, run, record: session?.record(), unusable: { count: unusable.length, examples } });
}
