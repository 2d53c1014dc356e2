import * as v from 'valibot';
import type { Game } from '../../core/game.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { booleanField, wholeNumber } from '../../core/validate.ts';
import { type CodeRules, readCode } from '../../games/bulls/code.ts';
import { nameCode } from '../../games/bulls/peg-names.ts';
import {
  type BullsOptions,
  type BullsPuzzle,
  codeRules,
  DIGITS,
  filterForBulls,
} from '../../games/bulls/puzzle.ts';
import { type BullsState, type BullsView, bulls } from '../../games/bulls/rules.ts';
import { keyFinder } from '../../games/letters.ts';
import { msg } from '../../i18n/messages.ts';
import { characters } from '../../words/alphabet.ts';
import { chooseCodes, type SecretSpace, secretSpace } from '../adversary/bulls-reply.ts';
import { type Dodge, describeDodges, remainingAfter } from '../adversary/dodge.ts';
import { type Code, codeCount } from '../bulls/codes.ts';
import { memoise, range } from '../collections.ts';
import { playHard } from './bulls-hard.ts';
import { parseWithPreset } from './bulls-options.ts';
import {
  adversaryFields,
  type FieldsOf,
  identityOf,
  MAX_ADVERSARY_WORDS,
  parseVariantOptions,
  splitFields,
  TIEBREAKS,
  textList,
} from './fields.ts';
import { dealWordPool } from './word-pool.ts';

const MAX_CODES = 200_000;
const MAX_CACHED_SPACES = 4;

const puzzleFields = {
  ...adversaryFields,
  length: wholeNumber(msg('The length'), 1, 100),
  hard: v.optional(booleanField('hard')),
  /** In the word game. Otherwise every code may be the secret. */
  words: v.optional(textList(MAX_ADVERSARY_WORDS)),
};

type Puzzle = Pick<BullsPuzzle, 'rules' | 'symbols' | 'repeats' | 'limit' | 'lang' | 'strict'> &
  FieldsOf<typeof puzzleFields>;

interface State {
  readonly puzzle: Puzzle;
  /** The plain game, with a secret that fits every reply so far. */
  readonly plain: BullsState;
  /** The secrets that fit, by their numbers in the space. Undefined while all do. */
  readonly fitting: readonly number[] | undefined;
  readonly dodges: readonly Dodge[];
}

function rulesOf({ length, symbols = DIGITS, repeats = false, lang, strict = false }: Puzzle): CodeRules {
  return { length, symbols: characters(symbols), repeats, lang: lang ?? null, strict };
}

const shapeOf = ({ length, symbols, repeats }: CodeRules) => ({ length, symbols: symbols.length, repeats });
const numbered = (code: readonly string[], { symbols }: CodeRules): Code =>
  code.map((one) => symbols.indexOf(one));

const spacesOfShapes = new Map<string, SecretSpace>();
const spacesOfLists = new WeakMap<object, SecretSpace>();

/** Shared by all the games of a shape, or all the players of a list. */
function spaceOf(puzzle: Puzzle): SecretSpace {
  const rules = rulesOf(puzzle);
  const shape = shapeOf(rules);
  const { words } = puzzle;
  if (!words) {
    if (spacesOfShapes.size > MAX_CACHED_SPACES) spacesOfShapes.clear();
    return memoise(spacesOfShapes, JSON.stringify(shape), () => secretSpace(shape));
  }
  const codeOf = (word: string) => {
    const code = readCode(word, rules);
    if (!code.ok) throw new Error(`Unchecked puzzle: ${code.message}`);
    return numbered(code.value, rules);
  };
  return memoise(spacesOfLists, words, () => secretSpace(shape, words.map(codeOf)));
}

/** The plain puzzle whose secret has this number. */
function plainPuzzle(puzzle: Puzzle, secret: number): BullsPuzzle {
  const { symbols } = rulesOf(puzzle);
  const code = spaceOf(puzzle).scorer.codeAt(secret);
  return { ...puzzle, secret: code.map((symbol) => symbols[symbol]).join(''), word: puzzle.words?.[secret] };
}

const answerOf = ({ word, secret }: BullsPuzzle) => word ?? secret;

