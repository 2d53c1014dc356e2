import { readCommand, unknownCommand } from '../../core/command.ts';
import type { Game, Step } from '../../core/game.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { isPrintable, quoted } from '../../core/text.ts';
import { msg } from '../../i18n/messages.ts';
import { type Alphabet, characters, isLetter, keyLabel, keysFor } from '../../words/alphabet.ts';
import type { VariantView } from '../variants.ts';
import {
  deal,
  type HangmanOptions,
  type HangmanPuzzle,
  type Place,
  parseOptions,
  parsePuzzle,
  placesOf,
  puzzleAlphabet,
} from './puzzle.ts';

export interface HangmanGuess {
  /** A key, or with `whole` a try at the whole word. */
  readonly guess: string;
  readonly whole: boolean;
  /** The places that it uncovered: 0 for a miss. */
  readonly found: number;
}

export interface HangmanView extends VariantView {
  /** An item for each place, in its real spelling, or null while hidden. */
  readonly letters: readonly (string | null)[];
  /** Lives left. */
  readonly lives: number;
  readonly maxLives: number;
  readonly wrong: readonly string[];
  readonly clue: string | null;
  /** The id of the word's picture, if it has one. */
  readonly picture?: string;
  readonly guesses: readonly HangmanGuess[];
  /** Every letter that can be guessed, tried or not, in lower case. */
  readonly keys: readonly string[];
  readonly lang: string;
  readonly strict: boolean;
}

export interface HangmanState {
  readonly puzzle: HangmanPuzzle;
  readonly alphabet: Alphabet;
  readonly places: readonly Place[];
  readonly guesses: readonly HangmanGuess[];
}

function isHidden({ guesses }: HangmanState, { key }: Place): boolean {
  return key !== undefined && !guesses.some(({ guess, whole, found }) => (whole ? found > 0 : guess === key));
}

function livesLeft({ puzzle, guesses }: HangmanState): number {
  return puzzle.lives - guesses.filter(({ found }) => found === 0).length;
}

/** Spaces, apostrophes and other punctuation make no difference to a whole word. */
function withoutPunctuation(word: string): string {
  return word.replace(/[^\p{L}\p{M}\p{N}]|ʼ/gu, '').toLowerCase();
}

function addGuess(state: HangmanState, guess: HangmanGuess, label: string): Result<Step<HangmanState>> {
  const spelling = ({ guess, whole }: HangmanGuess) => (whole ? `:${withoutPunctuation(guess)}` : guess);
  if (state.guesses.some((tried) => spelling(tried) === spelling(guess))) {
    return refuse('already-tried', msg('You have already tried {guess}.', { guess: label }));
  }
  // i18n-ignore: a move's stored spelling
  const move = guess.whole ? `:word ${guess.guess}` : guess.guess;
  return ok({ state: { ...state, guesses: [...state.guesses, guess] }, move });
}

// A key stands for itself whatever the folding rules become, so that old records replay.
function keysOf(character: string, alphabet: Alphabet): string[] {
  return alphabet.keys.includes(character) ? [character] : keysFor(character, alphabet);
}

function guessLetter(state: HangmanState, text: string): Result<Step<HangmanState>> {
  const [key, second] = characters(text).length === 1 ? keysOf(text, state.alphabet) : [undefined, text];
  if (second !== undefined) return refuse('not-one-letter', msg('Guess exactly one letter at a time.'));
  if (key === undefined) {
    const typed = quoted(text);
    return refuse(
      'not-a-letter',
      isLetter(text)
        ? msg('{typed} is not a letter of this alphabet.', { typed })
        : msg('{typed} is not a letter.', { typed }),
    );
  }
  const found = state.places.filter((place) => place.key === key).length;
  return addGuess(state, { guess: key, whole: false, found }, keyLabel(key, state.alphabet.lang));
}

function guessWord(state: HangmanState, text: string): Result<Step<HangmanState>> {
  const typed = characters(text.replace(/\s+/g, ' '));
  const keys = typed.map((character) => keysOf(character, state.alphabet).join(''));
  if (!keys.some(Boolean) || !isPrintable(typed.join(''))) {
    return refuse('not-a-word', msg('Type the whole word, in letters, to guess it.'));
  }
  const guess = typed.map((character, index) => keys[index] || character).join('');
  // What showed from the start may be left out.
  const spellings = [state.places.map(({ key, shown }) => key ?? shown), state.places.map(({ key }) => key)];
  const right = spellings.some(
    (spelling) => withoutPunctuation(spelling.join('')) === withoutPunctuation(guess),
  );
  const found = right ? state.places.filter((place) => isHidden(state, place)).length : 0;
  return addGuess(state, { guess, whole: true, found }, quoted(guess));
}

export const hangman: Game<HangmanOptions, HangmanView, never, HangmanPuzzle, HangmanState> = {
  id: 'hangman',
  rules: 2,
  codeFields: ['rules', 'word', 'lives', 'clue', 'lang', 'keys', 'folds', 'strict', 'picture', 'sound'],
  parseOptions,
  deal,
  parsePuzzle,
  start: (puzzle) => ({ puzzle, alphabet: puzzleAlphabet(puzzle), places: placesOf(puzzle), guesses: [] }),

  play(state, move) {
    const command = readCommand(move);
    if (!command?.name) return guessLetter(state, move);
    return command.name === 'word' ? guessWord(state, command.argument) : unknownCommand(command);
  },

  status(state) {
    if (!state.places.some((place) => isHidden(state, place))) return 'won';
    return livesLeft(state) > 0 ? 'playing' : 'lost';
  },

  view: (state) => ({
    letters: state.places.map((place) => (isHidden(state, place) ? null : place.shown)),
    lives: livesLeft(state),
    maxLives: state.puzzle.lives,
    wrong: state.guesses.filter(({ whole, found }) => !whole && found === 0).map(({ guess }) => guess),
    clue: state.puzzle.clue ?? null,
    ...(state.puzzle.picture && { picture: state.puzzle.picture }),
    guesses: state.guesses.map((guess) => ({ ...guess })),
    keys: [...state.alphabet.keys],
    lang: state.alphabet.lang,
    strict: state.alphabet.strict,
  }),

  answer: (puzzle) => puzzle.word,
  cost: (view) => view.maxLives - view.lives,
};
