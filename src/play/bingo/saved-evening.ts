import * as v from 'valibot';
import { type Award, awardSchema } from './awards.ts';
import { scheduleSchema } from './programme/schedule.ts';
import { type PlayedGame, progressSchema } from './progress.ts';

export const EVENING_FORMAT = 4;

// Format 1 stored a prize's English title, where format 2 stores its pattern.
// i18n-ignore-file: these are stored values.
const PATTERNS_BY_TITLE = new Map([
  ['a line', 'line'],
  ['two lines', 'two-lines'],
  ['four corners', 'corners'],
  ['an X', 'x'],
  ['a plus', 'plus'],
  ['the frame', 'frame'],
  ['a postage stamp', 'stamp'],
  ['a full house', 'full'],
  // The drawing was not stored. Any text with a slash is shown as a drawn pattern.
  ['the drawn pattern', '/'],
]);

const format1AwardSchema = v.pipe(
  v.object({ ...v.omit(awardSchema, ['pattern']).entries, title: v.string() }),
  v.transform(({ title, ...award }) => ({
    ...award,
    pattern: title
      .split(/, | or /)
      .map((part) => PATTERNS_BY_TITLE.get(part) ?? part)
      .join(','),
  })),
);

const gameInPlayFields = {
  /** Whether the host named the cards, they were taken from a card that was checked, or neither. */
  cards: v.picklist(['named', 'assumed', 'unknown']),
  record: v.unknown(),
  /** By prize of the game in play: the winner's name. */
  names: v.array(v.string()),
  /** By prize of the game in play: the last ball before the prize was given. */
  lastBalls: v.optional(v.array(v.nullable(v.union([v.number(), v.string()]))), () => []),
};

/** The game or interval that the caller last moved on from. */
const previousSchema = v.object({
  ...gameInPlayFields,
  ...v.pick(scheduleSchema, ['current', 'intervalEnd']).entries,
  game: v.number(),
  /** How many games had been recorded before it. */
  playedCount: v.number(),
});

/** Format 3 had no `previous`. */
const latestSchema = v.object({
  ...gameInPlayFields,
  ...progressSchema.entries,
  previous: v.optional(previousSchema),
});

export type SavedEvening = v.InferOutput<typeof latestSchema>;

/** Formats 1 and 2 had the earlier games' awards in one list, and not their calls. */
const earlierSchema = v.pipe(
  v.object({
    ...gameInPlayFields,
    game: v.number(),
    earlier: v.array(v.union([awardSchema, format1AwardSchema])),
  }),
  v.transform(({ earlier, ...evening }): SavedEvening => ({ ...evening, played: byGame(earlier) })),
);

function byGame(awards: readonly Award[]): PlayedGame[] {
  return [...new Set(awards.map(({ game }) => game))].map((game) => ({
    game,
    called: [],
    awards: awards.filter((award) => award.game === game),
  }));
}

/** Reads every format up to `EVENING_FORMAT`. */
export const savedEveningSchema = v.union([latestSchema, earlierSchema]);
