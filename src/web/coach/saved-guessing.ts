import * as v from 'valibot';
import type { Answer } from '../../coach/reverse-game.ts';
import { msg } from '../../i18n/messages.ts';
import { wordSourceSchema } from '../lists/word-source.ts';
import { stored } from '../storage/stored.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const setupSchema = v.object({
  game: v.picklist(['hangman', 'bulls']),
  lengths: v.array(count),
  /** A word has a language or a list. A code has neither. */
  lang: v.optional(v.string()),
  words: v.optional(wordSourceSchema),
  lives: v.optional(count),
  symbols: v.optional(v.string()),
  repeats: v.optional(v.boolean()),
});

const guessingSchema = v.object({
  setup: setupSchema,
  /** Left out until the guessing begins. */
  answers: v.optional(v.array(v.object({ guess: v.string(), reply: v.array(count) }))),
});

export type GuessSetup = v.InferOutput<typeof setupSchema>;

export const savedGuessing = stored<{
  /** Left out until the page is first used. */
  readonly setup?: GuessSetup;
  readonly answers?: readonly Answer[] | undefined;
}>({
  name: 'guessing',
  title: msg('The computer guesses'),
  format: 1,
  schema: guessingSchema,
  fallback: {},
});
