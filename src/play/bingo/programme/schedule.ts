import * as v from 'valibot';
import { type Refusal, refuse } from '../../../core/result.ts';
import { parseCardId, sameSeries } from '../../../games/bingo/card-id.ts';
import { COLOUR_TABLE } from '../../../games/bingo/colours.ts';
import { msg } from '../../../i18n/messages.ts';
import {
  gameNumber,
  gamesOf,
  itemSchema,
  type PlannedGame,
  type Programme,
  type ProgrammeItem,
  programmeSchema,
} from './programme.ts';

const MS_PER_MINUTE = 60_000;

export const scheduleSchema = v.object({
  programme: programmeSchema,
  /** None before the first item and after the last. A copy, because the programme may be edited meanwhile. */
  current: v.optional(itemSchema),
  /** The ids of the items that have been started. */
  started: v.array(v.string()),
  /** In milliseconds since 1970. */
  intervalEnd: v.optional(v.number()),
});

/** A programme, and how far the evening has got in it. */
export type Schedule = v.InferOutput<typeof scheduleSchema>;

/** An evening without a programme is always in a game. */
export function stageOf(schedule: Schedule | undefined): 'welcome' | 'game' | 'interval' | 'closing' {
  if (!schedule) return 'game';
  return schedule.current?.kind ?? (schedule.started.length === 0 ? 'welcome' : 'closing');
}

export function currentGame(schedule: Schedule | undefined): PlannedGame | undefined {
  return schedule?.current?.kind === 'game' ? schedule.current : undefined;
}

export function itemsToCome({ programme, started }: Schedule): ProgrammeItem[] {
  return programme.items.filter(({ id }) => !started.includes(id));
}

export function gameToCome(schedule: Schedule): PlannedGame | undefined {
  return gamesOf({ items: itemsToCome(schedule) })[0];
}

export function advance(schedule: Schedule, now: number): Schedule {
  const { programme, started } = schedule;
  const [current] = itemsToCome(schedule);
  if (!current) return { programme, started };
  const intervalEnd = current.kind === 'interval' ? now + current.minutes * MS_PER_MINUTE : undefined;
  return { programme, current, started: [...started, current.id], intervalEnd };
}

/** Undoes `advance`. `before` is the item that was current, and the end of its interval. */
export function rewind(
  { programme, started, current }: Schedule,
  before: Pick<Schedule, 'current' | 'intervalEnd'>,
): Schedule {
  return withProgramme(
    { ...before, programme, started: started.filter((id) => id !== current?.id) },
    programme,
  );
}

/** An interval that has run out is extended from now. */
export function extendInterval(schedule: Schedule, minutes: number, now: number): Schedule {
  return { ...schedule, intervalEnd: Math.max(schedule.intervalEnd ?? now, now) + minutes * MS_PER_MINUTE };
}

/** Takes an edited programme. The game in play keeps its cards and patterns, but takes corrected labels. */
export function withProgramme(schedule: Schedule, programme: Programme): Schedule {
  const playing = currentGame(schedule);
  const edited = gamesOf(programme).find(({ id }) => id === playing?.id);
  if (!playing || !edited) return { ...schedule, programme };
  const prizes = playing.prizes.map((prize, index) => {
    const next = edited.prizes[index];
    return next?.pattern === prize.pattern ? next : prize;
  });
  return { ...schedule, programme, current: { ...playing, prizes } };
}

/** Names the game of a card that comes from another page of a book. */
export function refuseOtherGame(schedule: Schedule | undefined, typed: string): Refusal | undefined {
  const [playing, card] = [currentGame(schedule), parseCardId(typed)];
  if (!schedule || !playing || !card.ok) return undefined;
  const game = [playing, ...gamesOf(schedule.programme)].find(({ series }) => {
    const first = parseCardId(series);
    return first.ok && sameSeries(first.value, card.value);
  });
  if (!game || game === playing) return undefined;
  return refuse(
    'wrong-game',
    msg(
      'That card is for game {game} ({colour}). Ask for the card in book {book, number} that is marked {playing}.',
      {
        game: gameNumber(schedule.programme, game),
        colour: COLOUR_TABLE[game.colour].name,
        book: card.value.number,
        playing: COLOUR_TABLE[playing.colour].name,
      },
    ),
  );
}