function parsePuzzle(input: unknown): Result<Puzzle> {
  const fields = splitFields(puzzleFields, input, 'damaged');
  if (!fields.ok) return fields;
  const { own, rest } = fields.value;
  // The plain game checks the settings, given a secret to go with them.
  const symbols = characters(typeof rest.symbols === 'string' ? rest.symbols.slice(0, 2000) : DIGITS);
  const anySecret = range(own.length).map((place) => symbols[place % symbols.length]);
  const plain = bulls.parsePuzzle({ ...rest, secret: anySecret.join('') });
  if (!plain.ok) return plain;
  const { secret: _, ...settings } = plain.value;
  const puzzle = { ...settings, ...own };
  const rules = rulesOf(puzzle);
  for (const word of own.words ?? []) {
    const code = readCode(word, rules);
    if (!code.ok) return code;
  }
  const count = own.words?.length ?? codeCount(shapeOf(rules));
  if (count <= MAX_CODES) return ok(puzzle);
  return refuse(
    'too-many-secrets',
    msg(
      'These settings have {count, number} codes, and the adversary plays with at most {max, number}. Choose smaller ones.',
      {
        count,
        max: MAX_CODES,
      },
    ),
  );
}

export const bullsAdversary: Game<BullsOptions, BullsView, never, Puzzle, State> = {
  ...identityOf(bulls),
  parseOptions: (input) =>
    parseVariantOptions(
      input,
      { variant: adversaryFields.variant },
      ['secret', 'difficulty'],
      parseWithPreset,
    ),

  deal(options, chance) {
    const plain = bulls.deal(options, chance);
    if (!plain.ok) return plain;
    const { rules, symbols, repeats, limit, lang, strict } = plain.value;
    const settings = { rules, symbols, repeats, limit, lang, strict, hard: options.hard };
    const puzzle = {
      ...Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)),
      variant: 'adversary',
      strategy: 1,
      tiebreak: chance.random.below(TIEBREAKS),
    };
    if (!options.words) return parsePuzzle({ ...puzzle, length: codeRules(plain.value).length });
    const list = filterForBulls(options);
    if (!list.ok) return list;
    const keysOf = keyFinder(list.value.alphabet);
    const lengthOf = (word: string) => characters(word).flatMap(keysOf).length;
    const words = dealWordPool(list.value.usable, lengthOf, chance);
    return parsePuzzle({ ...puzzle, length: lengthOf(words[0] as string), words });
  },

  parsePuzzle,

  start(puzzle) {
    const secret = puzzle.tiebreak % spaceOf(puzzle).scorer.count;
    return { puzzle, plain: bulls.start(plainPuzzle(puzzle, secret)), fitting: undefined, dodges: [] };
  },

  play({ puzzle, plain, fitting, dodges }, move) {
    const legal = (puzzle.hard ? playHard : bulls.play)(plain, move);
    if (!legal.ok) return legal;
    const guess = legal.value.move;
    const space = spaceOf(puzzle);
    const before = fitting ?? range(space.scorer.count);
    const { kept, most, dropped } = chooseCodes(
      space,
      before,
      numbered(characters(guess), plain.rules),
      puzzle.tiebreak,
    );
    const secret = kept[puzzle.tiebreak % kept.length] as number;
    const step = bulls.play({ ...plain, puzzle: plainPuzzle(puzzle, secret) }, guess);
    if (!step.ok) return step;
    const dodge = {
      move: guess,
      before: before.length,
      after: kept.length,
      most,
      dropped: dropped === undefined ? undefined : answerOf(plainPuzzle(puzzle, dropped)),
    };
    return ok({
      state: { puzzle, plain: step.value.state, fitting: kept, dodges: [...dodges, dodge] },
      move: guess,
    });
  },

  status: ({ plain }) => bulls.status(plain),

  view: ({ puzzle, plain, dodges }) => ({
    ...bulls.view(plain),
    variant: 'adversary',
    remaining: remainingAfter(dodges[0]?.before ?? spaceOf(puzzle).scorer.count, dodges),
    ...(puzzle.hard && { hard: true }),
  }),

  answer: (puzzle, state) => answerOf((state ?? bullsAdversary.start(puzzle)).plain.puzzle),
  explain: ({ puzzle, dodges }) => describeDodges(dodges, (code) => nameCode(code, puzzle.symbols)),
};
