import type { Game } from '../../core/game.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import {
  filterForHangman,
  type HangmanOptions,
  type HangmanPuzzle,
  type Place,
  placesOf,
  puzzleOf,
} from '../../games/hangman/puzzle.ts';
import { type HangmanState, type HangmanView, hangman } from '../../games/hangman/rules.ts';
import { keyFinder } from '../../games/letters.ts';
import { msg } from '../../i18n/messages.ts';
import { characters, keyLabel } from '../../words/alphabet.ts';
import { DETAIL_FIELDS } from '../../words/entry.ts';
import { type Dodge, describeDodges, remainingAfter } from '../adversary/dodge.ts';
import { chooseWords, MISS, type Reveals } from '../adversary/hangman-reply.ts';
import { memoise, range } from '../collections.ts';
import {
  adversaryFields,
  identityOf,
  MAX_ADVERSARY_WORDS,
  parseVariantOptions,
  splitFields,
  textList,
} from './fields.ts';
import { dealWordPool } from './word-pool.ts';

const puzzleFields = {
  variant: adversaryFields.variant,
  strategy: adversaryFields.strategy,
  words: textList(MAX_ADVERSARY_WORDS),
};

type Puzzle = Omit<HangmanPuzzle, 'word'> & {
  readonly variant: 'adversary';
  readonly words: readonly string[];
};

interface State {
  readonly puzzle: Puzzle;
  /** The plain game, with a word that fits every reply so far. */
  readonly plain: HangmanState;
  /** The words that fit, by their numbers in the puzzle. */
  readonly fitting: readonly number[];
  readonly dodges: readonly Dodge[];
}

const HIDDEN = '\n';
const outlineOf = (places: readonly Place[]) =>
  places.map(({ key, shown }) => (key ? HIDDEN : shown)).join('');

/** The plain game after these guesses, if the word has this number. */
function supposing(puzzle: Puzzle, word: number, guesses: HangmanState['guesses']): HangmanState {
  return { ...hangman.start({ ...puzzle, word: puzzle.words[word] as string }), guesses };
}

const revealsOfPuzzles = new WeakMap<object, Reveals>();

/** Shared by all the players of a puzzle. */
function revealsOf(puzzle: Puzzle, keys: readonly string[]): Reveals {
  return memoise(revealsOfPuzzles, puzzle, () => {
    const rows = new Map(keys.map((key) => [key, new Uint16Array(puzzle.words.length).fill(MISS)]));
    // A reveal is numbered by the one before it and the place that it adds.
    const numbers = new Map<string, number>();
    puzzle.words.forEach((word, number) => {
      placesOf({ ...puzzle, word }).forEach(({ key, shown }, place) => {
        const row = key && rows.get(key);
        if (row) row[number] = memoise(numbers, `${row[number]} ${place} ${shown}`, () => numbers.size + 1);
      });
    });
    return [...rows.values()];
  });
}

/** A whole word is wrong for as long as another word fits. */
function chooseAgainstWord({ puzzle, plain, fitting }: State, move: string): ReturnType<typeof chooseWords> {
  const isRight = (word: number) => {
    const step = hangman.play(supposing(puzzle, word, plain.guesses), move);
    return step.ok && hangman.status(step.value.state) === 'won';
  };
  const right = fitting.filter(isRight);
  const wrong = fitting.filter((word) => !right.includes(word));
  const kept = wrong.length > 0 ? wrong : right;
  return { kept, most: kept.length, dropped: kept === wrong ? right[0] : undefined };
}

function parsePuzzle(input: unknown): Result<Puzzle> {
  const fields = splitFields(puzzleFields, input, 'damaged');
  if (!fields.ok) return fields;
  const { own, rest } = fields.value;
  const outlines = new Set<string>();
  const words: string[] = [];
  let settings: Omit<HangmanPuzzle, 'word'> | undefined;
  for (const text of own.words) {
    const plain = hangman.parsePuzzle({ ...rest, word: text });
    if (!plain.ok) return plain;
    const { word, ...others } = plain.value;
    outlines.add(outlineOf(placesOf(plain.value)));
    words.push(word);
    settings = others;
  }
  return settings && outlines.size === 1
    ? ok({ ...settings, ...own, words })
    : refuse('damaged', msg('Its words are not all of one length.'));
}

export const hangmanAdversary: Game<HangmanOptions, HangmanView, never, Puzzle, State> = {
  ...identityOf(hangman),
  parseOptions: (input) =>
    parseVariantOptions(
      input,
      { variant: adversaryFields.variant },
      ['word', ...DETAIL_FIELDS, 'difficulty'],
      hangman.parseOptions,
    ),

  deal(options, chance) {
    const plain = hangman.deal(options, chance);
    if (!plain.ok) return plain;
    const list = filterForHangman(options);
    if (!list.ok) return list;
    const { usable, alphabet } = list.value;
    const keysOf = keyFinder(alphabet);
    const outline = (word: string) =>
      characters(word)
        .map((character) => HIDDEN.repeat(keysOf(character).length) || character)
        .join('');
    const words = dealWordPool(usable, outline, chance);
    // One table of letters serves all the words.
    const letters = [...new Set(words.flatMap((word) => characters(word)))].sort().join(' ');
    const { word: _, ...settings } = puzzleOf({ word: letters }, plain.value.lives, alphabet);
    return parsePuzzle({ ...settings, variant: 'adversary', strategy: 1, words });
  },

  parsePuzzle,
  start: (puzzle) => ({
    puzzle,
    plain: supposing(puzzle, 0, []),
    fitting: range(puzzle.words.length),
    dodges: [],
  }),

  play(state, move) {
    const { puzzle, plain, fitting, dodges } = state;
    const legal = hangman.play(plain, move);
    if (!legal.ok) return legal;
    const { guess, whole } = legal.value.state.guesses.at(-1) as HangmanState['guesses'][number];
    const { keys, lang, lives } = hangman.view(plain);
    const { kept, most, dropped } = whole
      ? chooseAgainstWord(state, move)
      : chooseWords(revealsOf(puzzle, keys), fitting, keys.indexOf(guess), lives);
    const step = hangman.play(supposing(puzzle, kept[0] as number, plain.guesses), move);
    if (!step.ok) return step;
    const dodge = {
      move: whole ? quoted(guess) : keyLabel(guess, lang),
      before: fitting.length,
      after: kept.length,
      most,
      dropped: dropped === undefined ? undefined : quoted(puzzle.words[dropped] as string),
    };
    return ok({
      state: { puzzle, plain: step.value.state, fitting: kept, dodges: [...dodges, dodge] },
      move: step.value.move,
    });
  },

  status: ({ plain }) => hangman.status(plain),

  view: ({ puzzle, plain, dodges }) => ({
    ...hangman.view(plain),
    variant: 'adversary',
    remaining: remainingAfter(puzzle.words.length, dodges),
  }),

  answer: (puzzle, state) => puzzle.words[state?.fitting[0] ?? 0] as string,
  explain: ({ dodges }) => describeDodges(dodges),
};
