import { GAME_IDS } from '../games/catalogue.ts';
import { localDate } from '../play/daily/calendar.ts';
import { summarise } from '../play/statistics/summary.ts';
import { outputCanvas } from './display/display.ts';
import { jsonLine, printMessage, writeLines } from './output.ts';
import { type GameSummary, statisticsPage } from './screens/statistics.ts';
import type { Warn } from './store/folder.ts';
import { Statistics } from './store/statistics.ts';

export function readSummaries(warn: Warn): GameSummary[] {
  const results = new Statistics(warn).all();
  const today = localDate(new Date());
  const variantsOf = (game: string) =>
    new Set(results.flatMap((result) => (result.game === game && result.variant) || []));
  // A variant has a summary only once it has been played, after those of the plain games.
  return [
    ...GAME_IDS.map((game) => ({ game, ...summarise(results, game, today) })),
    ...GAME_IDS.flatMap((game) =>
      [...variantsOf(game)]
        .sort()
        .map((variant) => ({ game, variant, ...summarise(results, game, today, variant) })),
    ),
  ];
}

export function showStats({ json }: { json?: true }): Promise<void> {
  const summaries = readSummaries(printMessage);
  return writeLines(json ? summaries.map(jsonLine) : statisticsPage(summaries, outputCanvas()));
}
