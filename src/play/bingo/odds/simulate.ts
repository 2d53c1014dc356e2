import { sample, seededRandom } from '../../../core/random.ts';
import { ballsOf } from '../../../games/bingo/card.ts';
import { TICKETS_IN_STRIP } from '../../../games/bingo/format.ts';
import type { Pattern } from '../../../games/bingo/patterns.ts';
import type { Series } from '../../../games/bingo/series.ts';
import { ballsToDraw } from '../../../games/bingo/skip.ts';
import type { Chances } from './exact.ts';

const MAX_GAMES = 20_000;
const MIN_GAMES = 300;
/** Shapes looked at and balls shuffled, over all games. */
const WORK_BUDGET = 6_000_000;
/** A few cards are dealt afresh for each game from this many, so that no single deal biases the result. */
const MIN_CARDS_DEALT = 3000;

/** Plays real cards, including strips, against seeded draws. The same question always gets the same answer. */
export function simulatedChances(
  series: Series,
  { shapes }: Pattern,
  cards: number,
  skipped: readonly number[],
): Chances & { games: number } {
  const { rows, columns } = series.format;
  const pool = ballsToDraw(series, skipped).map((ball, index) =>
    typeof ball === 'number' ? ball : index + 1,
  );
  const balls = pool.length;
  const places = rows * columns;
  const dealt = Math.min(series.limit, Math.max(cards, MIN_CARDS_DEALT));
  const table = ballTable(series, dealt);
  const affordable = Math.floor(WORK_BUDGET / (cards * shapes.length + balls * 4) / 100) * 100;
  const games = Math.max(MIN_GAMES, Math.min(MAX_GAMES, affordable));
  const random = seededRandom('odds', 'simulation');
  const callOf = new Uint16Array(series.format.balls + 1);
  const endings = new Array<number>(balls + 1).fill(0);
  let ties = 0;

  /** The call that completes a card, or any later one than `limit` if it is not complete by then. */
  function winningCall(card: number, limit: number): number {
    let earliest = Infinity;
    for (const shape of shapes) {
      let call = 0;
      for (const place of shape) {
        call = Math.max(call, callOf[table[card * places + place] ?? 0] ?? 0);
        if (call > limit) break;
      }
      earliest = Math.min(earliest, call);
    }
    return earliest;
  }

  for (let game = 0; game < games; game++) {
    for (const [index, ball] of sample(balls, balls, random).entries()) callOf[pool[ball] ?? 0] = index + 1;
    const first = TICKETS_IN_STRIP * random.below(Math.floor((dealt - cards) / TICKETS_IN_STRIP) + 1);
    let ending = balls;
    let winners = 0;
    for (let card = first; card < first + cards; card++) {
      const call = winningCall(card, ending);
      if (call > ending) continue;
      winners = call === ending ? winners + 1 : 1;
      ending = call;
    }
    endings[ending] = (endings[ending] ?? 0) + 1;
    if (winners > 1) ties++;
  }

  let ended = 0;
  const byCall = endings.map((count) => {
    ended += count;
    return ended / games;
  });
  return { byCall, tie: ties / games, games };
}

/** Every card's places in a row, each as its ball's number from 1, or 0 where there is none. */
function ballTable(series: Series, cards: number): Uint16Array {
  const { format } = series;
  const numberOf = new Map(ballsToDraw(series).map((ball, index) => [ball, index + 1]));
  const places = format.rows * format.columns;
  const table = new Uint16Array(cards * places);
  for (let index = 0; index < cards; index++) {
    const balls = ballsOf(format, series.card(index + 1));
    table.set(
      balls.map((ball) => (ball === null ? 0 : (numberOf.get(ball) ?? 0))),
      index * places,
    );
  }
  return table;
}
