import * as v from 'valibot';
import { freshSeed } from '../../../core/random.ts';
import { ok, type Result, reasonOf, refuse } from '../../../core/result.ts';
import { dealSession } from '../../../core/session.ts';
import { quoted } from '../../../core/text.ts';
import { booleanField, issueText, oneOf, singleLine, validate, wholeNumber } from '../../../core/validate.ts';
import { MAX_CARDS } from '../../../games/bingo/card-id.ts';
import { COLOURS } from '../../../games/bingo/colours.ts';
import { type BingoOptions, MAX_PRIZES, showSchema } from '../../../games/bingo/puzzle.ts';
import { bingo } from '../../../games/bingo/rules.ts';
import { type Message, msg } from '../../../i18n/messages.ts';
import { entriesSchema, langSchema } from '../../../words/entry-schema.ts';

export const PROGRAMME_FORMAT = 1;
export const MAX_ITEMS = 30;
const MAX_INTERVAL_MINUTES = 180;
/** Of the logo's data URL. Browser storage holds about five million characters in all. */
const MAX_LOGO_LENGTH = 200_000;
const MAX_WORDS = 8000;
const MAX_TEXT_LENGTH = 80;

/** Base 64 that starts with the signature of its type. */
const LOGO_URL = /^data:image\/(png;base64,iVBORw0KGg|jpeg;base64,\/9j\/)[A-Za-z0-9+/]+=*$/;
export const BAD_LOGO = msg('The logo must be a PNG or JPEG picture.');

const idSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

const prizeSchema = v.object({
  pattern: v.string(),
  description: singleLine(msg("A prize's description"), MAX_TEXT_LENGTH),
  sponsor: singleLine(msg("A prize's sponsor"), MAX_TEXT_LENGTH),
});

const gameSchema = v.object({
  kind: v.literal('game'),
  id: idSchema,
  colour: oneOf('colour', COLOURS),
  /** The ID of this game's card in book 1. Book n holds card n of the series. */
  series: v.string(),
  /** A copy, so that the cards can be called on any device and after their list has changed. */
  words: v.optional(entriesSchema),
  lang: v.optional(langSchema),
  /** The list or pack that the words came from. */
  source: v.optional(v.record(v.string(), v.optional(v.string()))),
  callBy: v.optional(oneOf(msg('The way of calling'), ['word', 'clue', 'picture'])),
  show: showSchema,
  skipUnused: v.optional(booleanField('skipUnused')),
  prizes: v.pipe(
    v.array(prizeSchema),
    v.maxLength(MAX_PRIZES, issueText(msg('Give at most {max, number} patterns.', { max: MAX_PRIZES }))),
  ),
});

const intervalSchema = v.object({
  kind: v.literal('interval'),
  id: idSchema,
  minutes: wholeNumber(msg('The minutes of an interval'), 1, MAX_INTERVAL_MINUTES),
});

export const itemSchema = v.variant('kind', [gameSchema, intervalSchema]);

export const programmeSchema = v.object({
  id: idSchema,
  name: singleLine(msg("The evening's name"), MAX_TEXT_LENGTH),
  logo: v.optional(
    v.pipe(
      v.string(),
      v.maxLength(MAX_LOGO_LENGTH, issueText(msg('The logo is too large.'))),
      v.regex(LOGO_URL, issueText(BAD_LOGO)),
    ),
  ),
  /** Books 1 to this number have been printed. */
  books: v.optional(wholeNumber(msg('The number of books'), 1, MAX_CARDS)),
  /** For the running time only. */
  expectedCards: wholeNumber(msg('The number of players'), 1, MAX_CARDS),
  /** For the running time only. */
  secondsPerCall: wholeNumber(msg('The seconds for each call'), 1, 120),
  lastBall: booleanField('lastBall'),
  items: v.pipe(
    v.array(v.unknown()),
    v.maxLength(
      MAX_ITEMS,
      issueText(msg('A programme has at most {max, number} games and intervals.', { max: MAX_ITEMS })),
    ),
    v.array(itemSchema),
  ),
});

export type Programme = v.InferOutput<typeof programmeSchema>;
export type ProgrammeItem = v.InferOutput<typeof itemSchema>;
export type PlannedGame = v.InferOutput<typeof gameSchema>;
export type PlannedPrize = v.InferOutput<typeof prizeSchema>;

export function newId(): string {
  return freshSeed().slice(0, 16);
}

export function gamesOf({ items }: Pick<Programme, 'items'>): PlannedGame[] {
  return items.filter((item) => item.kind === 'game');
}

/** From 1, as it is printed in the books. It is 0 for an item that is not among the games. */
export function gameNumber(programme: Programme, { id }: ProgrammeItem): number {
  return gamesOf(programme).findIndex((game) => game.id === id) + 1;
}

/** The options that deal a game, on this device or in a room. */
export function gameOptions({ lastBall }: Pick<Programme, 'lastBall'>, game: PlannedGame): BingoOptions {
  const { series, words, lang, callBy, show, skipUnused, prizes } = game;
  return {
    series,
    words,
    lang,
    callBy,
    show,
    skipUnused,
    pattern: prizes.map(({ pattern }) => pattern),
    claims: lastBall ? 'last-ball' : 'open',
  };
}

/** For a field that has no message of its own, because only a damaged file can get it wrong. */
function describeDamage({ path, input }: v.BaseIssue<unknown>): Message {
  const name = quoted(String(path?.findLast(({ key }) => typeof key === 'string')?.key ?? 'programme'));
  return input === undefined
    ? msg('{name} is missing.', { name })
    : msg('The value of {name} is not valid.', { name });
}

function parseProgramme(input: unknown): Result<Programme> {
  const parsed = v.safeParse(programmeSchema, input, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  // Valibot adds the path after it has made the message, so a message that names the field takes a second pass.
  const message = issueText(describeDamage(parsed.issues[0]));
  return validate(v.config(programmeSchema, { message }), input, 'bad-programme');
}

/** Accepts a programme only if every one of its games can be dealt. */
export function checkProgramme(input: unknown): Result<Programme> {
  const programme = parseProgramme(input);
  if (!programme.ok) return programme;
  const { items, books } = programme.value;
  const games = gamesOf(programme.value);
  if (games.length === 0) return refuse('bad-programme', msg('A programme needs at least one game.'));
  if (new Set(items.map(({ id }) => id)).size < items.length)
    return refuse('bad-programme', msg('The programme lists one of its games twice.'));
  if (games.reduce((count, { words }) => count + (words?.length ?? 0), 0) > MAX_WORDS) {
    return refuse(
      'bad-programme',
      msg('The games of a programme may have at most {max, number} words in all. Choose shorter lists.', {
        max: MAX_WORDS,
      }),
    );
  }
  for (const [index, game] of games.entries()) {
    const dealt = dealSession(bingo, { ...gameOptions(programme.value, game), players: books });
    if (dealt.ok) continue;
    return refuse(
      dealt.code,
      msg('Game {number}: {problem}', { number: index + 1, problem: reasonOf(dealt) }),
    );
  }
  return ok(programme.value);
}
