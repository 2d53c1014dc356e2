// The user's own list may have 200,000 entries, and a logic puzzle needs a search, so a worker deals them.

import type { Result } from '../../core/result.ts';
import type { GameRecord } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import { describeUnusable } from '../../games/word-options.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { dealLogicSheet, LogicSheet } from '../../print/logic-sheet.ts';
import '../all-alphabets.ts';
import type { GameSettings, GameUi } from '../boards/game-ui.ts';
import type { WordSource } from '../lists/word-source.ts';
import { createWorkerClient } from '../workers/client.ts';
import { dealDailyLogic } from './deal-daily-logic.ts';
import { type DealAction, type DealReply, handleDeal } from './deal-request.ts';
import type { DealApi } from './deal-worker.ts';
import { listWords } from './list-words.ts';

const worker = createWorkerClient<DealApi>(
  () => new Worker(new URL('./deal-worker.ts', import.meta.url), { type: 'module' }),
);

/** A list that the browser would not store exists only in this page's memory, so the page is the fallback. */
async function withFallback<T>(inWorker: Promise<Result<T>>, onPage: () => Promise<Result<T>>) {
  const reply = await inWorker.catch(console.error);
  return reply && (reply.ok || reply.code !== 'no-list') ? reply : onPage();
}

export function dealInWorker<Id extends GameId>(
  ui: GameUi<Id>,
  settings: GameSettings<Id>,
  action: DealAction,
): Promise<Result<DealReply<Id>>> {
  const reply = worker.call('deal', ui.id, settings, action) as Promise<Result<DealReply<Id>>>;
  return withFallback(reply, () => handleDeal(ui, settings, action));
}

export function dealDailyInWorker<Id extends GameId>(
  ui: GameUi<Id>,
  date: string,
): Promise<Result<GameRecord>> {
  return withFallback(worker.call('dealDailyLogic', ui.id, date), () => dealDailyLogic(ui.game, date));
}

export function dealSheetInWorker(...input: Parameters<typeof dealLogicSheet>): Promise<Result<LogicSheet>> {
  return withFallback(worker.call('dealLogicSheet', ...input), async () =>
    (await import('../../print/logic-sheet.ts')).dealLogicSheet(...input),
  );
}

export function listWordsInWorker(source: WordSource): Promise<Result<string[]>> {
  return withFallback(worker.call('listWords', source), () => listWords(source));
}

export function describeLeftOut({ count, examples }: NonNullable<DealReply<GameId>['unusable']>): string {
  return [
    t('This game leaves out {count, plural, one {# word} other {# words}} of the list.', { count }),
    ...examples.map((example) => localize(describeUnusable(example))),
  ].join(' ');
}
