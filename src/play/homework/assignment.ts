import * as v from 'valibot';
import { booleanField, issueText, singleLine, wholeNumber } from '../../core/validate.ts';
import { msg } from '../../i18n/messages.ts';
import { entrySchema, langSchema } from '../../words/entry-schema.ts';
import { dayNumber } from '../daily/calendar.ts';

export const MAX_HOMEWORK_WORDS = 200;
export const HOMEWORK_GAMES = ['hangman', 'bulls', 'bingo'] as const;

const BAD_DATE = issueText(msg('The date must be written like 2026-03-14.'));
export const dateSchema = v.pipe(
  v.string(BAD_DATE),
  v.check((date) => dayNumber(date) !== undefined, BAD_DATE),
);

export const assignmentIdSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{10}$/));

export const titleSchema = v.pipe(
  singleLine(msg('The title'), 100),
  v.nonEmpty(issueText(msg('Give it a title.'))),
);

/** Every setting is always written out, so that a change of defaults never changes homework that is set. */
export const settingsSchema = v.object({
  game: v.picklist(HOMEWORK_GAMES),
  /** Hangman. */
  lives: wholeNumber(msg('Lives'), 1, 26),
  picture: v.picklist(['gentle', 'gallows']),
  /** Bulls and Cows: the most guesses for one word. */
  limit: wholeNumber(msg('The number of guesses'), 1, 30),
  /** Bingo. */
  callBy: v.picklist(['clue', 'picture']),
  clue: v.picklist(['always', 'request', 'never']),
  hints: booleanField('hints'),
  /** The spoken word is the clue. */
  listen: booleanField('listen'),
  earlyReader: booleanField('earlyReader'),
});

export type HomeworkSettings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: HomeworkSettings = {
  game: 'hangman',
  lives: 6,
  picture: 'gentle',
  limit: 10,
  callBy: 'clue',
  clue: 'always',
  hints: false,
  listen: false,
  earlyReader: false,
};

/** A number that is not valid goes back to its default, since its box is not shown for another game. */
export function withGame(settings: HomeworkSettings, game: HomeworkSettings['game']): HomeworkSettings {
  const valid = (name: 'lives' | 'limit') =>
    v.is(settingsSchema.entries[name], settings[name]) ? settings[name] : DEFAULT_SETTINGS[name];
  return { ...settings, game, lives: valid('lives'), limit: valid('limit') };
}

export const assignmentSchema = v.object({
  id: assignmentIdSchema,
  title: titleSchema,
  lang: langSchema,
  settings: settingsSchema,
  due: v.optional(dateSchema),
  entries: v.pipe(
    v.array(entrySchema),
    v.nonEmpty(issueText(msg('The list has no words.'))),
    v.maxLength(
      MAX_HOMEWORK_WORDS,
      issueText(msg('Homework may have at most {max, number} words.', { max: MAX_HOMEWORK_WORDS })),
    ),
  ),
});

/** Homework as it was set. It has its own copy of the words, and names no class and no pupil. */
export type Assignment = v.InferOutput<typeof assignmentSchema>;
