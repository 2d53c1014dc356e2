import { patternTitle } from '../../../games/bingo/patterns.ts';
import { GAME_IDS, type GameId } from '../../../games/catalogue.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { type Report, type ReportWinner, type WordSummary, wordSummaries } from '../../../rooms/report.ts';

/** Each game has its own table, because misses, guesses and flips cannot be compared. */
export function wordsByGame(report: Report): [GameId, WordSummary[]][] {
  const all = wordSummaries(report);
  return GAME_IDS.map((id): [GameId, WordSummary[]] => [id, all.filter(({ game }) => game === id)]).filter(
    ([, words]) => words.length > 0,
  );
}

function describeWinner({ name, card }: ReportWinner): string {
  return name === null ? t('Card {card}', { card }) : t('{name} (card {card})', { name, card });
}

/** A row for each prize. `round` is the round's number in the room, as in the CSV. */
export function prizeRows({ rounds }: Report) {
  return rounds.flatMap(({ prizes }, index) =>
    prizes.map(({ pattern, winners }) => ({
      round: index + 1,
      prize: localize(patternTitle(pattern)),
      winners: winners.map(describeWinner),
      call: winners[0]?.call,
    })),
  );
}
